/* Return shots in short nardy: how many of the opponent's 36 replies can legally hit. */
#pragma once

#include "core/base/work.h"
#include "core/nardy/odds/goal-plays.h"

/* The shots at my checkers as they stand, were the opponent on roll. */
typedef struct {
  int total;                  /* rolls that hit any blot */
  int at_blot[ZARY_N_PLACES]; /* rolls that can hit the blot on each point */
} ZaryExposure;

/* Takes microseconds. */
ZaryExposure zary_exposure_of (const ZaryPosition *position);

typedef struct {
  int fewest[ZARY_N_ROLLS]; /* over the plays of each roll, or of the board as it is with no move */
  int total;                /* of "fewest" over 36 cells; the risk is this over ZARY_RISK_WHOLE */
} ZaryRisk;

enum {
  ZARY_RISK_WHOLE = ZARY_N_CELLS * ZARY_N_CELLS,
};

/* These two can outlast a frame, and fail only when cancelled. @work may be NULL. */
gboolean zary_risk_compute (ZaryRisk *self, const ZaryPosition *position, ZaryWork *work,
                            GError **error);
/* An array of int: the shots that each ZaryGoalPlay of @plays leaves. */
GArray *zary_shots_of_plays (const GArray *plays, ZaryWork *work, GError **error);
