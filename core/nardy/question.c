#include "core/nardy/question.h"

#include <glib/gi18n-lib.h>

#include "core/base/error.h"
#include "core/nardy/formats/clipboard.h"
#include "core/nardy/formats/text.h"
#include "core/nardy/race/race.h"
#include "core/number/parse.h"

#define FIRST_EXAMPLE "short me=13 opp=10x2,9x2,6"
#define PLAY_SEPARATOR ";"

/* By the value of the rule or flag; the first is the default. */
static const char *const block_rule_names[] = { "end", "move" };
static const char *const head_rule_names[] = { "doubles", "any" };
static const char *const flag_names[] = { "false", "true" };

/* Reads the value of one field, and may rely on the fields before it. */
typedef gboolean (*ReadFunc) (ZaryNardyQuestion *self, const char *text, GError **error);

static gboolean read_choice (const char *const *names, const char *text, int *choice,
                             GError **error)
{
  *choice = g_ascii_strcasecmp (text, names[1]) == 0;
  return *choice || g_ascii_strcasecmp (text, names[0]) == 0 ||
         zary_refuse (error, _ ("“%s” is neither “%s” nor “%s”."), text, names[0], names[1]);
}

static gboolean read_rule (const ZaryNardyQuestion *self, const char *const *names,
                           const char *text, int *choice, GError **error)
{
  if (self->position.variant == ZARY_VARIANT_SHORT)
    return zary_refuse (error, _ ("The block and head rules belong to long nardy only."));
  return read_choice (names, text, choice, error);
}

static gboolean read_position (ZaryNardyQuestion *self, const char *text, GError **error)
{
  if (!zary_position_find (&self->position, NULL, text, error))
    return FALSE;
  self->goal = zary_goal_default (&self->position);
  return TRUE;
}

static gboolean read_goal (ZaryNardyQuestion *self, const char *text, GError **error)
{
  return zary_goal_parse (&self->goal, text, self->position.variant, error);
}

static gboolean read_int (const char *text, int min, int max, int *value, GError **error)
{
  gint64 whole = 0;

  if (!zary_parse_whole_in_range (text, min, max, &whole, error))
    return FALSE;
  *value = (int) whole;
  return TRUE;
}

static gboolean read_tries (ZaryNardyQuestion *self, const char *text, GError **error)
{
  return read_int (text, 1, ZARY_NARDY_MAX_TRIES, &self->tries, error);
}

static gboolean read_roll (ZaryNardyQuestion *self, const char *text, GError **error)
{
  return zary_roll_parse (&self->roll, text, error);
}

static gboolean read_shots (ZaryNardyQuestion *self, const char *text, GError **error)
{
  gboolean shots = FALSE;

  if (!read_choice (flag_names, text, &shots, error))
    return FALSE;
  if (shots && self->position.variant == ZARY_VARIANT_LONG)
    return zary_refuse (error, _ ("Long nardy has no hits, so there are no shots to count."));
  self->shots = shots;
  return TRUE;
}

static gboolean read_race (ZaryNardyQuestion *self, const char *text, GError **error)
{
  gboolean race = FALSE;

  if (!read_choice (flag_names, text, &race, error) ||
      (race && !zary_race_check (&self->position, error)))
    return FALSE;
  self->race = race;
  return TRUE;
}

static gboolean read_block_rule (ZaryNardyQuestion *self, const char *text, GError **error)
{
  int choice = 0;

  if (!read_rule (self, block_rule_names, text, &choice, error))
    return FALSE;
  self->rules.block = (ZaryBlockRule) choice;
  return TRUE;
}

static gboolean read_head_rule (ZaryNardyQuestion *self, const char *text, GError **error)
{
  int choice = 0;

  if (!read_rule (self, head_rule_names, text, &choice, error))
    return FALSE;
  self->rules.head = (ZaryHeadRule) choice;
  return TRUE;
}

