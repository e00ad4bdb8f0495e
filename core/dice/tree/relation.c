#include "core/dice/tree/relation.h"

#include "core/dice/tree/limits.h"

static const char *const ids[] = {
  [ZARY_RELATION_EXACTLY] = "eq",    [ZARY_RELATION_AT_LEAST] = "ge",
  [ZARY_RELATION_AT_MOST] = "le",    [ZARY_RELATION_MORE_THAN] = "gt",
  [ZARY_RELATION_LESS_THAN] = "lt",  [ZARY_RELATION_BETWEEN] = "between",
  [ZARY_RELATION_ONE_OF] = "one-of",
};

const char *zary_relation_get_id (ZaryRelation relation)
{
  return ids[relation];
}

gboolean zary_relation_from_id (const char *id, ZaryRelation *relation)
{
  for (guint i = 0; i <= ZARY_RELATION_BETWEEN; i++) {
    if (g_str_equal (id, ids[i])) {
      *relation = (ZaryRelation) i;
      return TRUE;
    }
  }
  return FALSE;
}

guint zary_dice_test_count_ranges (ZaryDiceTest test)
{
  return test.relation == ZARY_RELATION_ONE_OF ? test.set->len : 1;
}

ZaryDiceRange zary_dice_test_get_range (ZaryDiceTest test, guint index)
{
  switch (test.relation) {
  case ZARY_RELATION_EXACTLY:
    return (ZaryDiceRange){ test.value, test.value };
  case ZARY_RELATION_AT_LEAST:
    return (ZaryDiceRange){ test.value, ZARY_DICE_NO_END };
  case ZARY_RELATION_AT_MOST:
    return (ZaryDiceRange){ -ZARY_DICE_NO_END, test.value };
  case ZARY_RELATION_MORE_THAN:
    return (ZaryDiceRange){ test.value + 1, ZARY_DICE_NO_END };
  case ZARY_RELATION_LESS_THAN:
    return (ZaryDiceRange){ -ZARY_DICE_NO_END, test.value - 1 };
  case ZARY_RELATION_BETWEEN:
    return (ZaryDiceRange){ test.value, test.last };
  case ZARY_RELATION_ONE_OF:
    return g_array_index (test.set, ZaryDiceRange, index);
  }
  g_assert_not_reached ();
}

gboolean zary_dice_test_passes (ZaryDiceTest test, gint64 number)
{
  for (guint i = 0; i < zary_dice_test_count_ranges (test); i++) {
    ZaryDiceRange range = zary_dice_test_get_range (test, i);
    if (number <= range.to)
      return number >= range.from;
  }
  return FALSE;
}

gboolean zary_dice_test_equal (ZaryDiceTest test, ZaryDiceTest other)
{
  guint count = zary_dice_test_count_ranges (test);
  gboolean equal = test.relation == other.relation && count == zary_dice_test_count_ranges (other);
  for (guint i = 0; equal && i < count; i++) {
    ZaryDiceRange a = zary_dice_test_get_range (test, i);
    ZaryDiceRange b = zary_dice_test_get_range (other, i);
    equal = a.from == b.from && a.to == b.to;
  }
  return equal;
}

gint64 zary_dice_clamp_target (mpz_srcptr target)
{
  gint64 beyond = ZARY_DICE_MAX_TOTAL + 1;
  return mpz_cmpabs_ui (target, beyond) > 0 ? mpz_sgn (target) * beyond : mpz_get_si (target);
}
