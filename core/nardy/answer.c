#include "core/nardy/answer.h"

#include "core/nardy/report-json.h"
#include "core/nardy/report-text.h"
#include "core/nardy/words/describe-goal.h"

struct _ZaryNardyAnswer {
  ZaryAnswer parent_instance;

  ZaryNardyQuestion question;
  ZaryGrid grid;
  mpq_t probability, progress, at_least_once, every_time, risk_chance;
  GArray *plays;
  GArray *play_shots;
  ZaryRisk risk;
  ZaryRace race;
};

G_DEFINE_FINAL_TYPE (ZaryNardyAnswer, zary_nardy_answer, ZARY_TYPE_ANSWER)

static void zary_nardy_answer_finalize (GObject *object)
{
  ZaryNardyAnswer *self = ZARY_NARDY_ANSWER (object);

  mpq_clears (self->probability, self->progress, self->at_least_once, self->every_time,
              self->risk_chance, NULL);
  g_clear_pointer (&self->plays, g_array_unref);
  g_clear_pointer (&self->play_shots, g_array_unref);
  G_OBJECT_CLASS (zary_nardy_answer_parent_class)->finalize (object);
}

static void zary_nardy_answer_class_init (ZaryNardyAnswerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = zary_nardy_answer_finalize;
  ZARY_ANSWER_CLASS (klass)->write_json = zary_nardy_write_json;
  ZARY_ANSWER_CLASS (klass)->write_text = zary_nardy_write_text;
}

static void zary_nardy_answer_init (ZaryNardyAnswer *self)
{
  mpq_inits (self->probability, self->progress, self->at_least_once, self->every_time,
             self->risk_chance, NULL);
}

static void set_reduced (mpq_ptr result, int part, int whole)
{
  mpq_set_ui (result, part, whole);
  mpq_canonicalize (result);
}

/* The chance of one of @cells, @times in a row. Powers of a reduced fraction are reduced. */
static void set_repeated (mpq_ptr result, int cells, int times)
{
  set_reduced (result, cells, ZARY_N_CELLS);
  mpz_pow_ui (mpq_numref (result), mpq_numref (result), times);
  mpz_pow_ui (mpq_denref (result), mpq_denref (result), times);
}

static void fill_figures (ZaryNardyAnswer *self)
{
  int tries = MAX (self->question.tries, 1);
  mpq_ptr once = self->at_least_once;

  set_reduced (self->probability, self->grid.count, ZARY_N_CELLS);
  set_reduced (self->progress, self->grid.total_pips, ZARY_N_CELLS);
  set_repeated (self->every_time, self->grid.count, tries);
  /* One less the chance of failing every time. */
  set_repeated (once, ZARY_N_CELLS - self->grid.count, tries);
  mpz_sub (mpq_numref (once), mpq_denref (once), mpq_numref (once));
}

static gboolean fill_shots (ZaryNardyAnswer *self, const ZaryNardyAnswer *same_board,
                            ZaryWork *work, GError **error)
{
  if (same_board != NULL && same_board->question.shots)
    self->risk = same_board->risk;
  else if (!zary_risk_compute (&self->risk, &self->question.position, work, error))
    return FALSE;
  set_reduced (self->risk_chance, self->risk.total, ZARY_RISK_WHOLE);

  if (self->plays == NULL)
    return TRUE;
  self->play_shots = zary_shots_of_plays (self->plays, work, error);
  return self->play_shots != NULL;
}

static gboolean fill_race (ZaryNardyAnswer *self, const ZaryNardyAnswer *same_board, ZaryWork *work,
                           GError **error)
{
  if (same_board == NULL || !same_board->question.race)
    return zary_race_solve (&self->race, &self->question.position, work, error);
  self->race = same_board->race;
  return TRUE;
}

