#include <math.h>

#include "core/base/error.h"
#include "core/number/exact.h"
#include "core/number/plain.h"
#include "core/rps/describe.h"
#include "core/rps/enclosure.h"
#include "core/rps/waiting.h"
#include "core/rps/winner.h"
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

/* Equal one time in three; otherwise any of them may be 0, or far ahead of the rest. */
static ZaryRpsSigns draw_signs (void)
{
  ZaryRpsSigns signs = ZARY_RPS_EQUAL_SIGNS;
  guint first = g_test_rand_int_range (0, ZARY_RPS_SIGN_COUNT);

  if (g_test_rand_int_range (0, 3) > 0) {
    signs.weights[first] = g_test_rand_int_range (0, 4);
    signs.weights[(first + 1) % ZARY_RPS_SIGN_COUNT] = g_test_rand_int_range (1, 30);
  }
  return signs;
}

static void naive_within (mpq_ptr chance, const ZaryRpsRound *round, gulong rounds)
{
  mpz_pow_ui (mpq_numref (chance), mpq_numref (round->draw), rounds);
  mpz_pow_ui (mpq_denref (chance), mpq_denref (round->draw), rounds);
  mpz_sub (mpq_numref (chance), mpq_denref (chance), mpq_numref (chance));
}

/* Plays out every choice of signs, and adds up its weight by how the round ends and who stays. */
static void enumerate (guint players, ZaryRpsSigns signs, gulong *by_outcome, gulong *by_left)
{
  static const ZaryRpsOutcome by_signs[] = { 0, ZARY_RPS_ONE_SIGN, ZARY_RPS_TWO_SIGNS,
                                             ZARY_RPS_ALL_SIGNS };
  enum {
    ROCK,
    PAPER,
    SCISSORS
  };

  for (guint choice = 0; choice < (guint) lround (pow (3, players)); choice++) {
    guint shown[3] = { 0 };
    gulong weight = 1;
    for (guint player = 0, rest = choice; player < players; player++, rest /= 3) {
      shown[rest % 3]++;
      weight *= signs.weights[rest % 3];
    }
    ZaryRpsOutcome outcome = by_signs[(shown[0] > 0) + (shown[1] > 0) + (shown[2] > 0)];
    guint winning = shown[ROCK] == 0 ? SCISSORS : shown[PAPER] == 0 ? ROCK : PAPER;
    by_outcome[outcome] += weight;
    by_left[outcome == ZARY_RPS_TWO_SIGNS ? shown[winning] : players] += weight;
  }
}

