#include "core/base/error.h"
#include "core/number/exact.h"
#include "core/number/plain.h"
#include "core/rps/describe.h"
#include "core/rps/enclosure.h"
#include "core/rps/waiting.h"
#include "tests/support/support.h"

static ZaryAnswer *ask (const char *players, const char *rounds, const char *confidence)
{
  g_autoptr (ZaryFields) question =
      zary_fields_new_with ("players", players, "rounds", rounds, "confidence", confidence, NULL);
  g_autoptr (GError) error = NULL;
  ZaryAnswer *answer = zary_rps_topic.answer (question, NULL, NULL, &error);

  g_assert_no_error (error);
  return answer;
}

static void assert_same_digits (mpq_srcptr value, mpq_srcptr exact)
{
  g_autofree char *got = zary_plain_scientific (value, ZARY_ENCLOSURE_DIGITS - 1);
  g_autofree char *expected = zary_plain_scientific (exact, ZARY_ENCLOSURE_DIGITS - 1);
  g_assert_cmpstr (got, ==, expected);
}

static void naive_within (mpq_ptr chance, const ZaryRpsRound *round, gulong rounds)
{
  mpz_pow_ui (mpq_numref (chance), mpq_numref (round->draw), rounds);
  mpz_pow_ui (mpq_denref (chance), mpq_denref (round->draw), rounds);
  mpz_sub (mpq_numref (chance), mpq_denref (chance), mpq_numref (chance));
}

static void test_round_matches_enumeration (void)
{
  static const ZaryRpsOutcome by_signs[] = { 0, ZARY_RPS_ONE_SIGN, ZARY_RPS_TWO_SIGNS,
                                             ZARY_RPS_ALL_SIGNS };

  for (guint players = 2, total = 9; players <= 9; players++, total *= 3) {
    guint ways[ZARY_RPS_OUTCOME_COUNT] = { 0 };
    for (guint choice = 0; choice < total; choice++) {
      gboolean shown[3] = { FALSE };
      for (guint player = 0, rest = choice; player < players; player++, rest /= 3)
        shown[rest % 3] = TRUE;
      ways[by_signs[shown[0] + shown[1] + shown[2]]]++;
    }

    g_auto (ZaryRpsRound) round;
    zary_rps_round_init (&round, players);
    for (guint i = 0; i < ZARY_RPS_OUTCOME_COUNT; i++)
      g_assert_cmpint (mpq_cmp_ui (round.chance[i], ways[i], total), ==, 0);
  }
}

static void test_within_matches_exact_powers (void)
{
  g_auto (ZaryRatio) chance;
  mpq_init (chance);
  g_auto (ZaryRatio) exact;
  mpq_init (exact);
  g_auto (ZaryInt) rounds;
  mpz_init (rounds);

  for (guint i = 0; i < 200; i++) {
    g_auto (ZaryRpsRound) round;
    zary_rps_round_init (&round, g_test_rand_int_range (2, i % 2 ? 30 : ZARY_RPS_MAX_PLAYERS + 1));
    mpz_set_ui (rounds, g_test_rand_int_range (0, i % 2 ? 3000 : 100));

    gboolean is_exact = zary_rps_chance_within (chance, &round, rounds);
    naive_within (exact, &round, mpz_get_ui (rounds));
    assert_same_digits (chance, exact);
    g_assert_cmpint (is_exact, ==, mpq_equal (chance, exact) != 0);
  }
}

static void test_needed_is_the_fewest (void)
{
  g_auto (ZaryRatio) confidence;
  mpq_init (confidence);
  g_auto (ZaryRatio) chance;
  mpq_init (chance);
  g_auto (ZaryInt) rounds;
  mpz_init (rounds);

  for (guint i = 0; i < 200; i++) {
    g_auto (ZaryRpsRound) round;
    zary_rps_round_init (&round, g_test_rand_int_range (2, 19));
    mpq_set_ui (confidence, g_test_rand_int_range (1, 1000000), 1000000);
    mpq_canonicalize (confidence);

    zary_rps_rounds_needed (rounds, &round, confidence);
    naive_within (chance, &round, mpz_get_ui (rounds));
    g_assert_cmpint (mpq_cmp (chance, confidence), >=, 0);
    naive_within (chance, &round, mpz_get_ui (rounds) - 1);
    g_assert_cmpint (mpq_cmp (chance, confidence), <, 0);
  }
}

static void assert_needs (const char *confidence, gulong rounds)
{
  g_autoptr (ZaryAnswer) answer = ask ("3", "1", confidence);
  g_assert_cmpuint (mpz_get_ui (zary_rps_answer_get_odds (answer)->rounds_needed), ==, rounds);
}

/* Two rounds give 8/9, and these differ from it only in their five thousandth digit. */
static void test_near_ties (void)
{
  g_autofree char *eights = g_strnfill (5000, '8');
  g_autofree char *below = g_strconcat ("88.", eights, NULL);
  g_autofree char *above = g_strconcat ("88.", eights, "9", NULL);

  assert_needs (below, 2);
  assert_needs (above, 3);
}