ZaryJudgeQuestion zary_nardy_question_for_judge (const ZaryNardyQuestion *self)
{
  return (ZaryJudgeQuestion){ .decision = { self->position, self->rules, self->roll },
                              .depth = ZARY_JUDGE_DEFAULT_DEPTH,
                              .with_rolls = !zary_roll_is_set (self->roll) };
}

static gboolean read_judge (ZaryNardyQuestion *self, const char *text, GError **error)
{
  self->judged = zary_nardy_question_for_judge (self);
  return read_choice (flag_names, text, &self->judge, error);
}

static gboolean read_gammons (ZaryNardyQuestion *self, const char *text, GError **error)
{
  gboolean gammons = TRUE;

  if (!read_choice (flag_names, text, &gammons, error))
    return FALSE;
  self->judged.scoring = gammons ? ZARY_SCORING_POINTS : ZARY_SCORING_WINS;
  return TRUE;
}

static gboolean read_depth (ZaryNardyQuestion *self, const char *text, GError **error)
{
  return read_int (text, 0, ZARY_JUDGE_MAX_DEPTH, &self->judged.depth, error);
}

static gboolean read_rollout (ZaryNardyQuestion *self, const char *text, GError **error)
{
  return read_int (text, ZARY_JUDGE_MIN_GAMES, ZARY_JUDGE_MAX_GAMES, &self->judged.games, error);
}

static gboolean read_seed (ZaryNardyQuestion *self, const char *text, GError **error)
{
  gint64 seed = 0;

  if (!zary_parse_whole_in_range (text, 0, G_MAXUINT32, &seed, error))
    return FALSE;
  self->judged.seed = (guint32) seed;
  return TRUE;
}

static gboolean read_plays (ZaryNardyQuestion *self, const char *text, GError **error)
{
  g_auto (GStrv) texts = g_strsplit (text, PLAY_SEPARATOR, 0);
  ZaryNamedPlays named = { 0 };
  ZaryPlay play;

  if (!zary_roll_is_set (self->judged.decision.roll))
    return zary_refuse (error, _ ("A play can only be judged with its roll."));
  if (g_strv_length (texts) > ZARY_JUDGE_MAX_NAMED)
    return zary_refuse_limit (error, _ ("At most %d plays can be named."), ZARY_JUDGE_MAX_NAMED);
  for (; texts[named.count] != NULL; named.count++) {
    if (!zary_attempt_text (&play, &self->judged.decision, texts[named.count], error))
      return FALSE;
    named.after[named.count] = play.after;
  }
  self->judged.named = named;
  return TRUE;
}

gboolean zary_nardy_question_read (ZaryNardyQuestion *self, const ZaryFields *fields,
                                   GError **error)
{
  static const struct {
    const char *key;
    ReadFunc read;
  } readers[] = {
    { ZARY_NARDY_KEY_POSITION, read_position },
    { ZARY_NARDY_KEY_GOAL, read_goal },
    { ZARY_NARDY_KEY_TRIES, read_tries },
    { ZARY_NARDY_KEY_ROLL, read_roll },
    { ZARY_NARDY_KEY_SHOTS, read_shots },
    { ZARY_NARDY_KEY_RACE, read_race },
    { ZARY_NARDY_KEY_BLOCK_RULE, read_block_rule },
    { ZARY_NARDY_KEY_HEAD_RULE, read_head_rule },
    { ZARY_NARDY_KEY_JUDGE, read_judge },
    { ZARY_NARDY_KEY_GAMMONS, read_gammons },
    { ZARY_NARDY_KEY_DEPTH, read_depth },
    { ZARY_NARDY_KEY_ROLLOUT, read_rollout },
    { ZARY_NARDY_KEY_SEED, read_seed },
    { ZARY_NARDY_KEY_PLAYS, read_plays },
  };
  gboolean all_read = TRUE;

  *self = (ZaryNardyQuestion){ .goal = { ZARY_GOAL_HIT } };
  zary_position_parse (&self->position, FIRST_EXAMPLE, NULL);

  for (guint i = 0; i < G_N_ELEMENTS (readers); i++) {
    const char *text = zary_fields_get (fields, readers[i].key, NULL);
    GError **first_error = all_read ? error : NULL;
    if (text != NULL && !readers[i].read (self, text, first_error))
      all_read = zary_error_blame (first_error, readers[i].key);
  }
  return all_read;
}

