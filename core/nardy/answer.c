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
  ZaryJudgement *judgement;
  ZaryContrast *contrast;
  gboolean is_ranked; /* whether the judgement is of the same roll */
  int *ranks;         /* of each play among the judgement's */
};

G_DEFINE_FINAL_TYPE (ZaryNardyAnswer, zary_nardy_answer, ZARY_TYPE_ANSWER)

static void zary_nardy_answer_finalize (GObject *object)
{
  ZaryNardyAnswer *self = ZARY_NARDY_ANSWER (object);

  mpq_clears (self->probability, self->progress, self->at_least_once, self->every_time,
              self->risk_chance, NULL);
  g_clear_pointer (&self->plays, g_array_unref);
  g_clear_pointer (&self->play_shots, g_array_unref);
  g_clear_pointer (&self->judgement, zary_judgement_unref);
  g_clear_pointer (&self->contrast, g_atomic_rc_box_release);
  g_free (self->ranks);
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

static guint hash_position (gconstpointer position)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (position, sizeof (ZaryPosition));

  return g_bytes_hash (bytes);
}

/* Takes @judgement. */
static void set_judgement (ZaryNardyAnswer *self, ZaryJudgement *judgement)
{
  self->judgement = judgement;
  self->is_ranked = judgement->plays != NULL &&
                    zary_roll_equal (judgement->question.decision.roll, self->question.roll);
  if (!self->is_ranked)
    return;

  g_autoptr (GHashTable) rank_of =
      g_hash_table_new (hash_position, (GEqualFunc) zary_position_equal);

  for (guint i = 0; i < judgement->plays->len; i++)
    g_hash_table_insert (rank_of, &g_array_index (judgement->plays, ZaryRankedPlay, i).play.after,
                         GUINT_TO_POINTER (i));
  self->ranks = g_new (int, self->plays->len);
  for (guint i = 0; i < self->plays->len; i++)
    self->ranks[i] = GPOINTER_TO_INT (
        g_hash_table_lookup (rank_of, &g_array_index (self->plays, ZaryGoalPlay, i).after));
}

ZaryContrast *zary_nardy_contrast_new (const ZaryJudgement *judgement, const ZaryPosition *after,
                                       ZaryWork *work, GError **error)
{
  if (judgement->plays == NULL || judgement->plays->len < 2)
    return NULL;

  const ZaryRankedPlay *best = &g_array_index (judgement->plays, ZaryRankedPlay, 0);
  const ZaryRankedPlay *chosen = zary_ranked_plays_find (judgement->plays, after);
  ZaryContrast *contrast = g_atomic_rc_box_new (ZaryContrast);

  if (!zary_contrast_fill (contrast, &judgement->question, chosen == best ? best + 1 : chosen, best,
                           work, error))
    g_clear_pointer (&contrast, g_atomic_rc_box_release);
  return contrast;
}

static gboolean fill_judgement (ZaryNardyAnswer *self, const ZaryNardyAnswer *same_board,
                                ZaryWork *work, GError **error)
{
  const ZaryNardyQuestion *question = &self->question;
  ZaryJudgeQuestion judged = question->judged;

  judged.decision = zary_nardy_question_for_judge (question).decision;
  ZaryJudgement *judgement = zary_judgement_new (
      &judged, same_board != NULL ? same_board->judgement : NULL, NULL, NULL, work, error);

  if (judgement == NULL)
    return FALSE;
  set_judgement (self, judgement);
  if (judged.named.count > 0)
    self->contrast = zary_nardy_contrast_new (judgement, &judged.named.after[0], work, NULL);
  return zary_work_step (work, 1, error);
}

ZaryNardyAnswer *zary_nardy_answer_new_judged (ZaryNardyAnswer *self, ZaryJudgement *judgement,
                                               ZaryContrast *contrast)
{
  ZaryNardyAnswer *copy = g_object_new (ZARY_TYPE_NARDY_ANSWER, NULL);

  copy->question = self->question;
  copy->grid = self->grid;
  copy->plays = self->plays != NULL ? g_array_ref (self->plays) : NULL;
  copy->play_shots = self->play_shots != NULL ? g_array_ref (self->play_shots) : NULL;
  copy->risk = self->risk;
  copy->race = self->race;
  copy->contrast = contrast != NULL ? g_atomic_rc_box_acquire (contrast) : NULL;
  mpq_set (copy->risk_chance, self->risk_chance);
  fill_figures (copy);
  set_judgement (copy, zary_judgement_ref (judgement));
  return copy;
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
      (question->race && !fill_race (self, previous, work, error)) ||
      (question->judge && !fill_judgement (self, previous, work, error)))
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

const ZaryJudgement *zary_nardy_answer_get_judgement (ZaryNardyAnswer *self)
{
  return self->judgement;
}

const ZaryContrast *zary_nardy_answer_get_contrast (ZaryNardyAnswer *self)
{
  return self->contrast;
}

const ZaryRankedPlay *zary_nardy_answer_get_ranked (ZaryNardyAnswer *self, int play)
{
  if (!self->is_ranked)
    return NULL;
  return &g_array_index (self->judgement->plays, ZaryRankedPlay, play < 0 ? 0 : self->ranks[play]);
}

/* The smaller comes first. */
static int get_sort_key (ZaryNardyAnswer *self, ZaryPlayOrder order, int play)
{
  if (order == ZARY_PLAY_ORDER_BEST_FIRST)
    return 0;
  if (order == ZARY_PLAY_ORDER_GOAL_FIRST || self->play_shots == NULL)
    return !g_array_index (self->plays, ZaryGoalPlay, play).meets_goal;
  return (order == ZARY_PLAY_ORDER_MOST_SHOTS ? -1 : 1) *
         g_array_index (self->play_shots, int, play);
}

int zary_nardy_answer_compare_plays (ZaryNardyAnswer *self, ZaryPlayOrder order, int first,
                                     int second)
{
  int excess = get_sort_key (self, order, first) - get_sort_key (self, order, second);

  if (excess != 0)
    return excess;
  return self->is_ranked ? self->ranks[first] - self->ranks[second] : first - second;
}

int zary_nardy_answer_find_first_play (ZaryNardyAnswer *self, ZaryPlayOrder order)
{
  int first = -1;

  for (int i = 0; self->plays != NULL && i < (int) self->plays->len; i++)
    if (i == 0 || zary_nardy_answer_compare_plays (self, order, i, first) < 0)
      first = i;
  return first;
}

int zary_nardy_answer_suggest_play (ZaryNardyAnswer *self)
{
  if (self->plays != NULL && self->play_shots == NULL &&
      zary_reason_is_rule (zary_nardy_answer_get_verdict (self)->reason))
    return -1;
  return zary_nardy_answer_find_first_play (self, ZARY_PLAY_ORDER_FEWEST_SHOTS);
}

char *zary_nardy_answer_explain (ZaryNardyAnswer *self, ZaryRoll roll)
{
  return zary_nardy_describe_verdict (&self->grid.verdicts[zary_roll_get_index (roll)],
                                      &self->question.position, &self->question.goal);
}
