/* The bear-off race, in either variant, once both sides are home. */
#pragma once

#include "core/base/work.h"
#include "core/nardy/board/position.h"
#include "core/nardy/race/one-sided.h"

enum {
  ZARY_RACE_MAX_TWO_SIDED = 8, /* checkers a side */
};

typedef struct {
  ZaryBearoff sides[2]; /* by ZarySide */
  double win;           /* of the player on roll; 0 or 1 only when exactly so */
  gboolean two_sided;   /* otherwise each side ignores the other */
} ZaryRace;

/* Whether "win" is more than an estimate. Double sixes are a side's quickest way however it plays,
 * so a certainty holds against any play. */
static inline gboolean zary_race_is_proved (const ZaryRace *self)
{
  return self->two_sided || self->win == 0 || self->win == 1;
}

/* Refuses, saying why, unless both sides have checkers and are home. @error may be NULL. */
gboolean zary_race_check (const ZaryPosition *position, GError **error);

/* Whether few enough checkers are left for the two-sided solver. */
gboolean zary_race_is_small (const ZaryPosition *position);

/* Refuses as zary_race_check does. Can take a second; @work may be NULL. */
gboolean zary_race_solve (ZaryRace *self, const ZaryPosition *position, ZaryWork *work,
                          GError **error);
