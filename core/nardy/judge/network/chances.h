/* How a game may end, as one side sees it. */
#pragma once

#include "core/nardy/board/roll.h"

enum {
  ZARY_MAX_POINTS = 3, /* a plain win is 1, a mars 2 and a backgammon 3 */
};

/* By points less one. They add up to 1, and a chance is 0 only where that is certain. */
typedef struct {
  double win[ZARY_MAX_POINTS];
  double lose[ZARY_MAX_POINTS];
} ZaryChances;

/* What a player plays for. */
typedef enum {
  ZARY_SCORING_POINTS,
  ZARY_SCORING_WINS, /* a mars counts as a plain win */
} ZaryScoring;

/* The other side's view. */
static inline ZaryChances zary_chances_turn (ZaryChances self)
{
  return (ZaryChances){ { self.lose[0], self.lose[1], self.lose[2] },
                        { self.win[0], self.win[1], self.win[2] } };
}

static inline void zary_chances_add (ZaryChances *self, ZaryChances other, double weight)
{
  for (int i = 0; i < ZARY_MAX_POINTS; i++) {
    self->win[i] += weight * other.win[i];
    self->lose[i] += weight * other.lose[i];
  }
}

/* The mean of the points won less those lost. */
static inline double zary_chances_get_equity (ZaryChances self, ZaryScoring scoring)
{
  double equity = 0;
  for (int i = 0; i < ZARY_MAX_POINTS; i++)
    equity += (scoring == ZARY_SCORING_POINTS ? i + 1 : 1) * (self.win[i] - self.lose[i]);
  return equity;
}

/* The mean over the 36 cells, which keeps a certainty exact. */
ZaryChances zary_chances_over_rolls (const ZaryChances of_rolls[ZARY_N_ROLLS]);
/* Chances in proportion to @weights, and above 0 for just those results that @possible has. */
ZaryChances zary_chances_confine (ZaryChances weights, ZaryChances possible);
/* Whether only one result is possible. */
gboolean zary_chances_are_certain (ZaryChances self);
/* The chance of winning, or losing, @points or more. It is 1 only where that is certain. */
double zary_chances_get_win (ZaryChances self, int points);
double zary_chances_get_lose (ZaryChances self, int points);
