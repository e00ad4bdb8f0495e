#include "core/nardy/figure.h"

#include <glib/gi18n-lib.h>

#include "core/nardy/comparison.h"
#include "core/nardy/judge/describe.h"
#include "core/nardy/words/describe-goal.h"
#include "core/nardy/words/describe.h"
#include "core/number/format.h"

ZaryNardyFigure zary_nardy_figure_from_member (const char *member)
{
  static const char *const members[] = {
    [ZARY_NARDY_FIGURE_COUNT] = "count",
    [ZARY_NARDY_FIGURE_PIPS] = "pips.me",
    [ZARY_NARDY_FIGURE_PROGRESS] = "progress",
    [ZARY_NARDY_FIGURE_PLAYS] = "len(plays)",
    [ZARY_NARDY_FIGURE_AT_LEAST_ONCE] = "at_least_once",
    [ZARY_NARDY_FIGURE_EVERY_TIME] = "every_time",
    [ZARY_NARDY_FIGURE_RISK] = "risk",
    [ZARY_NARDY_FIGURE_WIN] = "win",
  };

  for (ZaryNardyFigure figure = 0; figure < G_N_ELEMENTS (members); figure++)
    if (g_strcmp0 (member, members[figure]) == 0)
      return figure;
  return ZARY_NARDY_FIGURE_COUNT;
}

gboolean zary_nardy_figure_is_in (ZaryNardyFigure figure, ZaryNardyAnswer *answer)
{
  const ZaryNardyQuestion *question = zary_nardy_answer_get_question (answer);

  switch (figure) {
  case ZARY_NARDY_FIGURE_PLAYS:
    return zary_roll_is_set (question->roll);
  case ZARY_NARDY_FIGURE_AT_LEAST_ONCE:
  case ZARY_NARDY_FIGURE_EVERY_TIME:
    return question->tries > 0;
  case ZARY_NARDY_FIGURE_RISK:
    return question->shots;
  case ZARY_NARDY_FIGURE_WIN:
    return question->race;
  default:
    return TRUE;
  }
}

/* Frees @text, which may be NULL. */
static void take_part (GString *parts, const char *separator, char *text)
{
  if (text != NULL)
    g_string_append_printf (parts, "%s%s", parts->len > 0 ? separator : "", text);
  g_free (text);
}

/* Beside 1/6, "1 in 6" would say the same. */
static char *describe_odds (mpq_srcptr chance)
{
  g_autofree char *fraction = zary_format_helpful_fraction (chance);

  return fraction != NULL && mpz_cmp_ui (mpq_numref (chance), 1) == 0 ? NULL
                                                                      : zary_format_one_in (chance);
}

/* Takes @name. */
static ZaryNardyStatement state_chance (char *name, mpq_srcptr chance)
{
  GString *forms = g_string_new (NULL);

  take_part (forms, " · ", zary_format_helpful_fraction (chance));
  take_part (forms, " · ", describe_odds (chance));
  return (ZaryNardyStatement){ name, zary_format_percent (chance), g_string_free (forms, FALSE) };
}

static ZaryNardyStatement state_count (ZaryNardyAnswer *answer)
{
  const ZaryGrid *grid = zary_nardy_answer_get_grid (answer);
  mpq_srcptr chance = zary_nardy_answer_get_probability (answer);
  GString *detail = g_string_new (NULL);

  if (grid->count % ZARY_N_CELLS != 0)
    take_part (detail, "", zary_format_percent (chance));
  /* "11 of 36" is its own fraction. */
  if (mpz_cmp_ui (mpq_denref (chance), ZARY_N_CELLS) != 0)
    take_part (detail, " · ", zary_format_helpful_fraction (chance));
  take_part (detail, " · ", describe_odds (chance));
  take_part (detail, "\n", zary_nardy_describe_open (grid));
  return (ZaryNardyStatement){ NULL, zary_nardy_describe_count (grid->count),
                               g_string_free (detail, FALSE) };
}

static ZaryNardyStatement state_progress (mpq_srcptr progress)
{
  g_autofree char *fraction = zary_format_fraction (progress, ZARY_LENGTH_SHORT);
  g_autofree char *decimal = zary_format_decimal (progress, 3);

  return (ZaryNardyStatement){
    g_strdup (_ ("Mean progress, in pips a roll")),
    g_strjoin (" ≈ ", fraction, g_str_equal (fraction, decimal) ? NULL : decimal, NULL),
  };
}

static ZaryNardyStatement state_plays (ZaryRoll roll, const GArray *plays)
{
  g_autofree char *name = zary_nardy_describe_roll (roll);

  /* Translators: %s is a roll, such as "6-6". */
  return (ZaryNardyStatement){ g_strdup_printf (_ ("Legal plays of %s"), name),
                               zary_format_int (plays->len) };
}

static ZaryNardyStatement state_tries (ZaryNardyAnswer *answer, gboolean every)
{
  int tries = zary_nardy_answer_get_question (answer)->tries;
  g_autofree char *number = zary_format_int (tries);

  return state_chance (
      g_strdup_printf (
          every ? ngettext ("Every time in %s roll", "Every time in %s rolls", tries)
                : ngettext ("At least once in %s roll", "At least once in %s rolls", tries),
          number),
      every ? zary_nardy_answer_get_every_time (answer)
            : zary_nardy_answer_get_at_least_once (answer));
}

static ZaryNardyStatement state_outlook (const char *name, const ZaryJudgement *judgement)
{
  if (judgement == NULL || judgement->is_over)
    return (ZaryNardyStatement){ g_strdup (name) };
  return (ZaryNardyStatement){ g_strdup (name), zary_judge_describe_win (&judgement->outlook) };
}

