#include "core/dice/count/methods/features.h"

#include <math.h>

/* The groups so far are a linked list, and equal lists share their index. */
typedef enum {
  LIST_REST,
  LIST_FACE,
  LIST_DICE,
} ListField;

gint64 zary_feature_advance (ZaryFeature self, gint64 value, const ZaryFaceGroup *group,
                             const ZaryPool *pool, ZaryTuples *lists)
{
  gint64 k = self.argument.value;
  switch (self.kind) {
  case ZARY_FEATURE_TOTAL:
    return value + group->dice * zary_pool_score (pool, group->face);
  case ZARY_FEATURE_COUNT:
    return value + group->dice * zary_dice_test_passes (self.argument, group->face);
  case ZARY_FEATURE_HIGHEST:
    return value + CLAMP (k - group->above, 0, group->dice) * group->face;
  case ZARY_FEATURE_LOWEST:
    return value + CLAMP (k - group->below, 0, group->dice) * group->face;
  case ZARY_FEATURE_NTH:
    return group->above < k && k <= group->above + group->dice ? group->face : value;
  case ZARY_FEATURE_MATCH:
    return MAX (value, group->dice);
  case ZARY_FEATURE_SETS:
    return value + (group->dice >= k);
  case ZARY_FEATURE_STRAIGHT:
    return MAX (value, group->run);
  case ZARY_FEATURE_TOP_COPIES:
    return group->above == 0 ? group->dice : value;
  case ZARY_FEATURE_BOTTOM_COPIES:
    return group->below == 0 ? group->dice : value;
  case ZARY_FEATURE_DICE:
    return 1 + (gint64) zary_tuples_add (
                   lists,
                   (gint64[]){
                       [LIST_REST] = value, [LIST_FACE] = group->face, [LIST_DICE] = group->dice });
  }
  g_assert_not_reached ();
}

GArray *zary_feature_list_dice (const ZaryTuples *lists, gint64 value)
{
  if (value == 0)
    return g_array_new (FALSE, FALSE, sizeof (gint64));
  const gint64 *list = zary_tuples_get (lists, value - 1);
  GArray *dice = zary_feature_list_dice (lists, list[LIST_REST]);
  for (gint64 i = 0; i < list[LIST_DICE]; i++)
    g_array_append_val (dice, list[LIST_FACE]);
  return dice;
}

gint64 zary_feature_get_places (ZaryFeature self)
{
  if (self.kind == ZARY_FEATURE_HIGHEST || self.kind == ZARY_FEATURE_NTH)
    return MAX (self.argument.value, 1);
  return self.kind == ZARY_FEATURE_TOP_COPIES;
}

static double estimate_sums (const ZaryShape *die, double dice)
{
  return dice <= 0 ? 1
                   : fmin (dice * (zary_shape_get_slots (die) - 1) + 1,
                           zary_multisets (die->length, dice));
}

double zary_feature_estimate_states (ZaryFeature self, const ZaryPool *pool, const ZaryShape *die,
                                     double placed, double kept)
{
  double k = (double) self.argument.value;
  double faces = fmin (placed, die->length);
  switch (self.kind) {
  case ZARY_FEATURE_TOTAL:
    return pool->counts_successes ? (1 + pool->counts_failures) * placed + 1
                                  : estimate_sums (die, placed);
  case ZARY_FEATURE_HIGHEST:
    return estimate_sums (die, fmin (k, placed));
  case ZARY_FEATURE_LOWEST:
    return estimate_sums (die, fmin (k, kept) - (kept - placed));
  case ZARY_FEATURE_NTH:
    return estimate_sums (die, placed >= k);
  case ZARY_FEATURE_COUNT:
  case ZARY_FEATURE_MATCH:
  case ZARY_FEATURE_TOP_COPIES:
    return placed + 1;
  case ZARY_FEATURE_BOTTOM_COPIES:
    return placed < kept ? 1 : placed + 1;
  case ZARY_FEATURE_SETS:
    return fmin (floor (placed / fmax (k, 1)), faces) + 1;
  case ZARY_FEATURE_STRAIGHT:
    return placed < kept ? (faces + 2) * (faces + 2) / 4 : faces + 1;
  case ZARY_FEATURE_DICE:
    return zary_multisets (die->length, placed);
  }
  g_assert_not_reached ();
}
