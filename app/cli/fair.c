#include <glib/gi18n-lib.h>

#include "app/cli/command.h"
#include "core/base/file.h"
#include "core/fair/question.h"

static gboolean read_arguments (const char *const *arguments, const ZaryFields *options,
                                ZaryFields *question, ZaryFields *view, GError **error)
{
  if (g_str_equal (arguments[0], "-")) {
    g_autoptr (GBytes) content = zary_file_read_standard_input (ZARY_FAIR_MAX_FILE_MIB, error);
    return content != NULL && zary_fair_question_import (question, content, NULL, NULL, error);
  }

  g_autoptr (GFile) file = g_file_new_for_path (arguments[0]);
  return zary_fair_question_import_file (question, file, NULL, error);
}

const ZaryCommand zary_fair_command = {
  .name = "fair",
  .parameters = N_ ("FILE"),
  .summary = N_ ("Test a record of rolls against fair dice (- reads standard input)"),
  .min_arguments = 1,
  .max_arguments = 1,
  .topic = &zary_fair_topic,
  .read = read_arguments,
};
