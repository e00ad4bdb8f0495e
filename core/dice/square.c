#include "core/dice/square.h"

#include <glib/gi18n-lib.h>

#include "core/base/error.h"
#include "core/dice/tree/rolling.h"

typedef struct {
  const ZaryDiceNode *pools[2]; /* of the first and the second die; perhaps the same */
  gint64 faces[2];
  guint thrown; /* of one pool that holds both */
} Pair;

static void show_face (const ZaryDiceNode *node, GArray *dice, gpointer data)
{
  Pair *pair = data;
  guint die = pair->pools[0] == pair->pools[1] ? pair->thrown++ : node == pair->pools[1];
  g_array_append_vals (dice, &(ZaryRolledDie){ pair->faces[die] }, 1);
}

static gboolean find_two_dice (const ZaryDiceNode *tree, Pair *pair)
{
  g_autoptr (GPtrArray) pools = zary_dice_node_list (tree, ZARY_DICE_NODE_POOL);
  guint found = 0;
  for (guint i = 0; i < pools->len; i++) {
    const ZaryDiceNode *node = g_ptr_array_index (pools, i);
    const ZaryPool *pool = node->pool;
    if (pool->die == ZARY_DIE_MEMBERS)
      continue;
    if (found + pool->count > 2 || !zary_pool_has_plain_dice (pool) ||
        pool->faces->len > ZARY_SQUARE_MAX_FACES)
      return FALSE;
    for (guint die = 0; die < pool->count; die++)
      pair->pools[found++] = node;
  }
  return found == 2;
}

gboolean zary_square_init (ZarySquare *self, const ZaryDiceEntry *entry, GError **error)
{
  const ZaryDiceNode *tree = zary_dice_expr_get_tree (entry->expr);
  Pair pair = { 0 };
  if (!find_two_dice (tree, &pair))
    return zary_refuse (error,
                        _ ("The outcome square needs exactly two plain dice of up to %d faces, "
                           "such as “2d6” or “d8+d6”."),
                        ZARY_SQUARE_MAX_FACES);

  g_autoptr (ZaryRolling) rolling = zary_rolling_new (show_face, &pair);
  *self = (ZarySquare){ .rows = pair.pools[0]->pool->faces->len,
                        .columns = pair.pools[1]->pool->faces->len };
  for (guint row = 0; row < self->rows; row++) {
    for (guint column = 0; column < self->columns; column++) {
      pair = (Pair){ { pair.pools[0], pair.pools[1] }, { row + 1, column + 1 } };
      ZarySquareCell *cell = &self->cells[row][column];
      cell->total = zary_rolling_roll (rolling, tree);
      cell->favourable =
          entry->chance != NULL && zary_dice_test_passes (entry->chance->test, cell->total);
      self->favourable += cell->favourable;
    }
  }
  return TRUE;
}
