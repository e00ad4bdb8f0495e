/* Bearing off in the fewest rolls on average. Each position remembers where one to four moves of
 * each die best lead, so a whole roll is one move and a look-up, and plays are never listed. */
#include "core/nardy/race/one-sided.h"

#include <math.h>

#include "core/base/vector.h"
#include "core/nardy/moves/route.h"
#include "core/nardy/race/bearoff.h"

enum {
  NODES_PER_REPORT = 1024,
};

typedef struct {
  ZaryBearoffIndex after[ZARY_N_FACES][ZARY_MAX_STEPS]; /* by die, then by moves less one */
} BestMoves;

/* Each by node. Zero is right for the empty board in all but its chances. */
typedef struct {
  double *mean; /* as in "results", but close together for the search */
  BestMoves *best;
  ZaryBearoff *results;
} Tables;

ZARY_INLINE ZaryBearoffIndex better (const Tables *tables, ZaryBearoffIndex a, ZaryBearoffIndex b)
{
  return tables->mean[b] < tables->mean[a] ? b : a;
}

/* The best end of one of @moves followed by @n_more moves of @die. */
ZARY_INLINE ZaryBearoffIndex best_end (const Tables *tables, const ZaryBearoffMoves *moves, int die,
                                       int n_more)
{
  ZaryBearoffIndex best = 0;

  for (int i = 0; i < moves->count; i++) {
    ZaryBearoffIndex end = moves->to[i];
    if (n_more > 0)
      end = tables->best[end].after[die - 1][n_more - 1];
    best = i == 0 ? end : better (tables, best, end);
  }
  return best;
}

ZARY_INLINE ZaryBearoffIndex best_play (const Tables *tables, const ZaryBearoffNode *node,
                                        guint index, ZaryRoll roll)
{
  if (zary_roll_is_double (roll))
    return tables->best[index].after[roll.high - 1][ZARY_MAX_STEPS - 1];
  return better (tables, best_end (tables, &node->by_die[roll.high - 1], roll.low, 1),
                 best_end (tables, &node->by_die[roll.low - 1], roll.high, 1));
}

ZARY_VECTORIZED static void solve_node (const Tables *tables, const ZaryBearoffNode *node,
                                        guint index)
{
  double mean = 0;
  double after[ZARY_RACE_MAX_ROLLS] = { 0 };

  for (int die = 1; die <= ZARY_N_FACES; die++)
    for (int n_more = 0; n_more < ZARY_MAX_STEPS; n_more++)
      tables->best[index].after[die - 1][n_more] =
          best_end (tables, &node->by_die[die - 1], die, n_more);

  for (int i = 0; i < ZARY_N_ROLLS; i++) {
    ZaryRoll roll = zary_roll_at (i);
    ZaryBearoffIndex end = best_play (tables, node, index, roll);
    double cells = zary_roll_get_cells (roll);

    mean += cells * tables->mean[end];
    for (int rolls = 0; rolls < ZARY_RACE_MAX_ROLLS; rolls++)
      after[rolls] += cells * tables->results[end].chance[rolls];
  }

  g_assert (after[ZARY_RACE_MAX_ROLLS - 1] == 0);
  tables->mean[index] = tables->results[index].mean_rolls = 1 + mean / ZARY_N_CELLS;
  tables->results[index].wasted_pips =
      tables->mean[index] * ZARY_NOMINAL_TOTAL_PIPS / ZARY_N_CELLS - node->pips;
  for (int rolls = 1; rolls < ZARY_RACE_MAX_ROLLS; rolls++)
    tables->results[index].chance[rolls] = after[rolls - 1] / ZARY_N_CELLS;
}

ZaryBearoff *zary_bearoff_solve_one_sided (const GArray *graph, ZaryWork *work, GError **error)
{
  g_autofree double *mean = g_new0 (double, graph->len);
  g_autofree BestMoves *best = g_new0 (BestMoves, graph->len);
  g_autofree ZaryBearoff *results = g_new0 (ZaryBearoff, graph->len);
  const Tables tables = { mean, best, results };

  results[0].chance[0] = 1;
  for (guint index = 1; index < graph->len; index++) {
    if (index % NODES_PER_REPORT == 1 && !zary_work_step (work, 0, error))
      return NULL;
    solve_node (&tables, &g_array_index (graph, ZaryBearoffNode, index), index);
  }
  return g_steal_pointer (&results);
}

typedef struct {
  ZaryBearoff *results;
  ZaryBearoffIndex by_rank[ZARY_N_BEAROFFS];
} Library;

static gpointer solve_all (gpointer data)
{
  const ZaryPosition slowest = { .checkers[ZARY_SIDE_ME][ZARY_N_HOME_POINTS] = ZARY_N_CHECKERS };
  g_autoptr (GArray) graph = zary_bearoff_graph_new (&slowest, ZARY_SIDE_ME);
  Library *library = g_new (Library, 1);

  library->results = zary_bearoff_solve_one_sided (graph, NULL, NULL);
  for (guint index = 0; index < graph->len; index++)
    library
        ->by_rank[zary_bearoff_get_rank (g_array_index (graph, ZaryBearoffNode, index).checkers)] =
        (ZaryBearoffIndex) index;
  return library;
}

const ZaryBearoff *zary_bearoff_look_up (const ZaryPosition *position, ZarySide side)
{
  static GOnce once = G_ONCE_INIT;
  const Library *library = g_once (&once, solve_all, NULL);

  return &library->results[library->by_rank[zary_bearoff_get_rank (
      zary_bearoff_pack (position, side))]];
}

double zary_bearoff_estimate_win (const ZaryBearoff *first, const ZaryBearoff *second)
{
  double win = 0;
  double loss = 0;

  for (int first_rolls = 0; first_rolls < ZARY_RACE_MAX_ROLLS; first_rolls++)
    for (int second_rolls = 0; second_rolls < ZARY_RACE_MAX_ROLLS; second_rolls++) {
      double chance = first->chance[first_rolls] * second->chance[second_rolls];
      if (first_rolls <= second_rolls)
        win += chance;
      else
        loss += chance;
    }

  /* A loss too unlikely to show in a double must not turn the win into a certainty. */
  return loss == 0 ? 1 : MIN (win, nextafter (1, 0));
}
