#include "core/nardy/game/game.h"
#include "tests/core/nardy/boards.h"

static ZaryGame *take_turn (const ZaryGame *game, ZaryRoll roll, const char *text)
{
  g_autoptr (ZaryGame) rolled = zary_game_roll (game, roll);
  ZaryDecision decision = zary_game_get_decision (rolled, zary_game_get_n_turns (rolled) - 1);
  ZaryPlay play;

  g_assert_cmpint (zary_game_get_roll (rolled).high, ==, roll.high);
  g_assert_true (zary_attempt_text (&play, &decision, text, NULL));
  return zary_game_play (rolled, &play.route);
}

static void test_turns_leave_the_old_game_alone (void)
{
  ZaryBoard start = { board_from_text ("long"), ZARY_PLAYER_BLACK };
  g_autoptr (ZaryGame) empty = zary_game_new (&start, DEFAULT_RULES);
  g_autoptr (ZaryGame) one = take_turn (empty, zary_roll_of (6, 5), "24/13");
  g_autoptr (ZaryGame) two = take_turn (one, zary_roll_of (2, 1), "24/21");
  g_autoptr (ZaryGame) back = zary_game_truncate (two, 1);
  ZaryBoard board = zary_game_get_board (two);

  g_assert_cmpuint (zary_game_get_n_turns (empty), ==, 0);
  g_assert_cmpint (board.on_roll, ==, ZARY_PLAYER_BLACK);
  assert_board_is (&board.position, "long me=24x14,13 opp=12x14,9");
  g_assert_false (zary_roll_is_set (zary_game_get_roll (two)));

  board = zary_game_get_board (back);
  g_assert_true (zary_board_equal (&board, &zary_game_get_turn (two, 1)->board));
  g_assert_cmpint (zary_game_get_result (back).win, ==, ZARY_WIN_NONE);
}

static void test_results (void)
{
  static const struct {
    const char *position;
    ZaryWin win;
  } cases[] = {
    { "short me=1 opp=24x14", ZARY_WIN_SINGLE },
    { "short me=1 opp=24x14,7", ZARY_WIN_MARS },
    { "short me=1 opp=24x14,6", ZARY_WIN_BACKGAMMON },
    { "short me=1 opp=bar,24x14", ZARY_WIN_BACKGAMMON },
    { "short me=1 opp=bar,24x13", ZARY_WIN_SINGLE },
    { "long me=1 opp=12x15", ZARY_WIN_MARS },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    ZaryBoard start = { board_from_text (cases[i].position), i % 2 };
    g_autoptr (ZaryGame) game = zary_game_new (&start, DEFAULT_RULES);
    g_autoptr (ZaryGame) over = take_turn (game, zary_roll_of (2, 1), "1/off");

    g_assert_cmpint (zary_game_get_result (over).win, ==, cases[i].win);
    g_assert_cmpint (zary_game_get_result (over).winner, ==, start.on_roll);
  }
}

int main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/nardy/game/turns", test_turns_leave_the_old_game_alone);
  g_test_add_func ("/nardy/game/results", test_results);
  return g_test_run ();
}