static void test_extreme_confidence (void)
{
  g_autofree char *nines = g_strnfill (4998, '9');
  g_autofree char *nearly_all = g_strconcat ("99.", nines, NULL);

  assert_needs ("1e-5000", 1);
  assert_needs (nearly_all, 10480); /* 5000 / log₁₀ 3 = 10479.5 */
}

static void test_never_certain (void)
{
  g_autoptr (ZaryAnswer) answer = ask ("2", "9e199", "99");
  g_autofree char *line =
      zary_rps_describe_brief (zary_rps_answer_get_odds (answer), ZARY_RPS_FIGURE_WITHIN);

  test_assert_contains (line, "99.9999");
  g_assert_cmpint (mpq_cmp_ui (zary_rps_answer_get_odds (answer)->within, 1, 1), <, 0);
}

/* One round at a time: the mean is 1 plus what is left, which after a draw is everything. */
static void naive_knockout (mpq_t *means, guint players)
{
  g_auto (ZaryRpsRound) round;
  zary_rps_round_init (&round, players);
  g_auto (ZaryRatio) term;
  mpq_init (term);

  mpq_set_ui (means[players], 1, 1);
  for (guint winners = 1; winners < players; winners++) {
    mpz_bin_uiui (mpq_numref (term), players, winners);
    mpz_ui_pow_ui (mpq_denref (term), 3, players - 1);
    mpq_canonicalize (term);
    mpq_mul (term, term, means[winners]);
    mpq_add (means[players], means[players], term);
  }
  mpq_div (means[players], means[players], round.chance[ZARY_RPS_TWO_SIGNS]);
}

static void test_knockout_matches_exact_fractions (void)
{
  mpq_t means[121];
  g_autoptr (ZaryRpsKnockout) knockout = zary_rps_knockout_new (120, NULL, NULL);

  for (guint players = 0; players < G_N_ELEMENTS (means); players++)
    mpq_init (means[players]);
  for (guint players = 2; players < G_N_ELEMENTS (means); players++) {
    naive_knockout (means, players);
    assert_same_digits (zary_rps_knockout_get_mean (knockout, players), means[players]);
  }
  g_assert_cmpint (mpq_cmp_ui (zary_rps_knockout_get_mean (knockout, 4), 45, 14), ==, 0);
  for (guint players = 0; players < G_N_ELEMENTS (means); players++)
    mpq_clear (means[players]);
}

/* In a crowd nearly all the time goes on the first decision, so the two means agree. */
static void test_every_number_of_players (void)
{
  g_autoptr (ZaryRpsKnockout) knockout = zary_rps_knockout_new (ZARY_RPS_MAX_PLAYERS, NULL, NULL);

  for (guint players = 2; players <= ZARY_RPS_MAX_PLAYERS; players++) {
    g_auto (ZaryRpsRound) round;
    zary_rps_round_init (&round, players);

    g_assert_cmpfloat_with_epsilon (
        zary_rps_sketch_mean_rounds (players) / mpq_get_d (round.mean_rounds), 1, 1e-12);
    if (players >= 600)
      assert_same_digits (zary_rps_knockout_get_mean (knockout, players), round.mean_rounds);
  }
}

static void test_knockout_is_shared_and_cancelled (void)
{
  g_autoptr (ZaryAnswer) first = ask ("200", "1", "99");
  g_autoptr (ZaryFields) fewer = zary_fields_new_with ("players", "150", NULL);
  g_autoptr (ZaryAnswer) second = zary_rps_topic.answer (fewer, first, NULL, NULL);
  g_assert_true (zary_rps_answer_get_odds (first)->knockout ==
                 zary_rps_answer_get_odds (second)->knockout);

  g_autoptr (ZaryWork) work = zary_work_new ();
  g_autoptr (GError) error = NULL;
  zary_work_cancel (work);
  g_assert_null (zary_rps_topic.answer (fewer, NULL, work, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

static void test_refusals_name_their_field (void)
{
  for (const char *const *key = zary_rps_topic.keys; *key != NULL; key++) {
    g_autoptr (ZaryFields) question = zary_fields_new_with (*key, "many", NULL);
    g_autoptr (GError) error = NULL;

    g_assert_null (zary_rps_topic.answer (question, NULL, NULL, &error));
    g_assert_cmpstr (zary_error_get_field (error), ==, *key);
  }
}

int main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/rps/round-matches-enumeration", test_round_matches_enumeration);
  g_test_add_func ("/rps/within-matches-exact-powers", test_within_matches_exact_powers);
  g_test_add_func ("/rps/needed-is-the-fewest", test_needed_is_the_fewest);
  g_test_add_func ("/rps/near-ties", test_near_ties);
  g_test_add_func ("/rps/extreme-confidence", test_extreme_confidence);
  g_test_add_func ("/rps/never-certain", test_never_certain);
  g_test_add_func ("/rps/knockout-matches-exact-fractions", test_knockout_matches_exact_fractions);
  g_test_add_func ("/rps/every-number-of-players", test_every_number_of_players);
  g_test_add_func ("/rps/knockout-is-shared-and-cancelled", test_knockout_is_shared_and_cancelled);
  g_test_add_func ("/rps/refusals-name-their-field", test_refusals_name_their_field);
  return g_test_run ();
}
