/* Whole distributions, against FLINT where it is installed. "Counts" is the ways of every total,
 * which is what FLINT's power of a polynomial gives; "answer" adds the parse, the estimate, the
 * statistics and the three curves of the chart. */
#include <stdio.h>
#include <sys/resource.h>

#ifdef HAVE_FLINT
#include <flint/fmpz_poly.h>
#endif

#include "core/dice/count/plan/plan.h"
#include "core/dice/count/sums.h"
#include "tests/bench/bench.h"

typedef struct {
  const char *roll;
  const char *die; /* FLINT raises this to the power of the copies; NULL for no comparison */
  guint copies;
  double wanted; /* times faster */
  guint runs;
} Case;

static ZaryTally *count (const char *roll)
{
  g_autoptr (ZaryDiceExpr) expr = zary_dice_expr_parse (roll, NULL);
  ZaryMeter meter = { 0 };
  return zary_plan_count (zary_dice_expr_get_tree (expr), ZARY_PLAN_UNLIMITED, &meter,
                          &(ZaryPlanEstimate){ 0 });
}

static void run_counts (gconstpointer roll)
{
  zary_tally_free (count (roll));
}

static void run_answer (gconstpointer roll)
{
  g_autoptr (ZaryDiceExpr) expr = zary_dice_expr_parse (roll, NULL);
  zary_sums_unref (zary_sums_new (expr, NULL, NULL));
}

#ifdef HAVE_FLINT
static void run_flint (gconstpointer data)
{
  const Case *item = data;
  g_autoptr (ZaryTally) die = count (item->die);
  fmpz_poly_t base;
  fmpz_poly_t power;
  fmpz_poly_init (base);
  fmpz_poly_init (power);
  for (gsize i = 0; i < die->length; i++)
    fmpz_poly_set_coeff_ui (base, die->rows[i].total - zary_tally_get_min (die),
                            mpz_get_ui (die->rows[i].ways));
  fmpz_poly_pow (power, base, item->copies);
  fmpz_poly_clear (base);
  fmpz_poly_clear (power);
}

static void compare (const Case *item, double seconds)
{
  if (item->die == NULL)
    return;
  double flint = bench_time (run_flint, item, item->runs);
  printf (" %9.2f  %4u%-7s %6.1f %6.0f", flint * 1e3, item->copies, item->die, flint / seconds,
          item->wanted);
}
#else
static void compare (const Case *item, double seconds)
{
}
#endif

/* First, since the process never forgets its peak. */
static void measure_memory (const char *roll)
{
  run_answer (roll);
  struct rusage usage;
  getrusage (RUSAGE_SELF, &usage);
  printf ("Peak memory of the process after answering %s: %ld MB\n\n", roll,
          usage.ru_maxrss / 1000);
}

int main (void)
{
  static const Case cases[] = {
    { "1000d6", "d6", 1000, 3, 50 },       { "100d100", "d100", 100, 30, 20 },
    { "1000d100", "d100", 1000, 30, 3 },   { "50d10!:5", "d10!:5", 50, 1, 20 },
    { "100d20kh50", "d100", 100, 10, 20 }, { "100d100+100d20", .runs = 10 },
    { "20d10!!kh10", .runs = 10 },         { "100d6ro1kh50", .runs = 10 },
    { "1000d10cs>=8", .runs = 10 },        { "10000d6", .runs = 2 },
  };
  measure_memory ("1000d100");
  printf ("%-16s %10s %10s %9s  %-11s %6s %6s\n", "roll", "answer ms", "counts ms", "FLINT ms",
          "for", "ratio", "wanted");
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    const Case *item = &cases[i];
    double answer = bench_time (run_answer, item->roll, item->runs);
    double counts = bench_time (run_counts, item->roll, item->runs);
    printf ("%-16s %10.2f %10.2f", item->roll, answer * 1e3, counts * 1e3);
    compare (item, counts);
    printf ("\n");
  }
  return 0;
}
