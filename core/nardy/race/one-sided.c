/* Bearing off in the fewest rolls on average. Each position remembers where one to four moves of
 * each die best lead, so a whole roll is one move and a look-up, and plays are never listed. */
#include "core/nardy/race/one-sided.h"

#include "core/nardy/moves/route.h"
#include "core/nardy/race/bearoff.h"

enum {
  NODES_PER_REPORT = 1024,
};

typedef struct {
  ZaryBearoffIndex after[ZARY_N_FACES][ZARY_MAX_STEPS]; /* by die, then by moves less one */
} BestMoves;

typedef struct {
  double of[ZARY_RACE_MAX_ROLLS];
} Chances;

/* Each by node. Zero is right for the empty board in all but its chances. */
typedef struct {
  double *mean;
  BestMoves *best;
  Chances *chances;
} Tables;

static ZaryBearoffIndex better (const Tables *tables, ZaryBearoffIndex a, ZaryBearoffIndex b)
{
  return tables->mean[b] < tables->mean[a] ? b : a;
}

/* The best end of one of @moves followed by @n_more moves of @die. */
static ZaryBearoffIndex best_end (const Tables *tables, const ZaryBearoffMoves *moves, int die,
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

static ZaryBearoffIndex best_play (const Tables *tables, const ZaryBearoffNode *node, guint index,
                                   ZaryRoll roll)
{
  if (zary_roll_is_double (roll))
    return tables->best[index].after[roll.high - 1][ZARY_MAX_STEPS - 1];
  return better (tables, best_end (tables, &node->by_die[roll.high - 1], roll.low, 1),
                 best_end (tables, &node->by_die[roll.low - 1], roll.high, 1));
}

static void solve_node (const Tables *tables, const ZaryBearoffNode *node, guint index)
{
  double mean = 0;
  Chances after = { 0 };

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
      after.of[rolls] += cells * tables->chances[end].of[rolls];
  }

  g_assert (after.of[ZARY_RACE_MAX_ROLLS - 1] == 0);
  tables->mean[index] = 1 + mean / ZARY_N_CELLS;
  for (int rolls = 1; rolls < ZARY_RACE_MAX_ROLLS; rolls++)
    tables->chances[index].of[rolls] = after.of[rolls - 1] / ZARY_N_CELLS;
}

gboolean zary_bearoff_solve_one_sided (const GArray *graph, ZaryBearoff *result, ZaryWork *work,
                                       GError **error)
{
  g_autofree double *mean = g_new0 (double, graph->len);
  g_autofree BestMoves *best = g_new0 (BestMoves, graph->len);
  g_autofree Chances *chances = g_new0 (Chances, graph->len);
  const Tables tables = { mean, best, chances };
  guint root = graph->len - 1;

  chances[0].of[0] = 1;
  for (guint index = 1; index <= root; index++) {
    if (index % NODES_PER_REPORT == 1 && !zary_work_step (work, 0, error))
      return FALSE;
    solve_node (&tables, &g_array_index (graph, ZaryBearoffNode, index), index);
  }

  result->mean_rolls = mean[root];
  result->wasted_pips = mean[root] * ZARY_NOMINAL_TOTAL_PIPS / ZARY_N_CELLS -
                        g_array_index (graph, ZaryBearoffNode, root).pips;
  memcpy (result->chance, chances[root].of, sizeof result->chance);
  return TRUE;
}
