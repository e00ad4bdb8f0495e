#include <glib/gi18n-lib.h>

#include "app/cli/command.h"
#include "core/rps/answer.h"

static gboolean read_arguments (const char *const *arguments, const ZaryFields *options,
                                ZaryFields *question, ZaryFields *view, GError **error)
{
  zary_fields_set (question, "players", arguments[0]);
  zary_fields_set (question, "rounds", zary_fields_get (options, "rounds", NULL));
  zary_fields_set (question, "confidence", zary_fields_get (options, "confidence", NULL));
  zary_fields_set (question, "signs", zary_fields_get (options, "signs", NULL));
  return TRUE;
}

static const ZaryOption rps_options[] = {
  { "rounds", N_ ("R"),
    N_ ("Give the chances that someone is out, and that one winner is left, within R rounds (1 by "
        "default)") },
  { "confidence", N_ ("PERCENT"), N_ ("Find the rounds that reach this chance (99 by default)") },
  { "signs", N_ ("ROCK,PAPER,SCISSORS"),
    N_ ("How often each sign is shown, as in 50,30,20 (equally by default)") },
  { NULL },
};

const ZaryCommand zary_rps_command = {
  .name = "rps",
  .parameters = N_ ("PLAYERS"),
  .summary = N_ ("How long rock-paper-scissors takes to decide"),
  .min_arguments = 1,
  .max_arguments = 1,
  .options = rps_options,
  .topic = &zary_rps_topic,
  .read = read_arguments,
};
