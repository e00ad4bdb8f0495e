/* How quickly the judge answers, on one core, beside GNU Backgammon when it is installed. */

#include "core/nardy/formats/gnubg-id.h"
#include "tests/bench/bench.h"
#include "tests/bench/judge/decisions.h"
#include "tests/support/support.h"

enum {
  N_DECISIONS = 300,
  N_ROLLOUT_GAMES = 36,
};

typedef struct {
  const ZaryJudge *judge;
  const ZaryDecision *decision;
  int depth;
} Job;

static void rank (gconstpointer data)
{
  const Job *job = data;

  g_array_unref (decision_rank (job->decision, job->judge, job->depth, NULL));
}

static void rank_every_roll (gconstpointer data)
{
  const Job *job = data;
  g_autoptr (ZaryStudy) study = zary_study_new (job->judge, &job->decision->position, NULL, NULL);
  ZaryRankedPlay best[ZARY_N_ROLLS];

  zary_study_rank_rolls (study, job->depth, ONE_CORE, best, NULL);
}

static void roll_out (gconstpointer data)
{
  const Job *job = data;
  ZaryRollout rollout = { 0 };

  zary_rollout_extend (&rollout, job->judge, &job->decision->position, N_ROLLOUT_GAMES, 0, ONE_CORE,
                       NULL);
}

/* Times every @stride-th of @decisions, and returns the mean. */
static double measure (const char *name, BenchFunc func, int depth, const GArray *decisions,
                       guint stride)
{
  BenchSample times = { 0 };
  double worst = 0;

  for (guint i = 0; i < decisions->len; i += stride) {
    const ZaryDecision *decision = &g_array_index (decisions, ZaryDecision, i);
    const ZaryJudge judge = { zary_weights_get (decision->position.variant) };
    const double seconds = bench_time (func, &(Job){ &judge, decision, depth }, 1);

    bench_sample_add (&times, seconds);
    worst = MAX (worst, seconds);
  }
  g_print ("  %-32s mean %7.2f ms, worst %7.1f ms\n", name, 1e3 * bench_sample_get_mean (&times),
           1e3 * worst);
  return bench_sample_get_mean (&times);
}

/* Returns the time of a decision at depth 2. */
static double measure_all (const char *variant, const GArray *decisions)
{
  g_print ("%s\n", variant);
  measure ("All 21 rolls ranked at depth 0", rank_every_roll, 0, decisions, 1);
  measure ("All 21 rolls ranked at depth 2", rank_every_roll, 2, decisions, 5);
  measure ("A decision at depth 3", rank, 3, decisions, 5);
  measure ("36 games of a rollout", roll_out, 0, decisions, 10);
  return measure ("A decision at depth 2", rank, 2, decisions, 1);
}

/* Its processor time for @command on each of @decisions, or 0 if it cannot be run. */
static double time_gnubg (const GArray *decisions, const char *command)
{
  g_autofree char *on_path = g_find_program_in_path ("gnubg");
  g_autofree char *path = test_scratch_path ("commands");
  g_autoptr (GString) script = g_string_new ("set threads 1\n"
                                             "set evaluation chequerplay evaluation plies 2\n"
                                             "set evaluation chequerplay evaluation cubeful off\n"
                                             "set evaluation chequerplay evaluation prune on\n"
                                             "set player 0 human\n"
                                             "new game\n");

  for (guint i = 0; i < decisions->len; i++) {
    const ZaryDecision *decision = &g_array_index (decisions, ZaryDecision, i);
    g_autofree char *id = zary_position_to_gnubg_id (&decision->position);

    g_string_append_printf (script, "set board %s\nset dice %d %d\n%s\n", id, decision->roll.high,
                            decision->roll.low, command);
  }
  g_assert_true (g_file_set_contents (path, script->str, -1, NULL));

  /* Debian installs it outside root's path. */
  const char *argv[] = {
    on_path != NULL ? on_path : "/usr/games/gnubg", "-t", "-q", "-r", "-c", path, NULL,
  };
  const double before = bench_get_children_seconds ();
  const gboolean ran = g_spawn_sync (NULL, (char **) argv, NULL,
                                     G_SPAWN_STDOUT_TO_DEV_NULL | G_SPAWN_STDERR_TO_DEV_NULL, NULL,
                                     NULL, NULL, NULL, NULL, NULL);
  return ran ? bench_get_children_seconds () - before : 0;
}

int main (int argc, char **argv)
{
  test_init (&argc, &argv);

  const ZaryJudge long_judge = { zary_weights_get (ZARY_VARIANT_LONG) };
  g_autoptr (GPtrArray) rows = test_read_cases ("decisions.tsv");
  g_autoptr (GArray) shorts = g_array_new (FALSE, FALSE, sizeof (ZaryDecision));
  g_autoptr (GArray) longs = decisions_from_games (&long_judge, ZARY_VARIANT_LONG, N_DECISIONS);

  for (guint i = 0; i < rows->len; i += rows->len / N_DECISIONS) {
    const ZaryDecision decision = decision_from_row (rows->pdata[i]);
    g_array_append_val (shorts, decision);
  }
  measure_all ("Long nardy", longs);

  const double ours = measure_all ("Short nardy", shorts);
  const double theirs = (time_gnubg (shorts, "hint 1") - time_gnubg (shorts, "")) / shorts->len;
  if (theirs > 0)
    g_print ("  gnubg's 2-ply takes %.1f ms, %.1f times as long\n", 1e3 * theirs, theirs / ours);
  else
    g_print ("  gnubg is not installed\n");
  return 0;
}
