#include "core/dice/words/conditions.h"

#include <glib/gi18n-lib.h>

#include "core/dice/words/runs.h"
#include "core/number/exact.h"
#include "core/number/format.h"

const char *zary_dice_describe_relation (ZaryRelation relation)
{
  static const char *const names[] = {
    [ZARY_RELATION_EXACTLY] = N_ ("Exactly"),     [ZARY_RELATION_AT_LEAST] = N_ ("At least"),
    [ZARY_RELATION_AT_MOST] = N_ ("At most"),     [ZARY_RELATION_MORE_THAN] = N_ ("More than"),
    [ZARY_RELATION_LESS_THAN] = N_ ("Less than"), [ZARY_RELATION_BETWEEN] = N_ ("Between"),
    [ZARY_RELATION_ONE_OF] = N_ ("One of"),
  };
  return _ (names[relation]);
}

char *zary_dice_describe_comparison (ZaryRelation relation, const char *other)
{
  switch (relation) {
  case ZARY_RELATION_EXACTLY:
    return g_strdup_printf (_ ("exactly %s"), other);
  case ZARY_RELATION_AT_LEAST:
    return g_strdup_printf (_ ("at least %s"), other);
  case ZARY_RELATION_AT_MOST:
    return g_strdup_printf (_ ("at most %s"), other);
  case ZARY_RELATION_MORE_THAN:
    return g_strdup_printf (_ ("more than %s"), other);
  case ZARY_RELATION_LESS_THAN:
    return g_strdup_printf (_ ("less than %s"), other);
  case ZARY_RELATION_BETWEEN:
  case ZARY_RELATION_ONE_OF:
    return g_strdup (other);
  }
  g_assert_not_reached ();
}

char *zary_dice_describe_long_test (ZaryDiceTest test, mpz_srcptr target, mpz_srcptr end)
{
  if (test.relation == ZARY_RELATION_ONE_OF)
    return zary_runs_describe_ranges ((gconstpointer) test.set->data, test.set->len, ZARY_RUNS_OR);
  g_autofree char *number = zary_format_count (target, ZARY_LENGTH_SHORT);
  if (test.relation != ZARY_RELATION_BETWEEN)
    return zary_dice_describe_comparison (test.relation, number);
  g_autofree char *last = zary_format_count (end, ZARY_LENGTH_SHORT);
  return mpz_cmp (target, end) == 0
             ? zary_dice_describe_comparison (ZARY_RELATION_EXACTLY, number)
             : g_strdup_printf (C_ ("range of totals", "%s to %s"), number, last);
}

char *zary_dice_describe_test (ZaryDiceTest test)
{
  g_auto (ZaryInt) value;
  mpz_init_set_si (value, test.value);
  g_auto (ZaryInt) last;
  mpz_init_set_si (last, test.last);
  return zary_dice_describe_long_test (test, value, last);
}
