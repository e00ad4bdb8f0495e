#include "core/nardy/drill/describe.h"
#include "core/nardy/drill/self-play.h"
#include "core/nardy/words/describe.h"
#include "tests/core/nardy/boards.h"
#include "tests/core/nardy/naive.h"

static gboolean follows (const ZaryPosition *before, const ZaryPosition *next)
{
  ZaryPosition after = zary_position_turn (next);
  gboolean found = FALSE;

  for (int index = 0; !found && index < ZARY_N_ROLLS; index++) {
    g_autoptr (GHashTable) plays = naive_plays (before, DEFAULT_RULES, zary_roll_at (index));
    found = g_hash_table_size (plays) > 0 ? g_hash_table_contains (plays, &after)
                                          : zary_position_equal (before, &after);
  }
  return found;
}

static void test_games_are_legal (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (g_test_rand_int ());

  for (int i = 0; i < 6; i++) {
    ZaryPosition start = zary_position_start (i % 2);
    g_autoptr (GArray) game = zary_self_play (start.variant, rand);
    const ZaryPosition *turns = &g_array_index (game, ZaryPosition, 0);

    g_assert_true (zary_position_equal (&turns[0], &start));
    g_assert_cmpuint (game->len, >, 10);
    for (guint turn = 1; turn < game->len; turn++)
      g_assert_true (follows (&turns[turn - 1], &turns[turn]));
  }
}

static void check_deal (ZaryDrillCard card)
{
  g_autoptr (ZaryNardyAnswer) dealt = zary_drill_deal (card);
  g_autoptr (ZaryNardyAnswer) again = zary_drill_deal (card);
  const ZaryPosition *position = &zary_nardy_answer_get_question (dealt)->position;
  const ZaryGrid *grid = zary_nardy_answer_get_grid (dealt);
  gboolean is_easy = card.level == ZARY_DRILL_EASY;

  g_assert_true (zary_position_equal (position, &zary_nardy_answer_get_question (again)->position));
  if (zary_drill_kind_asks_play (card.kind)) {
    g_assert_cmpint (position->variant == ZARY_VARIANT_LONG, ==,
                     card.kind == ZARY_DRILL_LONG_PLAYS);
    g_assert_cmpuint (zary_nardy_answer_get_plays (dealt)->len, >=, 3);
    return;
  }
  if (card.kind == ZARY_DRILL_PIPS) {
    g_assert_cmpint (zary_position_is_home (position, ZARY_SIDE_ME), ==, is_easy);
    return;
  }
  g_assert_cmpint (position->variant == ZARY_VARIANT_LONG, ==, card.kind == ZARY_DRILL_LANDINGS);
  g_assert_cmpint (position->checkers[ZARY_SIDE_ME][ZARY_PLACE_BAR] > 0, ==,
                   card.kind == ZARY_DRILL_ENTRIES);
  g_assert_cmpint (grid->count, >, 0);
  g_assert_cmpint (grid->count, <, ZARY_N_CELLS);
  g_assert_cmpint (grid->open == grid->count, ==, is_easy && card.kind != ZARY_DRILL_ENTRIES);
}

static void test_deals (void)
{
  for (ZaryDrillKind kind = 0; kind < ZARY_N_DRILL_KINDS; kind++)
    for (ZaryDrillLevel level = 0; level < ZARY_N_DRILL_LEVELS; level++)
      for (int i = 0; i < 3; i++)
        check_deal ((ZaryDrillCard){ kind, level, g_test_rand_int () });
}

static ZaryNardyAnswer *answer_seven_away (void)
{
  ZaryNardyQuestion question = { board_from_text ("short me=13,2x3 opp=10x2,9x2,6") };
  return zary_nardy_answer_new (&question, NULL, NULL, NULL);
}

static void test_marks_ticks (void)
{
  g_autoptr (ZaryNardyAnswer) dealt = answer_seven_away ();
  ZaryDrillMark right = zary_drill_mark_ticks (dealt, goal_from_text ("rolls:61,52").set);
  ZaryDrillMark mark = zary_drill_mark_ticks (dealt, goal_from_text ("rolls:61,43").set);
  g_autofree char *missed = zary_drill_describe_roll (&mark, dealt, zary_roll_of (5, 2));
  g_autofree char *wrong = zary_drill_describe_roll (&mark, dealt, zary_roll_of (4, 3));

  g_assert_true (right.is_right);
  /* The right number of cells is not enough. */
  g_assert_cmpint (mark.given, ==, mark.expected);
  g_assert_false (mark.is_right);
  g_assert_cmpstr (missed, ==, "5-2 was missed. 13/6* does it.");
  g_assert_cmpstr (wrong, ==, "4-3 is wrong. Points 10 and 9 are both closed.");
}

static void test_marks_numbers (void)
{
  g_autoptr (ZaryNardyAnswer) dealt = answer_seven_away ();
  g_autofree char *sum =
      zary_nardy_describe_pip_sum (&zary_nardy_answer_get_question (dealt)->position, ZARY_SIDE_ME);
  ZaryDrillMark mark;

  g_assert_true (zary_drill_mark_number (&mark, ZARY_DRILL_HITS, dealt, " 4", NULL));
  g_assert_true (mark.is_right);
  g_assert_true (zary_drill_mark_number (&mark, ZARY_DRILL_PIPS, dealt, "37", NULL));
  g_assert_false (mark.is_right);
  g_assert_cmpint (mark.expected, ==, 19);
  g_assert_false (zary_drill_mark_number (&mark, ZARY_DRILL_HITS, dealt, "37", NULL));
  g_assert_false (zary_drill_mark_number (&mark, ZARY_DRILL_HITS, dealt, "four", NULL));
  g_assert_cmpstr (sum, ==, "13 + 3×2 = 19");
}

static void assert_tally (ZaryDrillScore *score, const char *expected)
{
  g_autofree char *text = zary_drill_describe_tally (zary_drill_score_get_tally (score));
  g_assert_cmpstr (text, ==, expected);
}

static void test_score (void)
{
  g_autoptr (ZaryFields) fields = zary_fields_new ();
  g_autoptr (ZaryFields) damaged =
      zary_fields_new_with ("kind", "chess", "hits easy asked", "2", "hits easy right", "9",
                            "hits easy streak", "-1", "hits easy best-streak", "x", NULL);
  ZaryDrillScore score = zary_drill_score_read (fields);

  score.card = (ZaryDrillCard){ ZARY_DRILL_PIPS, ZARY_DRILL_HARD, G_MAXUINT32 - 4 };
  for (int i = 0; i < 4; i++)
    zary_drill_score_record (&score, i != 2);
  zary_drill_score_write (&score, fields);

  score = zary_drill_score_read (fields);
  g_assert_cmpuint (score.card.seed, ==, G_MAXUINT32);
  assert_tally (&score, "Right: 3 of 4. In a row: 1, best 2.");
  score.card.level = ZARY_DRILL_EASY;
  assert_tally (&score, "No answers yet at this level.");

  score = zary_drill_score_read (damaged);
  assert_tally (&score, "Right: 2 of 2. In a row: 0, best 0.");
}

int main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/nardy/drill/games-are-legal", test_games_are_legal);
  g_test_add_func ("/nardy/drill/deals", test_deals);
  g_test_add_func ("/nardy/drill/marks-ticks", test_marks_ticks);
  g_test_add_func ("/nardy/drill/marks-numbers", test_marks_numbers);
  g_test_add_func ("/nardy/drill/score", test_score);
  return g_test_run ();
}
