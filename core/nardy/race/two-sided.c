/* The winning chance when each side plays its best against the other's actual position.
 *
 * Whoever is on roll picks, for each roll, the play that leaves the other the least. That choice
 * runs over the same plays whatever the other's position, so it is made for several of those at
 * once, in lanes that the compiler turns into vector instructions. Unrolling those loops by half
 * keeps the vectors in registers; unrolling them fully would stop them being vectorised. */
#include "core/nardy/race/two-sided.h"

#include "core/nardy/race/bearoff.h"

enum {
  N_LANES = 8,
};

typedef struct {
  double of[N_LANES];
} Lanes;

/* Where each roll can lead from each node: the ends from starts[node * 21 + roll] to the next. */
typedef struct {
  guint *starts;
  GArray *ends; /* of ZaryBearoffIndex */
} Plays;

typedef struct {
  const GArray *mine;
  guint n_theirs;
  Plays my_plays, their_plays;
  /* Their chance when they are on roll: by block of their nodes, then by my node. */
  Lanes *their_wins;
  /* My chance when I am on roll, for the batch of my nodes in hand: by their node. */
  Lanes *my_wins;
} Solver;

static void add_end (GArray *ends, guint first, ZaryBearoffIndex end)
{
  for (guint i = first; i < ends->len; i++)
    if (g_array_index (ends, ZaryBearoffIndex, i) == end)
      return;
  g_array_append_val (ends, end);
}

/* Plays @dice, which end with 0, in every way, and adds the ends not yet listed from @first. */
static void add_ends (GArray *ends, guint first, const GArray *graph, ZaryBearoffIndex from,
                      const int *dice)
{
  if (*dice == 0) {
    add_end (ends, first, from);
    return;
  }

  const ZaryBearoffMoves *moves = &g_array_index (graph, ZaryBearoffNode, from).by_die[*dice - 1];
  for (int i = 0; i < moves->count; i++)
    add_ends (ends, first, graph, moves->to[i], dice + 1);
}

static Plays list_plays (const GArray *graph)
{
  guint n_lists = graph->len * ZARY_N_ROLLS;
  Plays plays = { g_new0 (guint, n_lists + 1),
                  g_array_new (FALSE, FALSE, sizeof (ZaryBearoffIndex)) };

  for (guint list = 0; list < n_lists; list++) {
    ZaryBearoffIndex node = (ZaryBearoffIndex) (list / ZARY_N_ROLLS);
    ZaryRoll roll = zary_roll_at ((int) (list % ZARY_N_ROLLS));
    int more = zary_roll_is_double (roll) ? roll.high : 0;
    const int high_first[] = { roll.high, roll.low, more, more, 0 };
    const int low_first[] = { roll.low, roll.high, 0 };

    add_ends (plays.ends, plays.starts[list], graph, node, high_first);
    if (!zary_roll_is_double (roll))
      add_ends (plays.ends, plays.starts[list], graph, node, low_first);
    plays.starts[list + 1] = plays.ends->len;
  }
  return plays;
}

/* The chance of the side on roll at @node, given the other's at each node that it can move to. */
static Lanes find_wins (const Plays *plays, guint node, const Lanes *other_wins)
{
  const guint *start = &plays->starts[(gsize) node * ZARY_N_ROLLS];
  Lanes wins = { 0 };

  for (int high = 1; high <= ZARY_N_FACES; high++)
    for (int low = 1; low <= high; low++, start++) {
      double cells = zary_roll_get_cells ((ZaryRoll){ high, low });
      Lanes least = other_wins[g_array_index (plays->ends, ZaryBearoffIndex, start[0])];

      for (guint i = start[0] + 1; i < start[1]; i++) {
        const Lanes *left = &other_wins[g_array_index (plays->ends, ZaryBearoffIndex, i)];
#pragma GCC unroll 4
        for (int lane = 0; lane < N_LANES; lane++)
          least.of[lane] = MIN (least.of[lane], left->of[lane]);
      }
#pragma GCC unroll 4
      for (int lane = 0; lane < N_LANES; lane++)
        wins.of[lane] += cells * (1 - least.of[lane]);
    }

#pragma GCC unroll 4
  for (int lane = 0; lane < N_LANES; lane++)
    wins.of[lane] /= ZARY_N_CELLS;
  return wins;
}

static Lanes *get_block (const Solver *solver, guint their_node)
{
  return &solver->their_wins[(gsize) (their_node / N_LANES) * solver->mine->len];
}

/* Solves @count of my nodes from @first against all of theirs. Once a side has borne off, the other
 * has no chance: the entries for node 0 stay zero. */
static void solve_batch (const Solver *solver, guint first, guint count)
{
  for (guint theirs = 0; theirs < solver->n_theirs; theirs += N_LANES)
    for (guint i = 0; i < count; i++) {
      Lanes wins = find_wins (&solver->my_plays, first + i, get_block (solver, theirs));
      for (guint lane = theirs == 0 ? 1 : 0; lane < N_LANES; lane++)
        solver->my_wins[theirs + lane].of[i] = wins.of[lane];
    }

  for (guint theirs = 1; theirs < solver->n_theirs; theirs++) {
    Lanes wins = find_wins (&solver->their_plays, theirs, solver->my_wins);
    for (guint i = 0; i < count; i++)
      get_block (solver, theirs)[first + i].of[theirs % N_LANES] = wins.of[i];
  }
}

/* Nodes with equal pips cannot lead to one another, so they can be solved together. */
static guint count_batch (const GArray *graph, guint first)
{
  const ZaryBearoffNode *nodes = &g_array_index (graph, ZaryBearoffNode, first);
  guint count = 1;

  while (count < N_LANES && first + count < graph->len && nodes[count].pips == nodes[0].pips)
    count++;
  return count;
}

static void solver_clear (Solver *solver)
{
  g_free (solver->my_plays.starts);
  g_array_unref (solver->my_plays.ends);
  g_free (solver->their_plays.starts);
  g_array_unref (solver->their_plays.ends);
  g_free (solver->their_wins);
  g_free (solver->my_wins);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Solver, solver_clear)

gboolean zary_bearoff_solve_two_sided (const GArray *mine, const GArray *theirs, double *win,
                                       double *their_wins, ZaryWork *work, GError **error)
{
  gsize n_blocks = (theirs->len + N_LANES - 1) / N_LANES;
  g_auto (Solver) solver = {
    .mine = mine,
    .n_theirs = theirs->len,
    .my_plays = list_plays (mine),
    .their_plays = list_plays (theirs),
    .their_wins = g_new0 (Lanes, n_blocks * mine->len),
    .my_wins = g_new0 (Lanes, n_blocks * N_LANES),
  };

  for (guint first = 1; first < mine->len;) {
    guint count = count_batch (mine, first);
    if (!zary_work_step (work, (double) first / mine->len, error))
      return FALSE;
    solve_batch (&solver, first, count);
    first += count;
  }

  /* My position has more pips than any other node, so it was a batch of its own. */
  *win = solver.my_wins[theirs->len - 1].of[0];
  for (guint node = 0; their_wins != NULL && node < mine->len; node++)
    their_wins[node] = get_block (&solver, theirs->len - 1)[node].of[(theirs->len - 1) % N_LANES];
  return TRUE;
}
