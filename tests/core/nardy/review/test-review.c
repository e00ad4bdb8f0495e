#include <math.h>

#include "core/nardy/record/mat-writer.h"
#include "core/nardy/record/replay.h"
#include "core/nardy/review/describe.h"
#include "tests/core/nardy/boards.h"
#include "tests/core/nardy/review/games.h"

static ZaryReview *review_match (ZaryMatch *match, ZaryReview *previous)
{
  return zary_review_new (&(ZaryReviewOrder){ match, .previous = previous }, NULL, NULL);
}

/* One game from @position, which is White's view. */
static ZaryReview *review_lines (const char *position, const char *lines)
{
  g_autofree char *text = g_strdup_printf (
      "; [Variation \"Backgammon\"]\n0 point match\nGame 1\nAnn : 0   Bob : 0\n; Set Pos=%s\n%s\n",
      position, lines);
  g_autoptr (ZaryMatch) match = zary_replay_text (text, NULL, NULL);

  g_assert_cmpuint (match->warnings->len, ==, 0);
  return review_match (match, NULL);
}

/* Races this small are solved, so the figures do not rest on the judge's weights. */
static void test_luck_and_loss_in_a_race (void)
{
  g_autoptr (ZaryReview) lucky = review_lines ("short me=6,6 opp=24", "1) 33: 6/0(2)");
  g_autoptr (ZaryReview) careless = review_lines ("short me=5,2 opp=24", "1) 52: 5/3 3/0");
  const ZaryTurnReview *roll = zary_review_get_turn (lucky, 0, 0);
  const ZaryTurnReview *play = zary_review_get_turn (careless, 0, 0);
  g_autofree char *best = zary_route_to_text (&play->best, 0);
  ZarySummary summary = zary_summary_of (lucky);
  g_autofree char *sentence = zary_review_describe_luck (zary_review_get_match (lucky), &summary);

  /* Four doubles win, so the equity was 4/36 − 32/36. */
  g_assert_cmpfloat_with_epsilon (roll->win_before, 4.0 / 36, 1e-6);
  g_assert_cmpfloat_with_epsilon (roll->luck, 1 + 28.0 / 36, 1e-6);
  g_assert_cmpfloat_with_epsilon (roll->luck_variance, 1 - pow (28.0 / 36, 2), 1e-6);
  g_assert_cmpfloat (roll->loss, ==, 0);
  test_assert_contains (sentence, "favoured Ann by about 1.8 points, which is rare");

  g_assert_cmpfloat_with_epsilon (play->loss, 2, 1e-6);
  g_assert_cmpint (play->grade, ==, ZARY_GRADE_BLUNDER);
  g_assert_cmpstr (best, ==, "5/off 2/off");
}

static void test_hits_and_entries_are_counted (void)
{
  g_autoptr (ZaryReview) review =
      review_lines ("short me=13,6x2,5x2,4x2 opp=7,20x2",
                    "1) 61: 13/7* 7/6    65:\n2) 21: 6/4 6/5    31: 25/22 5/4");
  ZarySummary summary = zary_summary_of (review);
  const ZaryStanding *ann = &summary.players[ZARY_PLAYER_WHITE];
  const ZaryStanding *bob = &summary.players[ZARY_PLAYER_BLACK];

  g_assert_cmpint (ann->hits, ==, 1);
  g_assert_cmpint (ann->hitting_rolls, ==, 1);
  g_assert_cmpint (ann->hitting_cells, ==, 17);
  g_assert_cmpint (bob->entries, ==, 1);
  g_assert_cmpint (bob->entering_cells, ==, 27 + 32);
}

static ZaryMatch *play_match (ZaryVariant variant, int n_games, guint32 seed)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  ZaryMatch *match = zary_match_new (variant, "Weak", "Medium");

  for (int i = 0; i < n_games; i++) {
    g_autoptr (ZaryGame) game =
        game_by_self_play (variant, ZARY_STRENGTH_WEAK, ZARY_STRENGTH_MEDIUM, rand);
    zary_match_add_game (match, game);
  }
  return match;
}

static void test_self_play (gconstpointer variant)
{
  g_autoptr (ZaryMatch) match = play_match (GPOINTER_TO_INT (variant), 1, 7);
  g_autofree char *text = zary_mat_write (match);
  g_autoptr (ZaryMatch) again = zary_replay_text (text, NULL, NULL);
  g_autoptr (ZaryReview) review = review_match (match, NULL);
  g_autoptr (ZaryReview) inherited = zary_review_new_inherited (again, 0, review);
  g_autoptr (ZaryReview) deeper = zary_review_new_inherited (again, 1, review);
  const ZaryGame *game = zary_match_get_game (match, 0)->game;
  ZarySummary summary = zary_summary_of (review);
  int n_mistakes = 0;

  /* Inheriting compares every board, roll and play. */
  g_assert_true (zary_review_is_complete (inherited));
  g_assert_null (zary_review_get_turn (deeper, 0, 0));
  g_assert_cmpuint (again->warnings->len, ==, 0);
  g_assert_cmpint (zary_match_get_game (again, 0)->points, ==, zary_game_get_result (game).win);
  g_assert_cmpfloat (
      zary_turn_review_get_win (zary_review_get_turn (review, 0, zary_game_get_n_turns (game) - 1)),
      ==, 1);

  for (guint at = 0, turn = zary_game_get_n_turns (game);
       zary_review_find_mistake (review, &at, &turn, -1);)
    n_mistakes++;
  g_assert_cmpint (n_mistakes, >, 0);
  g_assert_cmpint (n_mistakes, ==, summary.players[0].mistakes + summary.players[1].mistakes);
}

static void stop_at_first (ZaryReview *early, gpointer work)
{
  g_assert_false (zary_review_is_complete (early));
  zary_work_cancel (work);
}

static void test_cancelling (void)
{
  g_autoptr (ZaryMatch) match = zary_replay_text ("Game 1\n1) 31: 8/5 6/5", NULL, NULL);
  g_autoptr (ZaryWork) work = zary_work_new ();
  g_autoptr (GError) error = NULL;

  g_assert_null (zary_review_new (
      &(ZaryReviewOrder){ match, .on_early = stop_at_first, .data = work }, work, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

int main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/nardy/review/race", test_luck_and_loss_in_a_race);
  g_test_add_func ("/nardy/review/counts", test_hits_and_entries_are_counted);
  g_test_add_data_func ("/nardy/review/self-play/short", GINT_TO_POINTER (ZARY_VARIANT_SHORT),
                        test_self_play);
  g_test_add_data_func ("/nardy/review/self-play/long", GINT_TO_POINTER (ZARY_VARIANT_LONG),
                        test_self_play);
  g_test_add_func ("/nardy/review/cancel", test_cancelling);
  return g_test_run ();
}
