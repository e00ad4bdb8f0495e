/* How one number is tested against another: a total against its target, or a face in "ro<3". */
#pragma once

#include <glib.h>
#include <gmp.h>

/* In the order in which a chooser lists them. */
typedef enum {
  ZARY_RELATION_EXACTLY,
  ZARY_RELATION_AT_LEAST,
  ZARY_RELATION_AT_MOST,
  ZARY_RELATION_MORE_THAN,
  ZARY_RELATION_LESS_THAN,
  ZARY_RELATION_BETWEEN,
  ZARY_RELATION_ONE_OF,
} ZaryRelation;

/* The first so many compare with one number. */
#define ZARY_RELATION_COUNT 5

/* "eq", "ge", "le", "gt", "lt", "between" or "one-of", as in saved files and JSON. */
const char *zary_relation_get_id (ZaryRelation relation);
/* Knows all but the last, which only an expression can hold. */
gboolean zary_relation_from_id (const char *id, ZaryRelation *relation);

/* Both ends are included. */
typedef struct {
  gint64 from, to;
} ZaryDiceRange;

typedef struct {
  ZaryRelation relation;
  gint64 value;      /* of a band or a set, the lowest */
  gint64 last;       /* of a band or a set, the highest */
  const GArray *set; /* of ZaryDiceRange, rising and apart; borrowed from its expression */
} ZaryDiceTest;

gboolean zary_dice_test_passes (ZaryDiceTest test, gint64 number);
gboolean zary_dice_test_equal (ZaryDiceTest test, ZaryDiceTest other);

/* Far past any total, but safe to add one to. */
#define ZARY_DICE_NO_END (G_MAXINT64 / 2)

/* What passes, as ranges in rising order. Only a set has more than one. */
guint zary_dice_test_count_ranges (ZaryDiceTest test);
ZaryDiceRange zary_dice_test_get_range (ZaryDiceTest test, guint index);

/* A number of any size, brought to within one of ±ZARY_DICE_MAX_TOTAL: it passes the same totals.
 */
gint64 zary_dice_clamp_target (mpz_srcptr target);
