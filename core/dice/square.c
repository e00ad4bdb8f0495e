#include "core/dice/square.h"

#include <glib/gi18n-lib.h>

#include "core/base/error.h"
#include "core/dice/tree/node.h"

typedef struct {
  ZaryRolledDie dice[2];
  guint used;
} Roll;

static gint64 total_pool (const ZaryPool *pool, gpointer data)
{
  Roll *roll = data;
  ZaryRolledDie *dice = &roll->dice[roll->used];
  roll->used += pool->count;
  return zary_pool_total (pool, dice, pool->count);
}

static gboolean find_two_dice (const ZaryDiceNode *tree, guint faces[2])
{
  g_autoptr (GPtrArray) pools = zary_dice_node_list_pools (tree);
  guint found = 0;
  for (guint i = 0; i < pools->len; i++) {
    const ZaryPool *pool = g_ptr_array_index (pools, i);
    if (found + pool->count > 2 || !zary_pool_has_plain_dice (pool) ||
        pool->faces->len > ZARY_SQUARE_MAX_FACES)
      return FALSE;
    for (guint die = 0; die < pool->count; die++)
      faces[found++] = pool->faces->len;
  }
  return found == 2;
}

gboolean zary_square_init (ZarySquare *self, const ZaryDiceEntry *entry, GError **error)
{
  const ZaryDiceNode *tree = zary_dice_expr_get_tree (entry->expr);
  guint faces[2] = { 0 };
  if (!find_two_dice (tree, faces))
    return zary_refuse (error,
                        _ ("The outcome square needs exactly two plain dice of up to %d faces, "
                           "such as “2d6” or “d8+d6”."),
                        ZARY_SQUARE_MAX_FACES);

  *self = (ZarySquare){ .rows = faces[0], .columns = faces[1] };
  for (guint row = 0; row < self->rows; row++) {
    for (guint column = 0; column < self->columns; column++) {
      Roll roll = { { { row + 1 }, { column + 1 } } };
      ZarySquareCell *cell = &self->cells[row][column];
      cell->total = zary_dice_node_evaluate (tree, total_pool, &roll);
      cell->favourable =
          entry->chance != NULL && zary_dice_test_passes (entry->chance->test, cell->total);
      self->favourable += cell->favourable;
    }
  }
  return TRUE;
}