ZaryNardyAnswer *zary_nardy_answer_new (const ZaryNardyQuestion *question,
                                        ZaryNardyAnswer *previous, ZaryWork *work, GError **error)
{
  g_autoptr (ZaryNardyAnswer) self = g_object_new (ZARY_TYPE_NARDY_ANSWER, NULL);
  const ZaryPosition *position = &question->position;

  if (previous != NULL && !zary_position_equal (&previous->question.position, position))
    previous = NULL;

  self->question = *question;
  zary_grid_fill (&self->grid, position, question->rules, &question->goal);
  fill_figures (self);
  if (zary_roll_is_set (question->roll))
    self->plays = zary_goal_plays_list (position, question->rules, question->roll, &question->goal);
  if ((question->shots && !fill_shots (self, previous, work, error)) ||
      (question->race && !fill_race (self, previous, work, error)))
    return NULL;
  return g_steal_pointer (&self);
}

const ZaryNardyQuestion *zary_nardy_answer_get_question (ZaryNardyAnswer *self)
{
  return &self->question;
}

const ZaryGrid *zary_nardy_answer_get_grid (ZaryNardyAnswer *self)
{
  return &self->grid;
}

mpq_srcptr zary_nardy_answer_get_probability (ZaryNardyAnswer *self)
{
  return self->probability;
}

mpq_srcptr zary_nardy_answer_get_progress (ZaryNardyAnswer *self)
{
  return self->progress;
}

mpq_srcptr zary_nardy_answer_get_at_least_once (ZaryNardyAnswer *self)
{
  return self->at_least_once;
}

mpq_srcptr zary_nardy_answer_get_every_time (ZaryNardyAnswer *self)
{
  return self->every_time;
}

const GArray *zary_nardy_answer_get_plays (ZaryNardyAnswer *self)
{
  return self->plays;
}

const GArray *zary_nardy_answer_get_play_shots (ZaryNardyAnswer *self)
{
  return self->play_shots;
}

const ZaryRisk *zary_nardy_answer_get_risk (ZaryNardyAnswer *self)
{
  return self->question.shots ? &self->risk : NULL;
}

mpq_srcptr zary_nardy_answer_get_risk_chance (ZaryNardyAnswer *self)
{
  return self->question.shots ? self->risk_chance : NULL;
}

const ZaryRace *zary_nardy_answer_get_race (ZaryNardyAnswer *self)
{
  return self->question.race ? &self->race : NULL;
}

const ZaryVerdict *zary_nardy_answer_get_verdict (ZaryNardyAnswer *self)
{
  ZaryRoll roll = self->question.roll;

  return zary_roll_is_set (roll) ? &self->grid.verdicts[zary_roll_get_index (roll)] : NULL;
}

int zary_nardy_answer_compare_plays (ZaryNardyAnswer *self, ZaryPlayOrder order, int first,
                                     int second)
{
  int excess = 0;

  if (self->play_shots != NULL && order != ZARY_PLAY_ORDER_GOAL_FIRST)
    excess = g_array_index (self->play_shots, int, first) - g_array_index (self->play_shots, int, second);
  if (excess != 0)
    return order == ZARY_PLAY_ORDER_MOST_SHOTS ? -excess : excess;
  return first - second;
}

int zary_nardy_answer_suggest_play (ZaryNardyAnswer *self)
{
  int best = 0;

  if (self->plays == NULL || self->plays->len == 0)
    return -1;
  if (self->play_shots == NULL && zary_reason_is_rule (zary_nardy_answer_get_verdict (self)->reason))
    return -1;
  for (int i = 1; i < (int) self->plays->len; i++)
    if (zary_nardy_answer_compare_plays (self, ZARY_PLAY_ORDER_FEWEST_SHOTS, i, best) < 0)
      best = i;
  return best;
}

char *zary_nardy_answer_explain (ZaryNardyAnswer *self, ZaryRoll roll)
{
  return zary_nardy_describe_verdict (&self->grid.verdicts[zary_roll_get_index (roll)],
                                      &self->question.position, &self->question.goal);
}
