#include <glib/gi18n-lib.h>

#include "app/cli/position.h"
#include "core/nardy/topic.h"

/* Each option is named after the field that it fills. */
static const ZaryOption nardy_options[] = {
  { ZARY_NARDY_KEY_GOAL, N_ ("GOAL"),
    N_ ("What a roll should do: hit, hit:P, hit-two, enter, enter-all, land:P, make:P, block:N, "
        "full, off, off-all, shows:5,6, sum:7, double or rolls:44,52") },
  { ZARY_NARDY_KEY_TRIES, N_ ("K"),
    N_ ("Give the chance of at least once and every time in K rolls") },
  { ZARY_NARDY_KEY_ROLL, N_ ("ROLL"), N_ ("List every legal play of a roll, such as 65") },
  { ZARY_NARDY_KEY_SHOTS, NULL, N_ ("Count the opponent’s return shots (short nardy)") },
  ZARY_BLOCK_RULE_OPTION,
  ZARY_HEAD_RULE_OPTION,
  { NULL },
};

static gboolean read_nardy (const char *const *arguments, const ZaryFields *options,
                            ZaryFields *question, ZaryFields *view, GError **error)
{
  zary_command_read_position (arguments, question);
  for (const ZaryOption *option = nardy_options; option->name != NULL; option++)
    zary_fields_set (question, option->name, zary_fields_get (options, option->name, NULL));
  return TRUE;
}

static gboolean read_race (const char *const *arguments, const ZaryFields *options,
                           ZaryFields *question, ZaryFields *view, GError **error)
{
  zary_command_read_position (arguments, question);
  zary_fields_set_flag (question, ZARY_NARDY_KEY_RACE, TRUE);
  zary_fields_set (view, "view", "race");
  return TRUE;
}

const ZaryCommand zary_nardy_command = {
  .name = "nardy",
  .parameters = N_ ("POSITION"),
  .summary = N_ ("Count the rolls that meet a goal in short or long nardy"),
  .min_arguments = 1,
  .max_arguments = G_MAXUINT,
  .options = nardy_options,
  .topic = &zary_nardy_topic,
  .read = read_nardy,
};

const ZaryCommand zary_race_command = {
  .name = "race",
  .parameters = N_ ("POSITION"),
  .summary = N_ ("Solve the bear-off once both sides are home"),
  .min_arguments = 1,
  .max_arguments = G_MAXUINT,
  .topic = &zary_nardy_topic,
  .read = read_race,
};
