#include "core/nardy/report-text.h"

#include <glib/gi18n-lib.h>

#include "core/nardy/answer.h"
#include "core/nardy/formats/clipboard.h"
#include "core/nardy/judge/report.h"
#include "core/nardy/words/describe-goal.h"
#include "core/nardy/words/describe.h"
#include "core/number/format.h"

/* Frees @line. NULL adds nothing. */
static void take_line (GString *text, char *line)
{
  if (line != NULL)
    g_string_append_printf (text, "%s\n", line);
  g_free (line);
}

static void write_position (GString *text, const ZaryNardyQuestion *question)
{
  take_line (text, zary_position_to_clipboard_text (&question->position, ZARY_NO_ROLL));
  take_line (text, zary_nardy_describe_pips (&question->position));
}

static void write_long_rules (GString *text, const ZaryNardyQuestion *question)
{
  char *block_note = zary_nardy_describe_block_note (&question->position);

  g_string_append_printf (text, "%s\n", zary_nardy_describe_head_rule (question->rules.head));
  if (block_note == NULL)
    g_string_append_printf (text, "%s\n", zary_nardy_describe_block_rule (question->rules.block));
  take_line (text, block_note);
  take_line (text, zary_nardy_describe_block_warning (&question->position));
}

static void write_figures (GString *text, ZaryNardyAnswer *answer)
{
  const ZaryNardyQuestion *question = zary_nardy_answer_get_question (answer);
  const ZaryGrid *grid = zary_nardy_answer_get_grid (answer);
  mpq_srcptr probability = zary_nardy_answer_get_probability (answer);
  g_autofree char *goal = zary_nardy_describe_goal (&question->goal);
  g_autofree char *count = zary_nardy_describe_count (grid->count);
  g_autofree char *fraction = zary_format_fraction (probability, ZARY_LENGTH_FULL);
  g_autofree char *percent = zary_format_percent (probability);
  g_autofree char *decimal = zary_format_chance (probability);
  g_autofree char *one_in = zary_format_one_in (probability);

  g_string_append_printf (text, "\n%s: %s = ", goal, count);
  if (grid->count == 0 || grid->count == ZARY_N_CELLS)
    g_string_append_printf (text, "%s\n", percent);
  else if (one_in == NULL)
    g_string_append_printf (text, "%s = %s = %s\n", fraction, decimal, percent);
  else
    g_string_append_printf (text, "%s = %s = %s (%s)\n", fraction, decimal, percent, one_in);
  take_line (text, zary_nardy_describe_open (grid));
  take_line (text, zary_nardy_describe_goal_remark (&question->position, &question->goal));
  if (question->tries > 0) {
    take_line (text, zary_nardy_describe_at_least_once (
                         question->tries, zary_nardy_answer_get_at_least_once (answer)));
    take_line (text, zary_nardy_describe_every_time (question->tries,
                                                     zary_nardy_answer_get_every_time (answer)));
    g_string_append_printf (text, "%s\n", zary_nardy_describe_tries_note ());
  }
}

/* The rolls that the dice alone rule out would only repeat one sentence. */
static void write_verdicts (GString *text, ZaryNardyAnswer *answer)
{
  for (int index = 0; index < ZARY_N_ROLLS; index++) {
    const ZaryVerdict *verdict = &zary_nardy_answer_get_grid (answer)->verdicts[index];
    if (verdict->reason == ZARY_REASON_DICE)
      continue;

    g_autofree char *roll = zary_nardy_describe_roll (verdict->roll);
    g_autofree char *why = zary_nardy_answer_explain (answer, verdict->roll);
    g_string_append_printf (text, "  %s %s  %s\n", verdict->reason == ZARY_REASON_OK ? "✓" : "✗",
                            roll, why);
  }
}

static void write_risk (GString *text, const ZaryRisk *risk)
{
  g_string_append_printf (text, "\n%s\n", _ ("The fewest shots that each roll can leave:"));
  for (int index = 0; index < ZARY_N_ROLLS; index++) {
    ZaryRoll roll = zary_roll_at (index);
    g_autofree char *name = zary_nardy_describe_roll (roll);
    g_string_append_printf (text, "  %s: %2d%s", name, risk->fewest[index],
                            zary_roll_is_double (roll) ? "\n" : " ");
  }
  take_line (text, zary_nardy_describe_risk (risk));
  g_string_append_printf (text, "%s\n", zary_nardy_describe_shots_note ());
}

static void write_plays (GString *text, ZaryNardyAnswer *answer)
{
  const ZaryNardyQuestion *question = zary_nardy_answer_get_question (answer);
  const GArray *plays = zary_nardy_answer_get_plays (answer);
  const GArray *shots = zary_nardy_answer_get_play_shots (answer);
  g_autofree char *roll = zary_nardy_describe_roll (question->roll);
  g_autofree char *count = zary_nardy_describe_play_count ((int) plays->len);

  g_string_append_printf (text, "\n%s: %s\n", roll, count);
  for (guint i = 0; i < plays->len; i++) {
    const ZaryGoalPlay *play = &g_array_index (plays, ZaryGoalPlay, i);
    g_autofree char *route = zary_nardy_describe_route (&play->route, &question->goal);

    g_string_append_printf (text, "  %s %s", play->meets_goal ? "✓" : " ", route);
    if (shots != NULL) {
      g_autofree char *left = zary_nardy_describe_shots (g_array_index (shots, int, i));
      g_string_append_printf (text, " — %s", left);
    }
    g_string_append_c (text, '\n');
  }
}

static void write_race (GString *text, const ZaryRace *race)
{
  g_autofree char *win = zary_nardy_describe_win (race);
  g_autofree char *mine = zary_nardy_describe_bearoff (&race->sides[ZARY_SIDE_ME]);
  g_autofree char *theirs = zary_nardy_describe_bearoff (&race->sides[ZARY_SIDE_OPP]);

  g_string_append_c (text, '\n');
  take_line (text, g_strdup_printf (_ ("Your chance to win the race: %s"), win));
  g_string_append_printf (text, "%s\n", zary_nardy_describe_race_method (race));
  take_line (text, g_strdup_printf (_ ("Your bear-off: %s"), mine));
  take_line (text, g_strdup_printf (_ ("The opponent’s bear-off: %s"), theirs));
}

void zary_nardy_write_text (ZaryAnswer *answer, GString *text)
{
  ZaryNardyAnswer *self = ZARY_NARDY_ANSWER (answer);
  const ZaryNardyQuestion *question = zary_nardy_answer_get_question (self);

  if (question->judge) {
    zary_judgement_write_text (zary_nardy_answer_get_judgement (self), text);
    return;
  }
  write_position (text, question);
  if (question->race) {
    write_race (text, zary_nardy_answer_get_race (self));
  } else {
    take_line (text, zary_nardy_describe_progress (zary_nardy_answer_get_progress (self)));
    if (question->position.variant == ZARY_VARIANT_LONG)
      write_long_rules (text, question);
    write_figures (text, self);
    write_verdicts (text, self);
  }
  if (question->shots)
    write_risk (text, zary_nardy_answer_get_risk (self));
  if (zary_roll_is_set (question->roll))
    write_plays (text, self);
}
