#include "core/nardy/race/bearoff.h"

#include "core/nardy/moves/mover.h"

/* No opponent is near, so every point is open. */
static const ZaryMover alone = { .open = ZARY_ALL_POINTS };

static int count_on (guint32 checkers, int point)
{
  return (int) (checkers >> (4 * (point - 1))) & 0xF;
}

static ZaryState unpack (guint32 checkers)
{
  ZaryState state = { .outcome.low = (guint64) checkers << 4 };
  for (int point = 1; point <= ZARY_N_HOME_POINTS; point++)
    state.occupied |= (ZaryPlaces) (count_on (checkers, point) > 0) << point;
  return state;
}

static guint32 move (ZaryState state, int from, int die)
{
  return (guint32) (zary_mover_step (&alone, state, from, die).outcome.low >> 4);
}

/* The running totals from the 6-point down, each raised by its place, are a set of six numbers
 * below 21, and such sets are numbered by a sum of binomial coefficients. */
guint zary_bearoff_get_rank (guint32 checkers)
{
  guint rank = 0;
  guint total = 0;

#pragma GCC unroll 6
  for (guint size = 1; size <= ZARY_N_HOME_POINTS; size++) {
    guint product = 1;
    guint factorial = 1;

    total += (guint) count_on (checkers, (int) (ZARY_N_HOME_POINTS + 1 - size));
#pragma GCC unroll 6
    for (guint i = 0; i < size; i++) {
      product *= total + i;
      factorial *= i + 1;
    }
    rank += product / factorial;
  }
  return rank;
}

/* Single pips reach every position that larger moves do, and searching breadth first meets them in
 * order of pips, from the most down. @met gets each one's place in that order, by its rank. */
static GArray *find_nodes (ZaryBearoffNode root, ZaryBearoffIndex *met)
{
  GArray *found = g_array_new (FALSE, FALSE, sizeof (ZaryBearoffNode));

  g_array_append_val (found, root);
  for (guint i = 0; i < found->len; i++) {
    ZaryBearoffNode node = g_array_index (found, ZaryBearoffNode, i);
    ZaryState state = unpack (node.checkers);

    for (ZaryPlaces left = state.occupied; left != 0; left &= left - 1) {
      ZaryBearoffNode next = { move (state, zary_places_lowest (left), 1), node.pips - 1 };
      ZaryBearoffIndex *place = &met[zary_bearoff_get_rank (next.checkers)];
      if (*place > 0)
        continue;
      *place = (ZaryBearoffIndex) found->len;
      g_array_append_val (found, next);
    }
  }
  return found;
}

static void link_node (ZaryBearoffNode *node, const ZaryBearoffIndex *met, guint last)
{
  ZaryState state = unpack (node->checkers);

  for (int die = 1; die <= ZARY_N_FACES; die++) {
    ZaryBearoffMoves *moves = &node->by_die[die - 1];
    ZaryPlaces sources = zary_mover_get_sources (&alone, state, die);

    if (sources == 0)
      moves->to[moves->count++] = 0;
    for (; sources != 0; sources &= sources - 1) {
      guint32 next = move (state, zary_places_lowest (sources), die);
      moves->to[moves->count++] = (ZaryBearoffIndex) (last - met[zary_bearoff_get_rank (next)]);
    }
  }
}

guint32 zary_bearoff_pack (const ZaryPosition *position, ZarySide side)
{
  guint32 checkers = 0;
  for (int point = 1; point <= ZARY_N_HOME_POINTS; point++) {
    guint32 count = position->checkers[side][zary_place_for_side (position->variant, side, point)];
    checkers |= count << (4 * (point - 1));
  }
  return checkers;
}

GArray *zary_bearoff_graph_new (const ZaryPosition *position, ZarySide side)
{
  const ZaryBearoffNode root = { zary_bearoff_pack (position, side),
                                 zary_position_get_pips (position, side) };
  g_autofree ZaryBearoffIndex *met = g_new0 (ZaryBearoffIndex, ZARY_N_BEAROFFS);
  g_autoptr (GArray) found = find_nodes (root, met);
  GArray *graph = g_array_sized_new (FALSE, FALSE, sizeof (ZaryBearoffNode), found->len);
  guint last = found->len - 1;

  for (guint i = 0; i <= last; i++) {
    ZaryBearoffNode node = g_array_index (found, ZaryBearoffNode, last - i);
    link_node (&node, met, last);
    g_array_append_val (graph, node);
  }
  return graph;
}

guint zary_bearoff_graph_find (const GArray *graph, const ZaryPosition *position, ZarySide side)
{
  const guint32 checkers = zary_bearoff_pack (position, side);
  guint index = graph->len - 1;

  /* What is looked for is mostly a move or two from the top. */
  while (index > 0 && g_array_index (graph, ZaryBearoffNode, index).checkers != checkers)
    index--;
  g_assert (g_array_index (graph, ZaryBearoffNode, index).checkers == checkers);
  return index;
}
