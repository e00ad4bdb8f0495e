/* Games played out at depth 0. Each roll's luck is taken off the result, which leaves the mean as
 * it is and removes most of the noise. */
#pragma once

#include "core/nardy/judge/search/crew.h"
#include "core/nardy/judge/search/ply.h"

/* All zero before the first game. */
typedef struct {
  int games;
  ZaryChances sum;       /* for the player on roll at the start */
  double sum_of_squares; /* of the equities */
} ZaryRollout;

/* Plays on until @self has @games. The dice of a game depend only on @seed and its number, so plays
 * are compared on the same dice, and any number of threads gives the same result. Both sides of
 * @position have checkers. Fails only when cancelled. */
gboolean zary_rollout_extend (ZaryRollout *self, const ZaryJudge *judge,
                              const ZaryPosition *position, int games, guint32 seed,
                              const ZaryCrew *crew, GError **error);

/* @possible has a chance above 0 for each result that can happen, and so has what is returned. */
ZaryChances zary_rollout_get_chances (const ZaryRollout *self, ZaryChances possible);
/* The standard error of the equity, from two games or more. */
double zary_rollout_get_error (const ZaryRollout *self, ZaryScoring scoring);
