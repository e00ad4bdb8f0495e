#include "core/dice/tree/evaluate.h"

gint64 zary_gcd (gint64 a, gint64 b)
{
  while (b != 0) {
    gint64 rest = a % b;
    a = b;
    b = rest;
  }
  return ABS (a);
}

static ZaryFraction whole (gint64 number)
{
  return (ZaryFraction){ number, 1 };
}

static ZaryFraction reduce (gint64 numerator, gint64 denominator)
{
  if (denominator == 1)
    return whole (numerator);
  gint64 divisor = zary_gcd (numerator, denominator) * (denominator < 0 ? -1 : 1);
  g_assert (divisor != 0);
  return (ZaryFraction){ numerator / divisor, denominator / divisor };
}

static gint64 divide_down (gint64 numerator, gint64 denominator)
{
  return numerator / denominator - (numerator % denominator < 0);
}

ZaryFraction zary_dice_node_operate (const ZaryDiceNode *node, ZaryFraction a, ZaryFraction b)
{
  gint64 left = a.numerator * b.denominator;
  gint64 right = b.numerator * a.denominator;
  switch (node->kind) {
  case ZARY_DICE_NODE_TEST:
    return whole (zary_dice_test_passes (node->test, left - right));
  case ZARY_DICE_NODE_MULTIPLE:
    return reduce (a.numerator * node->number, a.denominator);
  case ZARY_DICE_NODE_SUM:
    return reduce (left + right, a.denominator * b.denominator);
  case ZARY_DICE_NODE_MAX:
    return left >= right ? a : b;
  case ZARY_DICE_NODE_MIN:
    return left <= right ? a : b;
  case ZARY_DICE_NODE_PRODUCT:
    return reduce (a.numerator * b.numerator, a.denominator * b.denominator);
  case ZARY_DICE_NODE_QUOTIENT:
    return reduce (left, right);
  case ZARY_DICE_NODE_FLOOR:
    return whole (divide_down (a.numerator, a.denominator));
  case ZARY_DICE_NODE_CEIL:
    return whole (-divide_down (-a.numerator, a.denominator));
  case ZARY_DICE_NODE_ROUND:
    return whole (divide_down (2 * a.numerator + a.denominator, 2 * a.denominator));
  case ZARY_DICE_NODE_ABS:
    return (ZaryFraction){ ABS (a.numerator), a.denominator };
  case ZARY_DICE_NODE_NUMBER:
  case ZARY_DICE_NODE_POOL:
  case ZARY_DICE_NODE_LET:
  case ZARY_DICE_NODE_NAME:
  case ZARY_DICE_NODE_CALL:
  case ZARY_DICE_NODE_IF:
    break;
  }
  g_assert_not_reached ();
}

static ZaryFraction evaluate_child (const ZaryDiceNode *node, guint index, ZaryEvaluator *evaluator)
{
  return zary_dice_node_evaluate (zary_dice_node_get_child (node, index), evaluator);
}

static ZaryFraction evaluate_in_turn (const ZaryDiceNode *node, ZaryEvaluator *evaluator)
{
  ZaryFraction result = evaluate_child (node, 0, evaluator);
  for (guint i = 1; i < node->children->len; i++) {
    ZaryFraction next = evaluate_child (node, i, evaluator);
    if (node->kind == ZARY_DICE_NODE_QUOTIENT && next.numerator == 0) {
      if (evaluator->zero_divisor == NULL)
        evaluator->zero_divisor = zary_dice_node_get_child (node, i);
      return next;
    }
    result = zary_dice_node_operate (node, result, next);
  }
  return result;
}

ZaryFraction zary_dice_node_evaluate (const ZaryDiceNode *node, ZaryEvaluator *evaluator)
{
  switch (node->kind) {
  case ZARY_DICE_NODE_NUMBER:
    return whole (node->number);
  case ZARY_DICE_NODE_POOL:
  case ZARY_DICE_NODE_LET:
  case ZARY_DICE_NODE_NAME:
  case ZARY_DICE_NODE_CALL:
    g_assert (evaluator->look_up != NULL);
    return whole (evaluator->look_up (node, evaluator->data));
  case ZARY_DICE_NODE_IF:
    return evaluate_child (node, evaluate_child (node, 0, evaluator).numerator != 0 ? 1 : 2,
                           evaluator);
  case ZARY_DICE_NODE_TEST:
  case ZARY_DICE_NODE_SUM:
  case ZARY_DICE_NODE_MAX:
  case ZARY_DICE_NODE_MIN:
  case ZARY_DICE_NODE_PRODUCT:
  case ZARY_DICE_NODE_QUOTIENT:
    return evaluate_in_turn (node, evaluator);
  case ZARY_DICE_NODE_MULTIPLE:
  case ZARY_DICE_NODE_FLOOR:
  case ZARY_DICE_NODE_CEIL:
  case ZARY_DICE_NODE_ROUND:
  case ZARY_DICE_NODE_ABS:
    return zary_dice_node_operate (node, evaluate_child (node, 0, evaluator), whole (0));
  }
  g_assert_not_reached ();
}