static char *write_plays (const ZaryJudgeQuestion *judged)
{
  const ZaryDecision *decision = &judged->decision;
  g_autoptr (GArray) plays = zary_plays_list (&decision->position, decision->rules, decision->roll);
  GString *text = g_string_new (NULL);

  for (int named = 0; named < judged->named.count; named++) {
    for (guint i = 0; i < plays->len; i++) {
      const ZaryPlay *play = &g_array_index (plays, ZaryPlay, i);
      if (!zary_position_equal (&play->after, &judged->named.after[named]))
        continue;

      g_autofree char *notation = zary_route_to_text (&play->route, 0);
      g_string_append_printf (text, "%s%s", text->len > 0 ? PLAY_SEPARATOR : "", notation);
    }
  }
  return g_string_free (text, FALSE);
}

/* Removes the field unless @is_written. */
static void write_int (ZaryFields *fields, const char *key, gint64 value, gboolean is_written)
{
  if (is_written)
    zary_fields_set_int (fields, key, value);
  else
    zary_fields_set (fields, key, NULL);
}

static void write_judge (const ZaryNardyQuestion *self, ZaryFields *fields)
{
  const ZaryJudgeQuestion judged =
      self->judge ? self->judged : zary_nardy_question_for_judge (self);

  zary_fields_set_flag (fields, ZARY_NARDY_KEY_JUDGE, self->judge);
  zary_fields_set (fields, ZARY_NARDY_KEY_GAMMONS,
                   judged.scoring == ZARY_SCORING_WINS ? flag_names[FALSE] : NULL);
  write_int (fields, ZARY_NARDY_KEY_DEPTH, judged.depth, judged.depth != ZARY_JUDGE_DEFAULT_DEPTH);
  write_int (fields, ZARY_NARDY_KEY_ROLLOUT, judged.games, judged.games > 0);
  write_int (fields, ZARY_NARDY_KEY_SEED, judged.seed, judged.seed > 0);
  zary_fields_take (fields, ZARY_NARDY_KEY_PLAYS,
                    judged.named.count > 0 ? write_plays (&judged) : NULL);
}

void zary_nardy_question_write (const ZaryNardyQuestion *self, ZaryFields *fields)
{
  gboolean is_long = self->position.variant == ZARY_VARIANT_LONG;

  zary_fields_take (fields, ZARY_NARDY_KEY_POSITION, zary_position_to_text (&self->position));
  zary_fields_take (fields, ZARY_NARDY_KEY_GOAL, zary_goal_to_text (&self->goal));
  write_int (fields, ZARY_NARDY_KEY_TRIES, self->tries, self->tries > 0);
  zary_fields_take (fields, ZARY_NARDY_KEY_ROLL,
                    zary_roll_is_set (self->roll) ? zary_roll_to_text (self->roll) : NULL);
  zary_fields_set_flag (fields, ZARY_NARDY_KEY_SHOTS, self->shots);
  zary_fields_set_flag (fields, ZARY_NARDY_KEY_RACE, self->race);
  zary_fields_set (fields, ZARY_NARDY_KEY_BLOCK_RULE,
                   is_long && self->rules.block != ZARY_BLOCK_RULE_END
                       ? block_rule_names[self->rules.block]
                       : NULL);
  zary_fields_set (fields, ZARY_NARDY_KEY_HEAD_RULE,
                   is_long && self->rules.head != ZARY_HEAD_RULE_DOUBLES
                       ? head_rule_names[self->rules.head]
                       : NULL);
  write_judge (self, fields);
}
