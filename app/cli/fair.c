#include <glib/gi18n-lib.h>

#include "app/cli/command.h"
#include "core/base/error.h"
#include "core/base/file.h"
#include "core/fair/question.h"
#include "core/fair/topic.h"

/* The reader asks in words that suit the window too, so the options are named here. */
static const char *advise (const GError *error, const ZaryFairChoices *choices)
{
  const char *field = zary_error_get_field (error);

  if (g_strcmp0 (field, "as") == 0 && choices->form == ZARY_FAIR_AS_UNSAID)
    return _ ("Add --as rolls or --as counts.");
  if (g_strcmp0 (field, "columns") == 0 && choices->columns == NULL)
    return _ ("Add --columns with their headings or letters, as in --columns B,C.");
  if (choices->dice == NULL &&
      (g_strcmp0 (field, "dice") == 0 || zary_error_get_character (error) >= 0))
    return _ ("The options --dice EXPRESSION, --as rolls|counts and --columns A,B say how to read "
              "a record.");
  return NULL;
}

static gboolean import (GBytes *content, const char *source, const ZaryFields *options,
                        ZaryFields *question, GError **error)
{
  ZaryFairChoices choices;
  g_autofree char *text = zary_fair_decode (content, error);
  if (text == NULL || !zary_fair_choices_read (&choices, options, error))
    return FALSE;

  g_autoptr (GError) refusal = NULL;
  if (zary_fair_question_import (question, text, source, &choices, NULL, &refusal))
    return TRUE;

  const char *advice = advise (refusal, &choices);
  if (advice != NULL)
    return zary_refuse (error, "%s\n%s", refusal->message, advice);
  zary_fair_choices_write (&choices, question);
  g_propagate_error (error, g_steal_pointer (&refusal));
  return FALSE;
}

static gboolean read_arguments (const char *const *arguments, const ZaryFields *options,
                                ZaryFields *question, ZaryFields *view, GError **error)
{
  if (g_str_equal (arguments[0], "-")) {
    g_autoptr (GBytes) content = zary_file_read_standard_input (ZARY_FAIR_MAX_FILE_MIB, error);
    return content != NULL && import (content, NULL, options, question, error);
  }

  g_autoptr (GFile) file = g_file_new_for_path (arguments[0]);
  g_autoptr (GBytes) content = zary_file_read (file, ZARY_FAIR_MAX_FILE_MIB, error);
  g_autofree char *source = g_filename_display_basename (arguments[0]);
  return content != NULL && import (content, source, options, question, error);
}

static const ZaryOption reading_options[] = {
  { "dice", N_ ("EXPRESSION"), N_ ("What was thrown, such as d20, 2d6 or 4d6dl1") },
  { "as", N_ ("rolls|totals|counts"), N_ ("What the numbers are") },
  { "columns", N_ ("A,B"), N_ ("The columns to read, by heading or letter") },
  { 0 },
};

const ZaryCommand zary_fair_command = {
  .name = "fair",
  .parameters = N_ ("FILE"),
  .summary = N_ ("Test a record of rolls against fair dice (- reads standard input)"),
  .min_arguments = 1,
  .max_arguments = 1,
  .options = reading_options,
  .topic = &zary_fair_topic,
  .read = read_arguments,
};
