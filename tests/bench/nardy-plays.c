/* Plays, the grid and return shots, over the positions of the test tables. */
#include "core/nardy/moves/generate.h"
#include "core/nardy/odds/shots.h"
#include "tests/bench/bench.h"
#include "tests/core/nardy/boards.h"
#include "tests/core/nardy/naive.h"

/* As many plays as a position can have, with closed points, the bar or blocks in the way. */
static const char *const crowded[] = {
  "short me=24,23,22,21,20,19,18,17,16,15,14,13,12,11,10 opp=9,8,7,6,5,4,3,2,1",
  "short me=24,23,22,21,20,19,18,17,16,15,14,13,12,11,10 opp=7x2,6x2,5x2,4x2,3x2,2x2,1x2",
  "short me=24,23,21,20,18,17,15,14,12,11,10,9,8,7,6 opp=22,19,16,13,5,4,3,2,1",
  "long me=24,23,22,21,20,18,17,16,15,14,11,10,9,8,7 opp=12x15",
  "long me=24,23,22,21,20,19,18,17,16,15,14,13,11,10,9 opp=12x15",
  "long me=24,23,22,21,20,19,18,17,16,15,14,13,12,11,10 opp=9,8,7,6,5,4,3,2,1x7",
};

typedef struct {
  ZaryPosition position;
  ZaryRules rules;
  ZaryGoal goal;
} Task;

static GArray *read_positions (const char *table)
{
  g_autoptr (GPtrArray) rows = test_read_cases (table);
  GArray *positions = g_array_new (FALSE, FALSE, sizeof (ZaryPosition));

  for (guint i = 0; i < rows->len; i++) {
    ZaryPosition position = board_from_row (rows->pdata[i]);
    g_array_append_val (positions, position);
  }
  return positions;
}

static void generate_fast (gconstpointer data)
{
  const GArray *positions = data;
  ZaryOutcomes outcomes;

  for (guint i = 0; i < positions->len; i++) {
    ZaryMover mover = zary_mover_of (&g_array_index (positions, ZaryPosition, i), DEFAULT_RULES);
    for (int high = 1; high <= ZARY_N_FACES; high++)
      for (int low = 1; low <= high; low++) {
        zary_mover_set_roll (&mover, (ZaryRoll){ high, low });
        zary_outcomes_generate (&outcomes, &mover);
      }
  }
}

static void generate_naive (gconstpointer data)
{
  const GArray *positions = data;

  for (guint i = 0; i < positions->len; i++)
    for (int index = 0; index < ZARY_N_ROLLS; index++)
      g_hash_table_unref (naive_plays (&g_array_index (positions, ZaryPosition, i), DEFAULT_RULES,
                                       zary_roll_at (index)));
}

static void report_plays (const char *name, const GArray *positions)
{
  double fast = bench_time (generate_fast, positions, 100) / positions->len;
  double naive = bench_time (generate_naive, positions, 2) / positions->len;

  g_print ("Plays of 21 rolls, %-5s  mean %7.2f us   naive %7.0f us   %.0f times faster\n", name,
           fast * 1e6, naive * 1e6, naive / fast);
}

static void fill_grid (gconstpointer data)
{
  const Task *task = data;
  ZaryGrid grid;
  zary_grid_fill (&grid, &task->position, task->rules, &task->goal);
}

static void compute_risk (gconstpointer position)
{
  ZaryRisk risk;
  zary_risk_compute (&risk, position, NULL, NULL);
}

/* The slowest grid of @position, over every kind of goal and both block rules. */
static double time_grid (const ZaryPosition *position)
{
  double slowest = 0;

  for (ZaryGoalKind kind = 0; kind < ZARY_GOAL_SHOWS; kind++)
    for (ZaryBlockRule rule = ZARY_BLOCK_RULE_END; rule <= ZARY_BLOCK_RULE_MOVE; rule++) {
      Task task = { *position, { rule }, zary_goal_suggest (kind, position) };
      double seconds =
          zary_goal_kind_suits (kind, position->variant) ? bench_time (fill_grid, &task, 2) : 0;
      slowest = MAX (slowest, seconds);
    }
  return slowest;
}

static double time_risk (const ZaryPosition *position)
{
  return bench_time (compute_risk, position, 2);
}

static int compare_seconds (gconstpointer a, gconstpointer b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

static void report_spread (const char *name, const GArray *positions,
                           double (*time) (const ZaryPosition *))
{
  g_autoptr (GArray) times = g_array_new (FALSE, FALSE, sizeof (double));

  for (guint i = 0; i < positions->len; i++) {
    double seconds = time (&g_array_index (positions, ZaryPosition, i));
    g_array_append_val (times, seconds);
  }
  g_array_sort (times, compare_seconds);
  g_print ("%-24s  median %5.2f ms   worst %7.2f ms\n", name,
           g_array_index (times, double, times->len / 2) * 1e3,
           g_array_index (times, double, times->len - 1) * 1e3);
}

static GArray *read_crowded (gboolean with_long)
{
  GArray *positions = g_array_new (FALSE, FALSE, sizeof (ZaryPosition));

  for (guint i = 0; i < G_N_ELEMENTS (crowded); i++) {
    ZaryPosition position = board_from_text (crowded[i]);
    if (with_long || position.variant == ZARY_VARIANT_SHORT)
      g_array_append_val (positions, position);
  }
  return positions;
}

int main (void)
{
  g_autoptr (GArray) shorts = read_positions ("short.tsv");
  g_autoptr (GArray) longs = read_positions ("long.tsv");
  g_autoptr (GArray) all_crowded = read_crowded (TRUE);
  g_autoptr (GArray) short_crowded = read_crowded (FALSE);

  report_plays ("short", shorts);
  report_plays ("long", longs);
  report_spread ("Slowest grid, short", shorts, time_grid);
  report_spread ("Slowest grid, long", longs, time_grid);
  report_spread ("Slowest grid, crowded", all_crowded, time_grid);
  report_spread ("Return shots", shorts, time_risk);
  report_spread ("Return shots, crowded", short_crowded, time_risk);
  return 0;
}
