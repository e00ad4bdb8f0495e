#include "core/nardy/judge/judgement.h"

#include "core/nardy/race/race.h"

enum {
  GAMES_PER_STAGE = 36,
};

typedef struct {
  ZaryJudgement *draft;
  ZaryEarlyFunc early;
  gpointer data;
  ZaryWork *work;
} Judging;

static void clear (gpointer data)
{
  ZaryJudgement *self = data;
  g_clear_pointer (&self->plays, g_array_unref);
  g_clear_pointer (&self->study, zary_study_unref);
}

ZaryJudgement *zary_judgement_ref (ZaryJudgement *self)
{
  return g_atomic_rc_box_acquire (self);
}

void zary_judgement_unref (ZaryJudgement *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

static void send_draft (const Judging *judging)
{
  if (judging->early == NULL)
    return;

  ZaryJudgement *copy = g_atomic_rc_box_dup (sizeof *copy, judging->draft);
  zary_study_ref (copy->study);
  if (copy->plays != NULL)
    copy->plays = g_array_copy (copy->plays);
  judging->early (copy, judging->data);
}

/* Whether @previous has judged the same board in the same way, a rollout and the roll aside. */
static gboolean has_same_board (const ZaryJudgement *previous, const ZaryJudgeQuestion *question)
{
  if (previous == NULL || !previous->is_final)
    return FALSE;

  const ZaryJudgeQuestion *other = &previous->question;
  return zary_position_equal (&other->decision.position, &question->decision.position) &&
         other->decision.rules.block == question->decision.rules.block &&
         other->decision.rules.head == question->decision.rules.head &&
         other->scoring == question->scoring && other->depth == question->depth;
}

static gboolean look (const Judging *judging, int depth, const ZaryJudgement *known, GError **error)
{
  ZaryJudgement *draft = judging->draft;
  const ZaryJudgeQuestion *question = &draft->question;
  const ZaryCrew crew = { .work = judging->work };

  if (known != NULL && known->question.games == 0)
    draft->outlook = known->outlook;
  else if (!zary_study_assess (draft->study, depth, &crew, &draft->outlook, error))
    return FALSE;
  if (draft->is_over)
    return TRUE;

  if (zary_roll_is_set (question->decision.roll)) {
    g_clear_pointer (&draft->plays, g_array_unref);
    draft->plays = zary_study_rank (draft->study, question->decision.roll, depth, &question->named,
                                    &crew, error);
    if (draft->plays == NULL)
      return FALSE;
  }

  draft->has_rolls = question->with_rolls;
  if (!draft->has_rolls)
    return TRUE;
  if (known != NULL && known->has_rolls) {
    memcpy (draft->rolls, known->rolls, sizeof draft->rolls);
    return TRUE;
  }

  const ZaryCrew rolls_crew = { .work = judging->work, .to = depth > 0 && question->games == 0 };
  return zary_study_rank_rolls (draft->study, depth, &rolls_crew, draft->rolls, error);
}

static gboolean roll_out (const Judging *judging, GError **error)
{
  ZaryJudgement *draft = judging->draft;
  const ZaryJudgeQuestion *question = &draft->question;

  for (int done = 0; done < question->games; done += GAMES_PER_STAGE) {
    const int games = MIN (done + GAMES_PER_STAGE, question->games);
    const double share = (double) done / question->games;
    const ZaryCrew crew = { 0, judging->work, share, share };

    send_draft (judging);
    if (!zary_study_roll_out (draft->study, &draft->outlook, games, question->seed, &crew, error) ||
        (draft->plays != NULL &&
         !zary_study_roll_out_plays (draft->study, draft->plays, &question->named, games,
                                     question->seed, &crew, error)))
      return FALSE;
  }
  return TRUE;
}

ZaryJudgement *zary_judgement_new (const ZaryJudgeQuestion *question, const ZaryJudgement *previous,
                                   ZaryEarlyFunc early, gpointer data, ZaryWork *work,
                                   GError **error)
{
  const ZaryDecision *decision = &question->decision;
  const ZaryJudge judge =
      zary_judge_of (decision->position.variant, decision->rules, question->scoring);
  g_autoptr (ZaryJudgement) self = g_atomic_rc_box_new0 (ZaryJudgement);
  const ZaryJudgement *known = has_same_board (previous, question) ? previous : NULL;
  const Judging judging = { self, early, data, work };
  const gboolean is_race = zary_race_check (&decision->position, NULL);

  self->study = known != NULL ? zary_study_ref (known->study)
                              : zary_study_new_unsolved (&judge, &decision->position, error);
  if (self->study == NULL)
    return NULL;
  self->question = *question;
  self->is_over = zary_position_is_over (&decision->position);
  /* A first look comes ahead of whatever is slow: the solver, or else the look-ahead. */
  if (early != NULL && (is_race ? known == NULL : question->depth > 0)) {
    if (!look (&judging, 0, known, error))
      return NULL;
    send_draft (&judging);
  }
  if (is_race && known == NULL) {
    zary_study_unref (self->study);
    self->study = zary_study_new (&judge, &decision->position, work, error);
    if (self->study == NULL)
      return NULL;
  }
  if (!look (&judging, question->depth, known, error) || !roll_out (&judging, error))
    return NULL;
  self->is_final = TRUE;
  return g_steal_pointer (&self);
}

double zary_rolls_get_luck (const ZaryRankedPlay best[ZARY_N_ROLLS], ZaryRoll roll)
{
  double total = 0;

  for (int i = 0; i < ZARY_N_ROLLS; i++)
    total += zary_roll_get_cells (zary_roll_at (i)) * best[i].estimate.equity;
  return best[zary_roll_get_index (roll)].estimate.equity - total / ZARY_N_CELLS;
}
