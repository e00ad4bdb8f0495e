/* Zary as a player. It is told one roll, once that has been made. */
#pragma once

#include "core/base/work.h"
#include "core/nardy/game/attempt.h"

typedef enum {
  ZARY_STRENGTH_WEAK,
  ZARY_STRENGTH_MEDIUM,
  ZARY_STRENGTH_STRONG,
  ZARY_N_STRENGTHS,
} ZaryStrength;

/* The roll has a legal play. The weaker two misjudge each play by an amount drawn from @rand. Fails
 * only when cancelled; @work may be NULL. */
gboolean zary_opponent_choose (ZaryRoute *route, const ZaryDecision *decision,
                               ZaryStrength strength, GRand *rand, ZaryWork *work, GError **error);
