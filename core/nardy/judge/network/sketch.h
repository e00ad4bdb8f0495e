/* A board as the network sees it: between two turns, with each side in its own numbering. The
 * first layer has a row for the k-th checker of a side on a place, so a move changes two rows. */
#pragma once

#include "core/nardy/judge/network/layer.h"
#include "core/nardy/moves/mover.h"

enum {
  ZARY_N_LEVELS = 6, /* the checkers higher in a stack share the last row */
  ZARY_N_CHECKER_ROWS = 2 * ZARY_N_PLACES * ZARY_N_LEVELS,
  ZARY_SKETCH_PLACES = 32, /* a whole vector */
};

/* Each has a network of its own. */
typedef enum {
  ZARY_PHASE_CONTACT,
  ZARY_PHASE_FEW, /* contact after both sides have borne off: rare in games, usual in set-ups */
  ZARY_PHASE_RACE,
  ZARY_N_PHASES,
} ZaryPhase;

typedef struct {
  guint8 checkers[ZARY_SKETCH_PLACES];
  ZaryPlaces above[ZARY_N_LEVELS]; /* the places with more than 0, 1, 2... checkers */
} ZarySketchSide;

typedef struct {
  ZaryVariant variant;
  ZarySketchSide moved; /* the side whose chances the network gives */
  ZarySketchSide next;
} ZarySketch;

/* The board after a turn of @moved. @rows gets its checkers and the constant input. */
ZarySketch zary_sketch_of (const ZaryPosition *position, ZarySide moved, ZaryTerms *rows);

/* The rows that the play from @before to @after adds to @self and takes from it. */
void zary_sketch_list_changes (const ZarySketch *self, ZaryOutcome before, ZaryOutcome after,
                               ZaryTerms *changes);
void zary_sketch_apply (ZarySketch *self, const ZaryTerms *changes);

/* 0 once all are borne off. */
static inline int zary_sketch_side_get_rear (const ZarySketchSide *self)
{
  return zary_places_highest (self->above[0] | 1);
}

ZaryPhase zary_sketch_get_phase (const ZarySketch *self);
/* The most points that @loser, a side of @self, can still lose. */
int zary_sketch_get_stake (const ZarySketch *self, const ZarySketchSide *loser);
