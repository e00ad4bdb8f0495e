/* Why one play is worse than another: their exact counts, and how each fares against every reply.
 */
#pragma once

#include "core/nardy/judge/counts.h"
#include "core/nardy/judge/judgement.h"

typedef struct {
  ZaryRankedPlay play;
  ZaryPlayCounts counts;
  /* The opponent's best play of each roll, in its own numbering and with its own chances. */
  ZaryRankedPlay replies[ZARY_N_ROLLS];
} ZaryContrastSide;

/* A plain value, of about 12 kB. */
typedef struct {
  ZaryContrastSide chosen, best;
  gboolean has_replies; /* not if either play ends the game */
  /* By roll: how much more my equity is after that reply with the best play than with the chosen.
   */
  double gaps[ZARY_N_ROLLS];
  int by_gap[ZARY_N_ROLLS]; /* the rolls' indices, from the largest gap down */
} ZaryContrast;

/* Leaves the replies out, and so takes no time. */
void zary_contrast_count (ZaryContrast *self, const ZaryDecision *decision,
                          const ZaryRankedPlay *chosen, const ZaryRankedPlay *best);
/* @chosen and @best are plays of the roll in @question. Takes about ten milliseconds, or as long as
 * the race solver does, and fails only when cancelled. @work may be NULL. */
gboolean zary_contrast_fill (ZaryContrast *self, const ZaryJudgeQuestion *question,
                             const ZaryRankedPlay *chosen, const ZaryRankedPlay *best,
                             ZaryWork *work, GError **error);
