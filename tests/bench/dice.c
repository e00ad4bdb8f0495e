/* "Answer" is what the window waits for, and "process" a whole run of zary-cli. Where FLINT is
 * installed, "bench-dice DIE COPIES" is a process that has it compute the same distribution. */
#include <stdio.h>
#include <sys/resource.h>

#ifdef HAVE_FLINT
#include <flint/fmpz_poly.h>
#endif

#include "core/dice/count/plan/plan.h"
#include "core/dice/notation/expression.h"
#include "core/dice/topic.h"
#include "tests/bench/bench.h"
#include "tests/support/support.h"

#define RUNS 7

typedef struct {
  const char *roll;
  const char *die, *copies; /* for FLINT; NULL for no comparison */
} Case;

static void run_answer (gconstpointer roll)
{
  g_autoptr (ZaryFields) question = zary_fields_new_with ("expression", roll, NULL);
  g_object_unref (zary_dice_topic.answer (question, NULL, NULL, NULL));
}

static double get_time_of_children (void)
{
  struct rusage usage;
  getrusage (RUSAGE_CHILDREN, &usage);
  return (double) (usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
         (double) (usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

static double time_process (const char *const *arguments, guint runs)
{
  double best = INFINITY;
  for (guint run = 0; run < runs; run++) {
    double before = get_time_of_children ();
    int status;
    if (!g_spawn_sync (NULL, (char **) arguments, NULL, G_SPAWN_STDOUT_TO_DEV_NULL, NULL, NULL,
                       NULL, NULL, &status, NULL) ||
        status != 0)
      g_error ("%s failed", arguments[0]);
    best = fmin (best, get_time_of_children () - before);
  }
  return best;
}

#ifdef HAVE_FLINT
static ZaryTally *count (const char *roll)
{
  g_autoptr (ZaryDiceExpr) expr = zary_dice_expr_parse (roll, NULL);
  ZaryMeter meter = { 0 };
  return zary_plan_count (zary_dice_expr_get_tree (expr), ZARY_PLAN_UNLIMITED, &meter,
                          &(ZaryPlanEstimate){ 0 });
}

static void run_flint (const char *roll, guint copies)
{
  g_autoptr (ZaryTally) die = count (roll);
  fmpz_poly_t base;
  fmpz_poly_t power;
  fmpz_poly_init (base);
  fmpz_poly_init (power);
  for (gsize i = 0; i < die->length; i++)
    fmpz_poly_set_coeff_ui (base, die->rows[i].total - zary_tally_get_min (die),
                            mpz_get_ui (die->rows[i].ways));
  fmpz_poly_pow (power, base, copies);
  fmpz_poly_clear (base);
  fmpz_poly_clear (power);
}

static void compare (const char *program, const Case *item, double seconds)
{
  if (item->die == NULL)
    return;
  double flint = time_process ((const char *[]){ program, item->die, item->copies, NULL }, 3);
  printf (" %9.1f %6.1f", flint * 1e3, flint / seconds);
}
#endif

static void measure_questions (void)
{
  g_autoptr (GPtrArray) cases = test_read_cases ("dice-questions.tsv");
  const char *slowest = NULL;
  double most = 0;
  for (guint i = 0; i < cases->len; i++) {
    const char *text = test_cell (cases->pdata[i], "expression");
    double seconds = bench_time (run_answer, text, 5);
    slowest = seconds > most ? text : slowest;
    most = fmax (most, seconds);
  }
  printf ("\nThe slowest of %u everyday questions takes %.2f ms: %s\n", cases->len, most * 1e3,
          slowest);
}

/* First, since the process never forgets its peak. */
static void measure_memory (const char *roll)
{
  run_answer (roll);
  struct rusage usage;
  getrusage (RUSAGE_SELF, &usage);
  printf ("Peak memory of the process after answering %s: %ld MB\n\n", roll,
          usage.ru_maxrss / 1000);
}

int main (int argc, char **argv)
{
#ifdef HAVE_FLINT
  if (argc == 3) {
    run_flint (argv[1], (guint) g_ascii_strtoull (argv[2], NULL, 10));
    return 0;
  }
#endif
  static const Case cases[] = {
    { "1000d100 >= 50600", "d100", "1000" },
    { "100d100", "d100", "100" },
    { "10000d6", "d6", "10000" },
    { "100d20kh50" },
    { "20d10!!kh10" },
    { "match(50d10)" },
    { "straight(30d20)" },
    { "12d[3d6]kh6" },
    { "2d6" },
  };
  measure_memory ("1000d100");
  g_autofree char *folder = g_path_get_dirname (argv[0]);
  g_autofree char *cli = g_build_filename (folder, "..", "app", "zary-cli", NULL);
  printf ("%-18s %10s %10s %9s %6s\n", "roll", "answer ms", "process ms", "FLINT ms", "ratio");
  for (const Case *item = cases; item < cases + G_N_ELEMENTS (cases); item++) {
    double process =
        time_process ((const char *[]){ cli, "dice", item->roll, "--json", NULL }, RUNS);
    printf ("%-18s %10.2f %10.1f", item->roll, bench_time (run_answer, item->roll, RUNS) * 1e3,
            process * 1e3);
#ifdef HAVE_FLINT
    compare (argv[0], item, process);
#endif
    printf ("\n");
  }
  measure_questions ();
  return 0;
}
