#include "core/dice/entry.h"

mpq_srcptr zary_dice_entry_get_figure (const ZaryDiceEntry *self)
{
  return self->chance != NULL ? self->chance->probability : zary_sums_get_stats (self->sums)->mean;
}

gboolean zary_dice_entry_has_outcomes (const ZaryDiceEntry *self)
{
  return zary_sums_get_stats (self->sums)->countable;
}

static gboolean counts_successes (const ZaryDiceNode *node, gboolean follows_names);

/* From @first on, apart from numbers. */
static gboolean children_count_successes (const ZaryDiceNode *node, guint first,
                                          gboolean follows_names)
{
  gboolean any = FALSE;
  for (guint i = first; i < node->children->len; i++) {
    const ZaryDiceNode *child = zary_dice_node_get_child (node, i);
    if (child->kind == ZARY_DICE_NODE_NUMBER)
      continue;
    if (!counts_successes (child, follows_names))
      return FALSE;
    any = TRUE;
  }
  return any;
}

/* Names are followed only one deep, since each may double the work. */
static gboolean counts_successes (const ZaryDiceNode *node, gboolean follows_names)
{
  switch (node->kind) {
  case ZARY_DICE_NODE_TEST:
    return TRUE;
  case ZARY_DICE_NODE_CALL:
    return node->function == ZARY_FUNCTION_COUNT;
  case ZARY_DICE_NODE_POOL:
    return node->pool->counts_successes ||
           (node->pool->die != ZARY_DIE_SIDES && children_count_successes (node, 1, follows_names));
  case ZARY_DICE_NODE_NAME:
    return follows_names && counts_successes (zary_dice_node_resolve (node), FALSE);
  case ZARY_DICE_NODE_MULTIPLE:
    return ABS (node->number) == 1 && children_count_successes (node, 0, follows_names);
  case ZARY_DICE_NODE_LET:
  case ZARY_DICE_NODE_IF:
    return children_count_successes (node, 1, follows_names);
  case ZARY_DICE_NODE_SUM:
  case ZARY_DICE_NODE_MAX:
  case ZARY_DICE_NODE_MIN:
  case ZARY_DICE_NODE_PRODUCT:
    return children_count_successes (node, 0, follows_names);
  case ZARY_DICE_NODE_NUMBER:
  case ZARY_DICE_NODE_QUOTIENT:
  case ZARY_DICE_NODE_FLOOR:
  case ZARY_DICE_NODE_CEIL:
  case ZARY_DICE_NODE_ROUND:
  case ZARY_DICE_NODE_ABS:
    return FALSE;
  }
  g_assert_not_reached ();
}

ZaryDiceUnit zary_dice_entry_get_unit (const ZaryDiceEntry *self)
{
  const ZaryDiceNode *body = zary_dice_node_get_body (zary_dice_expr_get_tree (self->expr));
  if (zary_dice_expr_is_opposed (self->expr))
    return ZARY_DICE_UNIT_DIFFERENCE;
  if (counts_successes (body, TRUE))
    return ZARY_DICE_UNIT_SUCCESSES;
  gboolean adds_faces = body->kind != ZARY_DICE_NODE_CALL ||
                        body->function == ZARY_FUNCTION_HIGHEST ||
                        body->function == ZARY_FUNCTION_LOWEST;
  return adds_faces ? ZARY_DICE_UNIT_TOTAL : ZARY_DICE_UNIT_RESULT;
}
