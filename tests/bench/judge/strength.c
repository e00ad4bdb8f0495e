/* How well the judge chooses and estimates. Usage: bench-judge-strength [PART [WEIGHTS]] */
#include <math.h>

#include "app/trainer/set-up.h"
#include "core/nardy/formats/gnubg-id.h"
#include "tests/bench/bench.h"
#include "tests/bench/judge/decisions.h"
#include "tests/support/support.h"

enum {
  N_LONG_DECISIONS = 3000,
  N_SET_UPS = 200,
  GAMES_PER_SET_UP = 144,
};

static void print_thousandths (const char *name, const BenchSample *losses)
{
  g_print ("%-44s %5.2f ± %.2f thousandths\n", name, 1e3 * bench_sample_get_mean (losses),
           1e3 * bench_sample_get_error (losses));
}

/* @plays is "ID=equity;ID=equity...", with the IDs of the boards after the turn has passed. */
static double find_loss (const char *plays, const ZaryPosition *after)
{
  const ZaryPosition turned = zary_position_turn (after);
  g_autofree char *id = zary_position_to_gnubg_id (&turned);
  g_auto (GStrv) entries = g_strsplit (plays, ";", 0);
  double best = -G_MAXDOUBLE;
  double chosen = NAN;

  for (char **entry = entries; *entry != NULL; entry++) {
    const double equity = g_ascii_strtod (*entry + ZARY_POSITION_ID_LENGTH + 1, NULL);

    best = MAX (best, equity);
    if (g_str_has_prefix (*entry, id))
      chosen = equity;
  }
  g_assert_false (isnan (chosen));
  return best - chosen;
}

static void measure_short (const ZaryJudge *judge, ZaryVariant variant)
{
  g_autoptr (GPtrArray) rows = test_read_cases ("decisions.tsv");

  for (int depth = 0; depth <= 2; depth++) {
    g_autofree char *name = g_strdup_printf ("Short, loss on decisions.tsv at depth %d", depth);
    BenchSample losses = { 0 };

    for (guint i = 0; i < rows->len; i++) {
      const ZaryDecision decision = decision_from_row (rows->pdata[i]);
      g_autoptr (GArray) plays = decision_rank (&decision, judge, depth, NULL);
      const ZaryPosition *after = &g_array_index (plays, ZaryRankedPlay, 0).play.after;

      bench_sample_add (&losses, find_loss (test_cell (rows->pdata[i], "plays"), after));
    }
    print_thousandths (name, &losses);
  }
}

static void measure_long (const ZaryJudge *judge, ZaryVariant variant)
{
  g_autoptr (GArray) decisions = decisions_from_games (judge, variant, N_LONG_DECISIONS);
  BenchSample losses = { 0 };

  for (guint i = 0; i < decisions->len; i++) {
    const ZaryDecision *decision = &g_array_index (decisions, ZaryDecision, i);
    g_autoptr (GArray) glance = decision_rank (decision, judge, 0, NULL);
    const ZaryNamedPlays choice = { 1, { g_array_index (glance, ZaryRankedPlay, 0).play.after } };
    g_autoptr (GArray) plays = decision_rank (decision, judge, 2, &choice);

    bench_sample_add (&losses, zary_ranked_plays_find (plays, choice.after)->loss);
  }
  print_thousandths ("Long, loss of depth 0 against depth 2", &losses);
}

static void measure_set_ups (const ZaryJudge *judge, ZaryVariant variant)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);
  BenchSample gaps = { 0 };
  BenchSample errors = { 0 };

  while (gaps.count < N_SET_UPS) {
    const ZaryPosition position = zary_set_up_scatter (variant, rand);
    g_autoptr (ZaryStudy) study = zary_study_new (judge, &position, NULL, NULL);
    ZaryEstimate looked;

    if (study == NULL || !zary_study_assess (study, 2, ONE_CORE, &looked, NULL) ||
        !zary_estimate_is_open (&looked))
      continue;

    ZaryEstimate rolled = looked;
    zary_study_roll_out (study, &rolled, GAMES_PER_SET_UP, g_rand_int (rand), ONE_CORE, NULL);
    bench_sample_add (&gaps, fabs (looked.equity - rolled.equity));
    bench_sample_add (&errors, rolled.error);
  }
  g_print ("%s set-ups, depth 2 against a rollout: %.4f ± %.4f; a rollout's own error is %.4f\n",
           variant == ZARY_VARIANT_SHORT ? "Short" : "Long", bench_sample_get_mean (&gaps),
           bench_sample_get_error (&gaps), bench_sample_get_mean (&errors));
}

int main (int argc, char **argv)
{
  static const struct {
    const char *name;
    ZaryVariant variant;
    void (*measure) (const ZaryJudge *judge, ZaryVariant variant);
  } parts[] = {
    { "short", ZARY_VARIANT_SHORT, measure_short },
    { "long", ZARY_VARIANT_LONG, measure_long },
    { "short-set-ups", ZARY_VARIANT_SHORT, measure_set_ups },
    { "long-set-ups", ZARY_VARIANT_LONG, measure_set_ups },
  };

  test_init (&argc, &argv);
  for (gsize i = 0; i < G_N_ELEMENTS (parts); i++) {
    if (argc > 1 && !g_str_equal (argv[1], parts[i].name))
      continue;

    const ZaryJudge judge = {
      argc > 2 ? weights_from_file (argv[2]) : zary_weights_get (parts[i].variant),
    };
    parts[i].measure (&judge, parts[i].variant);
  }
  return 0;
}
