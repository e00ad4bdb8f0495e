#include <glib/gi18n-lib.h>

#include "app/cli/command.h"
#include "core/base/error.h"
#include "core/base/file.h"
#include "core/document/record-file.h"
#include "core/nardy/record/record.h"
#include "core/nardy/record/replay.h"
#include "core/nardy/review/topic.h"
#include "core/number/parse.h"

static const ZaryOption options[] = {
  { "game", "G", N_ ("The game to draw, counted from 1") },
  { "turn", "T", N_ ("The turn to draw, counted from 1") },
  { ZARY_GAME_KEY_REVIEW, NULL, N_ ("Judge every play, and say what was luck and what was skill") },
  { ZARY_GAME_KEY_DEPTH, "N", N_ ("Review looking N rolls ahead, from 0 to 3 (2 by default)") },
  { NULL },
};

/* The text, the JSON and a .mat file hold the whole record. */
static gboolean keeps_a_place (const ZaryFields *given)
{
  const char *path = zary_fields_get (given, "export", NULL);
  g_autoptr (GFile) exported = path != NULL ? g_file_new_for_path (path) : NULL;

  return zary_fields_get (given, "save", NULL) != NULL ||
         (exported != NULL && !zary_record_file_suits (&zary_game_topic, exported));
}

static gboolean read_place (const ZaryFields *given, const char *name, ZaryFields *view,
                            GError **error)
{
  const char *text = zary_fields_get (given, name, NULL);
  gint64 number = 0;

  if (text == NULL)
    return TRUE;
  if (!keeps_a_place (given)) {
    zary_refuse (error, _ ("It chooses a picture, so it needs --export of a picture, or --save."));
    return zary_error_blame (error, name);
  }
  if (!zary_parse_whole_in_range (text, 1, ZARY_REPLAY_MAX_ENTRIES, &number, error))
    return zary_error_blame (error, name);
  zary_fields_set_int (view, name, number);
  return TRUE;
}

static char *read_record (const char *path, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GBytes) content = g_str_equal (path, "-")
                                   ? zary_file_read_standard_input (ZARY_REPLAY_MAX_MIB, error)
                                   : zary_file_read (file, ZARY_REPLAY_MAX_MIB, error);

  return content != NULL ? zary_record_decode (content, error) : NULL;
}

static gboolean read_arguments (const char *const *arguments, const ZaryFields *given,
                                ZaryFields *question, ZaryFields *view, GError **error)
{
  const char *depth = zary_fields_get (given, ZARY_GAME_KEY_DEPTH, NULL);

  if (!read_place (given, "game", view, error) || !read_place (given, "turn", view, error))
    return FALSE;
  if (zary_fields_get (view, "turn", NULL) != NULL)
    zary_fields_set (view, "view", "turn");
  zary_fields_set_flag (question, ZARY_GAME_KEY_REVIEW,
                        depth != NULL || zary_fields_get_flag (given, ZARY_GAME_KEY_REVIEW));
  zary_fields_set (question, ZARY_GAME_KEY_DEPTH, depth);
  zary_fields_take (question, ZARY_GAME_KEY_RECORD, read_record (arguments[0], error));
  return zary_fields_get (question, ZARY_GAME_KEY_RECORD, NULL) != NULL;
}

const ZaryCommand zary_game_command = {
  .name = "game",
  .parameters = N_ ("FILE"),
  .summary = N_ ("Replay and review a .mat or SGF match record (- reads standard input)"),
  .min_arguments = 1,
  .max_arguments = 1,
  .options = options,
  .topic = &zary_game_topic,
  .read = read_arguments,
};
