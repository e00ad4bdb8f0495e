#include "core/dice/tree/relation.h"

static const char *const ids[ZARY_RELATION_COUNT] = {
  [ZARY_RELATION_EXACTLY] = "eq",   [ZARY_RELATION_AT_LEAST] = "ge",
  [ZARY_RELATION_AT_MOST] = "le",   [ZARY_RELATION_MORE_THAN] = "gt",
  [ZARY_RELATION_LESS_THAN] = "lt",
};

const char *zary_relation_get_id (ZaryRelation relation)
{
  return ids[relation];
}

gboolean zary_relation_from_id (const char *id, ZaryRelation *relation)
{
  for (guint i = 0; i < ZARY_RELATION_COUNT; i++) {
    if (g_str_equal (id, ids[i])) {
      *relation = (ZaryRelation) i;
      return TRUE;
    }
  }
  return FALSE;
}

gboolean zary_dice_test_passes (ZaryDiceTest test, gint64 number)
{
  switch (test.relation) {
  case ZARY_RELATION_EXACTLY:
    return number == test.value;
  case ZARY_RELATION_AT_LEAST:
    return number >= test.value;
  case ZARY_RELATION_AT_MOST:
    return number <= test.value;
  case ZARY_RELATION_MORE_THAN:
    return number > test.value;
  case ZARY_RELATION_LESS_THAN:
    return number < test.value;
  }
  g_assert_not_reached ();
}
