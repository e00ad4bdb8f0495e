/* The arithmetic of one roll, once its dice are known. */
#pragma once

#include "core/dice/tree/node.h"

/* In lowest terms, with a positive denominator. */
typedef struct {
  gint64 numerator, denominator;
} ZaryFraction;

/* Never negative. */
gint64 zary_gcd (gint64 a, gint64 b);

/* One step of an operation: on its only operand @a, or on the result so far and the next operand.
 * A divisor is not 0. */
ZaryFraction zary_dice_node_operate (const ZaryDiceNode *node, ZaryFraction a, ZaryFraction b);

typedef struct {
  /* The value of a POOL, LET, NAME or CALL. Asked in the order written, and not in a branch that is
   * not taken. */
  gint64 (*look_up) (const ZaryDiceNode *node, gpointer data);
  gpointer data;
  const ZaryDiceNode *zero_divisor; /* the first that was met; its quotient is taken for 0 */
} ZaryEvaluator;

ZaryFraction zary_dice_node_evaluate (const ZaryDiceNode *node, ZaryEvaluator *evaluator);