static ZaryNardyStatement state_best_play (ZaryNardyAnswer *answer)
{
  g_autofree char *roll = zary_nardy_describe_roll (zary_nardy_answer_get_question (answer)->roll);
  /* Translators: %s is a roll, such as "6-6". */
  ZaryNardyStatement said = { g_strdup_printf (_ ("The best play of %s"), roll) };
  const ZaryRankedPlay *best = zary_nardy_answer_get_ranked (answer, -1);

  if (best != NULL)
    said.value = zary_ranked_play_describe (best);
  return said;
}

static ZaryNardyStatement state_loss (const ZaryContrast *contrast)
{
  if (contrast == NULL)
    return (ZaryNardyStatement){ NULL };

  double loss = contrast->chosen.play.loss;
  g_autofree char *number = zary_judge_describe_loss (loss);

  /* Translators: %s is a share of a point, such as "0.034". */
  return (ZaryNardyStatement){ NULL, g_strdup (zary_judge_describe_grade (zary_grade_of (loss))),
                               g_strdup_printf (_ ("loses %s of a point"), number) };
}

ZaryNardyStatement zary_nardy_figure_describe (ZaryNardyFigure figure, ZaryNardyAnswer *answer,
                                               ZaryPlayer on_roll)
{
  const ZaryNardyQuestion *question = zary_nardy_answer_get_question (answer);
  const ZaryPosition *position = &question->position;
  gboolean white = on_roll == ZARY_PLAYER_WHITE;
  const char *chance_name =
      white ? _ ("White’s chance of winning") : _ ("Black’s chance of winning");

  switch (figure) {
  case ZARY_NARDY_FIGURE_COUNT:
    return state_count (answer);
  case ZARY_NARDY_FIGURE_PIPS:
    return (
        ZaryNardyStatement){ g_strdup (white ? _ ("White’s pip count") : _ ("Black’s pip count")),
                             zary_format_int (zary_position_get_pips (position, ZARY_SIDE_ME)) };
  case ZARY_NARDY_FIGURE_PROGRESS:
    return state_progress (zary_nardy_answer_get_progress (answer));
  case ZARY_NARDY_FIGURE_PLAYS:
    return state_plays (question->roll, zary_nardy_answer_get_plays (answer));
  case ZARY_NARDY_FIGURE_AT_LEAST_ONCE:
  case ZARY_NARDY_FIGURE_EVERY_TIME:
    return state_tries (answer, figure == ZARY_NARDY_FIGURE_EVERY_TIME);
  case ZARY_NARDY_FIGURE_RISK:
    return state_chance (g_strdup (_ ("Risk of a hit after the safest plays")),
                         zary_nardy_answer_get_risk_chance (answer));
  case ZARY_NARDY_FIGURE_WIN:
    return (ZaryNardyStatement){
      g_strdup (chance_name),
      zary_nardy_describe_win (zary_nardy_answer_get_race (answer)),
      zary_nardy_describe_pip_lead (position),
    };
  case ZARY_NARDY_FIGURE_BOTH_PIPS:
    return (ZaryNardyStatement){
      g_strdup (_ ("Pips: yours and the opponent’s")),
      g_strdup_printf ("%d : %d", zary_position_get_pips (position, ZARY_SIDE_ME),
                       zary_position_get_pips (position, ZARY_SIDE_OPP)),
      zary_nardy_describe_pip_lead (position),
    };
  case ZARY_NARDY_FIGURE_OUTLOOK:
    return state_outlook (chance_name, zary_nardy_answer_get_judgement (answer));
  case ZARY_NARDY_FIGURE_BEST_PLAY:
    return state_best_play (answer);
  case ZARY_NARDY_FIGURE_LOSS:
    return state_loss (zary_nardy_answer_get_contrast (answer));
  }
  g_assert_not_reached ();
}

char *zary_nardy_figure_describe_count (ZaryNardyAnswer *answer)
{
  g_autofree char *goal = zary_nardy_describe_goal (&zary_nardy_answer_get_question (answer)->goal);
  g_autofree char *count = zary_nardy_describe_count (zary_nardy_answer_get_grid (answer)->count);
  g_autofree char *percent = zary_format_percent (zary_nardy_answer_get_probability (answer));

  return g_strdup_printf ("%s: %s (%s)", goal, count, percent);
}

char *zary_nardy_figure_describe_warning (ZaryNardyFigure figure, const ZaryNardyQuestion *question)
{
  g_autoptr (GError) error = NULL;

  if (figure >= ZARY_NARDY_FIGURE_OUTLOOK &&
      !zary_study_check (&question->position, question->rules, &error))
    return g_strdup (error->message);
  if (figure >= ZARY_NARDY_FIGURE_OUTLOOK && zary_position_is_over (&question->position))
    return g_strdup (zary_judge_describe_finish (&question->position));

  char *text = zary_nardy_describe_block_warning (&question->position);
  /* A question about another figure has a goal only because every question has. */
  gboolean is_about_goal = figure == ZARY_NARDY_FIGURE_COUNT ||
                           figure == ZARY_NARDY_FIGURE_AT_LEAST_ONCE ||
                           figure == ZARY_NARDY_FIGURE_EVERY_TIME;

  if (text != NULL || !is_about_goal)
    return text;
  /* A board copied without all the opposing checkers would silently allow any block. */
  if (question->goal.kind == ZARY_GOAL_BLOCK)
    text = zary_nardy_describe_block_note (&question->position);
  return text != NULL ? text
                      : zary_nardy_describe_goal_remark (&question->position, &question->goal);
}

void zary_nardy_statement_clear (ZaryNardyStatement *self)
{
  g_free (self->name);
  g_free (self->value);
  g_free (self->detail);
}
