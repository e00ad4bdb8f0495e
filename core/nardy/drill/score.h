/* What the drill keeps between runs, in zary/drill.ini under the user's state folder. */
#pragma once

#include "core/nardy/drill/drill.h"

typedef struct {
  int asked, right;
  int streak, best_streak; /* right answers in a row */
} ZaryDrillTally;

typedef struct {
  ZaryDrillCard card; /* the question to go on with */
  ZaryDrillTally tallies[ZARY_N_DRILL_KINDS][ZARY_N_DRILL_LEVELS];
} ZaryDrillScore;

/* What is missing or cannot be read starts afresh. */
ZaryDrillScore zary_drill_score_load (void);
gboolean zary_drill_score_save (const ZaryDrillScore *self, GError **error);

/* The tally of the kind and level of the card. Borrowed from @self. */
ZaryDrillTally *zary_drill_score_get_tally (ZaryDrillScore *self);
/* Counts an answer to the card and moves to the next, so that none is counted twice. */
void zary_drill_score_record (ZaryDrillScore *self, gboolean is_right);
/* Moves to the next card without counting this one. */
void zary_drill_score_skip (ZaryDrillScore *self);
