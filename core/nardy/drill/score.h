/* What the drill keeps between runs. */
#pragma once

#include "core/base/fields.h"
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
ZaryDrillScore zary_drill_score_read (const ZaryFields *fields);
/* "kind", "level" and "seed", then "hits easy asked" and so on. */
void zary_drill_score_write (const ZaryDrillScore *self, ZaryFields *fields);
/* Takes each tally of @other that has more answers. */
void zary_drill_score_merge (ZaryDrillScore *self, const ZaryDrillScore *other);

/* The tally of the kind and level of the card. Borrowed from @self. */
ZaryDrillTally *zary_drill_score_get_tally (ZaryDrillScore *self);
/* Counts an answer to the card and moves to the next, so that none is counted twice. */
void zary_drill_score_record (ZaryDrillScore *self, gboolean is_right);
/* Moves to the next card without counting this one. */
void zary_drill_score_skip (ZaryDrillScore *self);
