#include "core/nardy/judge/contrast.h"

static gboolean can_reply (const ZaryJudgeQuestion *question, const ZaryRankedPlay *play)
{
  return !zary_position_is_over (&play->play.after) &&
         zary_study_check (&play->play.after, question->decision.rules, NULL);
}

static gboolean fill_replies (ZaryContrastSide *side, const ZaryJudgeQuestion *question,
                              ZaryWork *work, GError **error)
{
  const ZaryPosition reply = zary_position_turn (&side->play.play.after);
  const ZaryJudge judge =
      zary_judge_of (reply.variant, question->decision.rules, question->scoring);
  g_autoptr (ZaryStudy) study = zary_study_new (&judge, &reply, work, error);
  const ZaryCrew crew = { .work = work };

  /* One less than the plays had, so that the gaps add up to about the loss. */
  return study != NULL &&
         zary_study_rank_rolls (study, MAX (question->depth - 1, 0), &crew, side->replies, error);
}

static int compare_gaps (gconstpointer a, gconstpointer b, gpointer data)
{
  const double *gaps = data;
  const double first = gaps[*(const int *) a];
  const double second = gaps[*(const int *) b];

  return (first < second) - (first > second);
}

void zary_contrast_count (ZaryContrast *self, const ZaryDecision *decision,
                          const ZaryRankedPlay *chosen, const ZaryRankedPlay *best)
{
  *self = (ZaryContrast){ .chosen = { *chosen, zary_play_counts_of (decision, &chosen->play) },
                          .best = { *best, zary_play_counts_of (decision, &best->play) } };
}

gboolean zary_contrast_fill (ZaryContrast *self, const ZaryJudgeQuestion *question,
                             const ZaryRankedPlay *chosen, const ZaryRankedPlay *best,
                             ZaryWork *work, GError **error)
{
  zary_contrast_count (self, &question->decision, chosen, best);
  self->has_replies = can_reply (question, chosen) && can_reply (question, best);
  if (self->has_replies && (!fill_replies (&self->chosen, question, work, error) ||
                            !fill_replies (&self->best, question, work, error)))
    return FALSE;

  for (int i = 0; i < ZARY_N_ROLLS; i++) {
    self->gaps[i] = self->chosen.replies[i].estimate.equity - self->best.replies[i].estimate.equity;
    self->by_gap[i] = i;
  }
  g_qsort_with_data (self->by_gap, ZARY_N_ROLLS, sizeof *self->by_gap, compare_gaps, self->gaps);
  return TRUE;
}
