/* Depth 0: what the network makes of the plays from one position. */
#pragma once

#include "core/nardy/judge/network/weights.h"
#include "core/nardy/moves/generate.h"

/* Who judges, and which game. */
typedef struct {
  const ZaryWeights *weights;
  ZaryRules rules;
  ZaryScoring scoring;
} ZaryJudge;

/* What all plays from a position share. Large; it lives on the stack of one thread. */
typedef struct {
  ZaryFirstSums sums[ZARY_N_PHASES]; /* made when a play first ends in that phase */
  ZarySieveSums sieve_sums;
  gboolean has_sums[ZARY_N_PHASES];
  const ZaryJudge *judge;
  const ZaryNetwork *sieve;
  ZaryPosition position;
  ZaryMover mover;
  ZarySketch sketch;
  ZaryTerms rows;
} ZaryPly;

/* A play, or none where the roll has no move, with the chances of its player. */
typedef struct {
  ZaryOutcome outcome;
  ZaryChances chances;
} ZaryPick;

/* Both sides of @position have checkers. @judge must outlive @self. */
void zary_ply_init (ZaryPly *self, const ZaryJudge *judge, const ZaryPosition *position);
/* As zary_outcomes_generate, but a roll with no move has the one outcome that changes nothing. */
void zary_ply_list (ZaryPly *self, ZaryRoll roll, ZaryOutcomes *outcomes);
ZaryChances zary_ply_weigh (ZaryPly *self, ZaryOutcome outcome);
/* The best of the plays that pass the sieve. */
ZaryPick zary_ply_pick (ZaryPly *self, ZaryRoll roll);
/* Picks for every roll, and returns the mean of their chances. */
ZaryChances zary_ply_pick_all (ZaryPly *self, ZaryPick picks[ZARY_N_ROLLS]);
/* The board after @outcome, with the other side on roll. */
ZaryPosition zary_ply_pass (const ZaryPly *self, ZaryOutcome outcome);

/* With the weights that are compiled in. */
ZaryJudge zary_judge_of (ZaryVariant variant, ZaryRules rules, ZaryScoring scoring);
/* The chances of the side that has just moved to @after, which is in its own numbering. */
ZaryChances zary_judge_weigh (const ZaryJudge *self, const ZaryPosition *after);
