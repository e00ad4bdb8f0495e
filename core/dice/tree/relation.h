/* How one number is tested against another: a total against its target, or a face in "ro<3". */
#pragma once

#include <glib.h>

/* In the order in which a chooser lists them. */
typedef enum {
  ZARY_RELATION_EXACTLY,
  ZARY_RELATION_AT_LEAST,
  ZARY_RELATION_AT_MOST,
  ZARY_RELATION_MORE_THAN,
  ZARY_RELATION_LESS_THAN,
} ZaryRelation;

#define ZARY_RELATION_COUNT 5

/* "eq", "ge", "le", "gt" or "lt", as in saved files and on the command line. */
const char *zary_relation_get_id (ZaryRelation relation);
gboolean zary_relation_from_id (const char *id, ZaryRelation *relation);

typedef struct {
  ZaryRelation relation;
  gint64 value;
} ZaryDiceTest;

gboolean zary_dice_test_passes (ZaryDiceTest test, gint64 number);
