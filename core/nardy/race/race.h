/* The bear-off race, in either variant, once both sides are home. */
#pragma once

#include "core/base/work.h"
#include "core/nardy/board/position.h"

enum {
  ZARY_RACE_MAX_TWO_SIDED = 8, /* checkers a side */
  ZARY_RACE_MAX_ROLLS = 32,    /* more than any bear-off can take */
};

/* One side's bear-off when it plays for the fewest rolls on average. */
typedef struct {
  double mean_rolls;
  double wasted_pips;                 /* the pips that it rolls on average, less its pip count */
  double chance[ZARY_RACE_MAX_ROLLS]; /* of needing exactly that many rolls */
} ZaryBearoff;

typedef struct {
  ZaryBearoff sides[2]; /* by ZarySide */
  double win;           /* of the player on roll; 0 or 1 only when exactly so */
  gboolean two_sided;   /* otherwise "win" is an estimate */
} ZaryRace;

/* Refuses, saying why, unless both sides have checkers and are home. @error may be NULL. */
gboolean zary_race_check (const ZaryPosition *position, GError **error);

/* Refuses the same. Can take a second; @work may be NULL. */
gboolean zary_race_solve (ZaryRace *self, const ZaryPosition *position, ZaryWork *work,
                          GError **error);
