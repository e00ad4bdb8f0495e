/* What an expression wants to know of a pool, worked out as the dice are met from the highest face
 * down, with only a few numbers carried along. */
#pragma once

#include "core/dice/count/tally/shape.h"
#include "core/dice/count/tally/tuples.h"
#include "core/dice/tree/pool.h"

typedef enum {
  ZARY_FEATURE_TOTAL,
  ZARY_FEATURE_COUNT,
  ZARY_FEATURE_HIGHEST,
  ZARY_FEATURE_LOWEST,
  ZARY_FEATURE_NTH,
  ZARY_FEATURE_MATCH,
  ZARY_FEATURE_SETS,
  ZARY_FEATURE_STRAIGHT,
  ZARY_FEATURE_TOP_COPIES, /* how many dice show the highest face of those kept */
  ZARY_FEATURE_BOTTOM_COPIES,
  ZARY_FEATURE_DICE, /* all of them, for a function whose argument is not known yet */
} ZaryFeatureKind;

typedef struct {
  ZaryFeatureKind kind;
  ZaryDiceTest argument; /* only COUNT uses the relation */
} ZaryFeature;

/* The kept dice that show one face; at least one. */
typedef struct {
  gint64 face, dice;
  gint64 above, below; /* how many kept dice are higher and lower */
  gint64 run;          /* the consecutive faces down to this one */
} ZaryFaceGroup;

/* The value of @self after @group, where it was @value before. It starts at 0. @lists, of width 3,
 * holds the values of DICE. */
gint64 zary_feature_advance (ZaryFeature self, gint64 value, const ZaryFaceGroup *group,
                             const ZaryPool *pool, ZaryTuples *lists);
/* The dice behind a @value of DICE: a new array of gint64, from the highest down. */
GArray *zary_feature_list_dice (const ZaryTuples *lists, gint64 value);

/* How many of the highest dice have to be counted off for it; 0 if their places do not matter. */
gint64 zary_feature_get_places (ZaryFeature self);
/* At most how many states it can be in, after @placed of @kept dice like @die. */
double zary_feature_estimate_states (ZaryFeature self, const ZaryPool *pool, const ZaryShape *die,
                                     double placed, double kept);
