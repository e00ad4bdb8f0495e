#include <glib/gi18n-lib.h>

#include "app/cli/judge-batch.h"
#include "app/cli/position.h"
#include "core/base/error.h"
#include "core/nardy/topic.h"

static const ZaryOption judge_options[] = {
  { ZARY_NARDY_KEY_ROLL, N_ ("ROLL"), N_ ("Rank the plays of a roll, such as 65") },
  { "play", N_ ("PLAY"), N_ ("Set a play, such as “13/8 6/5”, against the best; may be repeated"),
    .may_repeat = TRUE },
  { ZARY_NARDY_KEY_DEPTH, N_ ("N"), N_ ("Look 0 to 3 rolls ahead; 2 by default") },
  { ZARY_NARDY_KEY_ROLLOUT, N_ ("GAMES"), N_ ("Play the position and the best plays out") },
  { ZARY_NARDY_KEY_SEED, N_ ("N"), N_ ("Choose the dice of a rollout") },
  { "no-gammons", NULL, N_ ("Play for the win alone: a mars counts as one point") },
  ZARY_BLOCK_RULE_OPTION,
  ZARY_HEAD_RULE_OPTION,
  { "batch", NULL,
    N_ ("Read lines of a position, a tab and a roll, and answer each with a line of JSON") },
  { NULL },
};

static gboolean read_settings (const ZaryFields *options, ZaryFields *question, GError **error)
{
  static const char *const shared_keys[] = {
    ZARY_NARDY_KEY_ROLL, ZARY_NARDY_KEY_DEPTH,      ZARY_NARDY_KEY_ROLLOUT,
    ZARY_NARDY_KEY_SEED, ZARY_NARDY_KEY_BLOCK_RULE, ZARY_NARDY_KEY_HEAD_RULE,
  };

  zary_fields_set_flag (question, ZARY_NARDY_KEY_JUDGE, TRUE);
  for (gsize i = 0; i < G_N_ELEMENTS (shared_keys); i++)
    zary_fields_set (question, shared_keys[i], zary_fields_get (options, shared_keys[i], NULL));
  zary_fields_set (question, ZARY_NARDY_KEY_PLAYS, zary_fields_get (options, "play", NULL));
  if (zary_fields_get_flag (options, "no-gammons"))
    zary_fields_set (question, ZARY_NARDY_KEY_GAMMONS, "false");
  return zary_fields_get (options, ZARY_NARDY_KEY_SEED, NULL) == NULL ||
         zary_fields_get (options, ZARY_NARDY_KEY_ROLLOUT, NULL) != NULL ||
         zary_refuse (error, _ ("The option --%s does nothing without --%s."), ZARY_NARDY_KEY_SEED,
                      ZARY_NARDY_KEY_ROLLOUT);
}

static gboolean read_judge (const char *const *arguments, const ZaryFields *options,
                            ZaryFields *question, ZaryFields *view, GError **error)
{
  zary_command_read_position (arguments, question);
  return read_settings (options, question, error);
}

static char *run_batch (const ZaryInvocation *invocation, GError **error)
{
  g_autoptr (ZaryFields) question = zary_fields_new ();

  if (read_settings (invocation->options, question, error))
    zary_judge_batch_serve (question, error);
  return NULL;
}

const ZaryCommand zary_judge_command = {
  .name = "judge",
  .parameters = N_ ("POSITION"),
  .summary = N_ ("Say who is winning in short or long nardy, and which play is best"),
  .min_arguments = 1,
  .max_arguments = G_MAXUINT,
  .options = judge_options,
  .topic = &zary_nardy_topic,
  .read = read_judge,
  .run = run_batch,
};