static void test_round_matches_enumeration (void)
{
  g_auto (ZaryRatio) chance;
  mpq_init (chance);

  for (guint i = 0; i < 40; i++) {
    guint players = 2 + i % 8;
    g_auto (ZaryRpsRound) round;
    zary_rps_round_init (&round, players, draw_signs ());
    gulong by_outcome[ZARY_RPS_OUTCOME_COUNT] = { 0 };
    gulong by_left[10] = { 0 };
    enumerate (players, round.signs, by_outcome, by_left);
    gulong total = by_outcome[0] + by_outcome[1] + by_outcome[2];

    for (guint outcome = 0; outcome < ZARY_RPS_OUTCOME_COUNT; outcome++)
      g_assert_cmpint (mpq_cmp_ui (round.chance[outcome], by_outcome[outcome], total), ==, 0);
    for (guint left = 1; left <= players; left++) {
      zary_rps_round_find_left (&round, left, chance);
      g_assert_cmpint (mpq_cmp_ui (chance, by_left[left], total), ==, 0);
    }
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
    zary_rps_round_init (&round, g_test_rand_int_range (2, i % 2 ? 30 : ZARY_RPS_MAX_PLAYERS + 1),
                         draw_signs ());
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
    zary_rps_round_init (&round, g_test_rand_int_range (2, 19), draw_signs ());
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

static void test_exact_tie (void)
{
  g_autoptr (ZaryFields) question =
      zary_fields_new_with ("players", "2", "confidence", "87.5", "signs", "1,1,0", NULL);
  g_autoptr (ZaryAnswer) answer = zary_rps_topic.answer (question, NULL, NULL, NULL);

  g_assert_cmpuint (mpz_get_ui (zary_rps_answer_get_odds (answer)->rounds_needed), ==, 3);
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
  g_assert_cmpint (mpq_cmp_ui (zary_rps_answer_get_odds (answer)->winner_within, 1, 1), <, 0);
}

/* One round at a time: the mean is 1 plus what is left, which after a draw is everything. */
static void naive_knockout (mpq_t *means, guint players, ZaryRpsSigns signs)
{
  g_auto (ZaryRpsRound) round;
  zary_rps_round_init (&round, players, signs);
  g_auto (ZaryRatio) term;
  mpq_init (term);

  mpq_set_ui (means[players], 1, 1);
  for (guint winners = 1; winners < players; winners++) {
    zary_rps_round_find_left (&round, winners, term);
    mpq_canonicalize (term);
    mpq_mul (term, term, means[winners]);
    mpq_add (means[players], means[players], term);
  }
  mpq_div (means[players], means[players], round.chance[ZARY_RPS_TWO_SIGNS]);
}

static void assert_knockout_is_exact (guint max_players, ZaryRpsSigns signs)
{
  g_autofree mpq_t *means = g_new (mpq_t, max_players + 1);
  g_autoptr (ZaryRpsKnockout) knockout = zary_rps_knockout_new (max_players, signs, NULL, NULL);

  for (guint players = 0; players <= max_players; players++)
    mpq_init (means[players]);
  for (guint players = 2; players <= max_players; players++) {
    naive_knockout (means, players, signs);
    assert_same_digits (zary_rps_knockout_get_mean (knockout, players), means[players]);
  }
  for (guint players = 0; players <= max_players; players++)
    mpq_clear (means[players]);
}

static void test_knockout_matches_exact_fractions (void)
{
  assert_knockout_is_exact (120, ZARY_RPS_EQUAL_SIGNS);
  for (guint i = 0; i < 10; i++)
    assert_knockout_is_exact (30, draw_signs ());
}

#define NAIVE_PLAYERS 12

/* One round at a time: @won holds, for each number of players, the chance of a winner so far. */
static void naive_add_round (mpq_t *won, guint players, ZaryRpsSigns signs)
{
  g_auto (ZaryRatio) term;
  mpq_init (term);

  for (guint from = players; from > 1; from--) {
    g_auto (ZaryRpsRound) round;
    zary_rps_round_init (&round, from, signs);
    mpq_mul (won[from], won[from], round.draw);
    for (guint left = 1; left < from; left++) {
      zary_rps_round_find_left (&round, left, term);
      mpq_canonicalize (term);
      mpq_mul (term, term, won[left]);
      mpq_add (won[from], won[from], term);
    }
  }
}

/* Sets @chance, and checks it against the curve. Returns whether it is exact. */
static gboolean find_winner_twice (mpq_ptr chance, const ZaryRpsRound *first,
                                   const ZaryRpsWinnerCurve *curve, gulong count)
{
  gboolean is_exact = FALSE;
  g_auto (ZaryInt) rounds;
  mpz_init_set_ui (rounds, count);
  g_auto (ZaryRatio) quick;
  mpq_init (quick);

  g_assert_true (zary_rps_chance_of_winner (chance, &is_exact, first, rounds, NULL, NULL));
  zary_rps_winner_curve_find (curve, rounds, quick);
  mpq_div (quick, quick, chance);
  g_assert_cmpfloat_with_epsilon (mpq_get_d (quick), 1, 1e-9);
  return is_exact;
}

static void test_winner_matches_exact_fractions (void)
{
  mpq_t won[NAIVE_PLAYERS + 1];
  g_auto (ZaryRatio) chance;
  mpq_init (chance);

  for (guint players = 2; players <= NAIVE_PLAYERS; players++) {
    g_auto (ZaryRpsRound) first;
    zary_rps_round_init (&first, players, draw_signs ());
    g_autoptr (ZaryRpsWinnerCurve) curve = zary_rps_winner_curve_new (&first);

    for (guint i = 1; i <= players; i++) {
      mpq_init (won[i]);
      mpq_set_ui (won[i], i == 1, 1);
    }
    for (gulong rounds = 1; rounds <= 150; rounds++) {
      naive_add_round (won, players, first.signs);
      if (find_winner_twice (chance, &first, curve, rounds))
        g_assert_true (mpq_equal (chance, won[players]));
      else if (mpq_get_d (won[players]) < 1 - 1e-15)
        assert_same_digits (chance, won[players]);
    }
    for (guint i = 1; i <= players; i++)
      mpq_clear (won[i]);
  }
}

static void test_winner_in_a_crowd (void)
{
  g_auto (ZaryRpsRound) first;
  zary_rps_round_init (&first, ZARY_RPS_WINNER_MAX_PLAYERS, ZARY_RPS_EQUAL_SIGNS);
  g_autoptr (ZaryRpsWinnerCurve) curve = zary_rps_winner_curve_new (&first);
  g_auto (ZaryRatio) chance;
  mpq_init (chance);

  find_winner_twice (chance, &first, curve, 7);
  /* The rounds that make a first decision 99 % sure; the rest of the game is brief beside them. */
  find_winner_twice (chance, &first, curve, 624094471188461528);
  g_assert_cmpfloat (mpq_get_d (chance), <, 0.99);
  g_assert_cmpfloat (mpq_get_d (chance), >, 0.99 - 1e-6);
}

/* One player shows paper and the rest rock: 100 × 0.9 × 0.1⁹⁹. */
static void test_winner_by_a_short_decimal (void)
{
  g_autoptr (ZaryFields) question = zary_fields_new_with ("players", "100", "signs", "1,9,0", NULL);
  g_autoptr (ZaryAnswer) answer = zary_rps_topic.answer (question, NULL, NULL, NULL);
  g_autofree char *chance =
      zary_plain_scientific (zary_rps_answer_get_odds (answer)->winner_within, 6);

  g_assert_cmpstr (chance, ==, "9.00000e-98");
}

static void test_signs_as_typed (void)
{
  static const char *const spellings[] = {
    "50,30,20",      "5:3:2",         " 50, 30, 20 ",     "0.5 0.3 0.2",
    "0,5; 0,3; 0,2", "0,5, 0,3, 0,2", "50 %, 30 %, 20 %",
  };
  for (guint i = 0; i < G_N_ELEMENTS (spellings); i++) {
    ZaryRpsSigns signs;
    g_autofree char *spelling = NULL;
    g_assert_true (zary_rps_signs_read (&signs, spellings[i], &spelling, NULL));
    g_assert_true (zary_rps_signs_equal (signs, (ZaryRpsSigns){ { 5, 3, 2 } }));
  }
}

/* In a crowd nearly all the time goes on the first decision, so the two means agree. */
static void test_every_number_of_players (void)
{
  g_autoptr (ZaryRpsKnockout) knockout =
      zary_rps_knockout_new (ZARY_RPS_MAX_PLAYERS, ZARY_RPS_EQUAL_SIGNS, NULL, NULL);

  for (guint players = 2; players <= ZARY_RPS_MAX_PLAYERS; players++) {
    g_auto (ZaryRpsRound) round;
    zary_rps_round_init (&round, players, ZARY_RPS_EQUAL_SIGNS);

    g_assert_cmpfloat_with_epsilon (zary_rps_sketch_mean_rounds (players, round.signs) /
                                        mpq_get_d (round.mean_rounds),
                                    1, 1e-12);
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
  zary_fields_set (fewer, "signs", "2,1,1");
  g_autoptr (ZaryAnswer) third = zary_rps_topic.answer (fewer, second, NULL, NULL);
  g_assert_true (zary_rps_answer_get_odds (third)->knockout !=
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
  g_test_add_func ("/rps/winner-matches-exact-fractions", test_winner_matches_exact_fractions);
  g_test_add_func ("/rps/winner-in-a-crowd", test_winner_in_a_crowd);
  g_test_add_func ("/rps/winner-by-a-short-decimal", test_winner_by_a_short_decimal);
  g_test_add_func ("/rps/exact-tie", test_exact_tie);
  g_test_add_func ("/rps/signs-as-typed", test_signs_as_typed);
  g_test_add_func ("/rps/every-number-of-players", test_every_number_of_players);
  g_test_add_func ("/rps/knockout-is-shared-and-cancelled", test_knockout_is_shared_and_cancelled);
  g_test_add_func ("/rps/refusals-name-their-field", test_refusals_name_their_field);
  return g_test_run ();
}
