#include "core/base/error.h"
#include "core/base/file.h"
#include "core/nardy/record/mat-writer.h"
#include "core/nardy/record/record.h"
#include "core/nardy/record/replay.h"
#include "tests/core/nardy/boards.h"

#define HEADING " 3 point match\n Game 1\n Ann : 0        Bob : 0\n"

static ZaryMatch *replay (const char *text)
{
  g_autoptr (GError) error = NULL;
  ZaryMatch *match = zary_replay_text (text, NULL, &error);

  g_assert_no_error (error);
  return match;
}

static char *read_case (const char *name)
{
  g_autoptr (GFile) file = g_file_new_build_filename (test_data_path ("matches"), name, NULL);
  g_autoptr (GBytes) content = zary_file_read (file, 1, NULL);

  g_assert_true (zary_record_recognize_bytes (content));
  return zary_record_decode (content, NULL);
}

static ZaryMatch *replay_case (const char *name)
{
  g_autofree char *text = read_case (name);
  return replay (text);
}

static void assert_refuses (const char *text, const char *cause)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (zary_replay_text (text, NULL, &error));
  g_assert_true (error->domain == ZARY_ERROR);
  test_assert_contains (error->message, cause);
}

static void assert_same_game (const ZaryMatchGame *one, const ZaryMatchGame *other)
{
  g_assert_true (
      zary_board_equal (zary_game_get_start (one->game), zary_game_get_start (other->game)));
  g_assert_cmpuint (zary_game_get_n_turns (one->game), ==, zary_game_get_n_turns (other->game));
  g_assert_cmpint (zary_game_get_rules (one->game).head, ==,
                   zary_game_get_rules (other->game).head);
  g_assert_cmpint (zary_game_get_rules (one->game).block, ==,
                   zary_game_get_rules (other->game).block);
  g_assert_cmpint (one->points, ==, other->points);
  g_assert_true (one->points == 0 || one->winner == other->winner);
  g_assert_cmpmem (one->scores, sizeof one->scores, other->scores, sizeof other->scores);
  g_assert_cmpmem (
      one->cube_actions->data, (int) (one->cube_actions->len * sizeof (ZaryCubeAction)),
      other->cube_actions->data, (int) (other->cube_actions->len * sizeof (ZaryCubeAction)));
  for (guint i = 0; i < zary_game_get_n_turns (one->game); i++) {
    const ZaryTurn *turn = zary_game_get_turn (one->game, i);
    const ZaryTurn *twin = zary_game_get_turn (other->game, i);

    g_assert_cmpint (turn->kind, ==, twin->kind);
    g_assert_cmpint (zary_roll_get_index (turn->roll), ==, zary_roll_get_index (twin->roll));
    g_assert_true (zary_board_equal (&turn->board, &twin->board));
    g_assert_true (zary_position_equal (&turn->play.after, &twin->play.after));
  }
}

static void assert_same_games (const ZaryMatch *one, const ZaryMatch *other)
{
  g_assert_cmpuint (one->games->len, ==, other->games->len);
  for (guint i = 0; i < one->games->len; i++)
    assert_same_game (zary_match_get_game (one, i), zary_match_get_game (other, i));
}

static void assert_survives_writing (const ZaryMatch *match)
{
  g_autofree char *text = zary_mat_write (match);
  g_autoptr (ZaryMatch) again = replay (text);

  assert_same_games (match, again);
}

static void check_dialect (const ZaryFields *row)
{
  g_autoptr (ZaryMatch) match = replay_case (test_cell (row, "file"));
  const ZaryGame *last = zary_match_get_game (match, match->games->len - 1)->game;
  guint rolls = 0;

  for (guint i = 0; i < match->games->len; i++)
    rolls += zary_game_get_n_turns (zary_match_get_game (match, i)->game);
  g_assert_cmpint (match->games->len, ==, test_cell_int (row, "games"));
  g_assert_cmpint (rolls, ==, test_cell_int (row, "rolls"));
  g_assert_cmpuint (match->warnings->len, ==, strstr (test_cell (row, "file"), "illegal") != NULL);
  assert_board_is (&zary_game_get_turn (last, zary_game_get_n_turns (last) - 1)->board.position,
                   test_cell (row, "position_before_last_roll"));
  assert_survives_writing (match);
}

static void test_dialects (void)
{
  g_autoptr (GPtrArray) rows = test_read_cases ("matches.tsv");

  g_assert_cmpuint (rows->len, ==, 12);
  for (guint i = 0; i < rows->len; i++) {
    g_autofree char *text = read_case (test_cell (rows->pdata[i], "file"));

    g_test_message ("%s", test_cell (rows->pdata[i], "file"));
    if (strstr (test_cell (rows->pdata[i], "traps"), "a clear refusal is also fair") != NULL)
      assert_refuses (text, "“Backgammon +1”");
    else
      check_dialect (rows->pdata[i]);
  }
}

static void test_both_forms_agree (void)
{
  g_autoptr (ZaryMatch) mat = replay_case ("01-gnubg.mat");
  g_autoptr (ZaryMatch) sgf = replay_case ("02-gnubg.sgf");

  assert_same_games (mat, sgf);
  g_assert_cmpuint (zary_match_get_game (sgf, 0)->cube_actions->len, ==, 2);
  g_assert_cmpint (zary_match_get_game (sgf, 1)->points, ==, 2);
}

static void test_names_and_winners (void)
{
  static const struct {
    const char *file, *white, *black;
    ZaryPlayer last_winner;
  } cases[] = {
    { "03-words-bom-crlf.txt", "Nord Éin", "Süd Zwei", ZARY_PLAYER_BLACK },
    { "04-no-stars-empty-name.txt", "North", "", ZARY_PLAYER_BLACK },
    { "06-app-headers.mat", "North 2", "South", ZARY_PLAYER_WHITE },
    { "08-blank-plays.txt", "North", "South", ZARY_PLAYER_BLACK },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (ZaryMatch) match = replay_case (cases[i].file);
    g_assert_cmpstr (match->names[ZARY_PLAYER_WHITE], ==, cases[i].white);
    g_assert_cmpstr (match->names[ZARY_PLAYER_BLACK], ==, cases[i].black);
    g_assert_cmpint (zary_match_get_game (match, match->games->len - 1)->winner, ==,
                     cases[i].last_winner);
  }
}

static void test_a_fault_spoils_only_its_game (void)
{
  static const struct {
    const char *lines;
    guint turn, n_turns;
    const char *warning;
  } cases[] = {
    { "1) 31: 8/5 6/5  42: 13/6\n2) 65: 24/13", 1, 3, "The roll 4-2 cannot play 13/6." },
    { "1) 31: 8/5 6/5  42:\n2) 65: 24/13", 1, 2, "The play is missing." },
    { "1) 31: 8/5 6/5  42: Cannot Move\n2) 65: 24/13", 1, 3, "it must be played" },
    { "1) 31: 9/5 6/5  42: 8/4 6/4", 0, 1, "no checker to move on point 9" },
    { "1) 31: 8/5 6/5  42: oops\n2) 65: 24/13", 1, 2, "“oops” is not a play" },
    { "1) 31: 8/5 6/5  72: 8/4 6/4", 1, 1, "A die cannot show 7" },
    { "1) 31: 8/5 6/5  42: 8/4 6/4\n2) 65: 24/13\n3) 65: 24/13", 3, 4,
      "turn before this one is missing" },
    { "4) 31: 8/5 6/5", 0, 0, "The first turns are missing." },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *text = g_strconcat ("; [Variation \"Backgammon\"]\n" HEADING, cases[i].lines,
                                         "\n Game 2\n Bob : 0     Ann : 1\n1) 65: 24/13\n", NULL);
    g_autoptr (ZaryMatch) match = replay (text);
    const ZaryMatchGame *next = zary_match_get_game (match, 1);

    g_assert_cmpuint (match->warnings->len, ==, 1);
    test_assert_contains (zary_match_find_warning (match, 0, cases[i].turn), cases[i].warning);
    g_assert_cmpuint (zary_game_get_n_turns (zary_match_get_game (match, 0)->game), ==,
                      cases[i].n_turns);
    g_assert_cmpint (zary_game_get_turn (next->game, 0)->board.on_roll, ==, ZARY_PLAYER_BLACK);
    g_assert_cmpint (next->scores[ZARY_PLAYER_WHITE], ==, 1);
  }
}

static void test_closed_up_spaces (void)
{
  g_autoptr (ZaryMatch) match =
      replay ("Game 1\nAnn : 0 Bob : 0\n1) 31: 8/5 6/5\n2) 42: 8/4 6/4 65: 24/13\n");

  g_assert_cmpuint (match->warnings->len, ==, 0);
  g_assert_cmpint (zary_game_get_start (zary_match_get_game (match, 0)->game)->on_roll, ==,
                   ZARY_PLAYER_BLACK);
}

static void test_long_nardy_needs_no_tag (void)
{
  g_autofree char *text = test_read_file (test_data_path ("inputs/long-opening-double.mat"));
  g_autoptr (ZaryMatch) match = replay (text);

  g_assert_cmpint (match->variant, ==, ZARY_VARIANT_LONG);
  g_assert_cmpuint (match->warnings->len, ==, 0);
}

static void test_refusals (void)
{
  g_autoptr (GString) many = g_string_new (HEADING);
  g_autoptr (GBytes) binary = g_bytes_new_static ("RGMH\1\0\0\0\2\0\0\0\3", 13);
  g_autoptr (GError) error = NULL;

  assert_refuses ("Move number 1:  North to play 53\n", "GNU Backgammon");
  assert_refuses ("Length:5\nRoll:W:: 4 3\nMove:B:: 1/3 12/15\n", "Gibbon");
  assert_refuses ("11:ann:3 1\n1:ann:17-20 19-20\n0:bob:6 5\n", "JavaFIBS");
  assert_refuses ("(;FF[4]GM[1];B[aa])", "other than backgammon");
  assert_refuses ("11:05 3-5\n0:15 2-1\n", "not a match record");
  g_assert_null (zary_record_decode (binary, &error));
  test_assert_contains (error->message, "eXtreme Gammon");

  for (int i = 0; i < ZARY_REPLAY_MAX_GAMES + 1; i++)
    g_string_append (many, "1) 31: 8/5 6/5\n");
  assert_refuses (many->str, "the limit is 1,000");
}

/* Stops at a random turn, with or without a roll that waits, unless the game ends first. */
static ZaryGame *play_at_random (const ZaryBoard *start, ZaryRules rules)
{
  ZaryGame *game = zary_game_new (start, rules);

  for (int left = g_test_rand_int_range (0, 500);
       left > 0 && zary_game_get_result (game).win == ZARY_WIN_NONE; left--) {
    g_autoptr (ZaryGame) before = game;
    ZaryRoll roll = zary_game_get_roll (before);
    ZaryBoard board = zary_game_get_board (before);

    if (!zary_roll_is_set (roll)) {
      game = zary_game_roll (before, zary_roll_at (g_test_rand_int_range (0, ZARY_N_ROLLS)));
      continue;
    }
    g_autoptr (GArray) plays = zary_plays_list (&board.position, rules, roll);
    ZaryRoute route = { 0 };
    if (plays->len > 0)
      route = g_array_index (plays, ZaryPlay, g_test_rand_int_range (0, (int) plays->len)).route;
    game = zary_game_play (before, &route);
  }
  return game;
}

static void test_games_survive_writing (void)
{
  for (int i = 0; i < 32; i++) {
    ZaryVariant variant = i % 2;
    ZaryBoard start = { i / 2 % 2 ? board_at_random (variant) : zary_position_start (variant),
                        g_test_rand_bit () };
    g_autoptr (ZaryGame) game = play_at_random (&start, (ZaryRules){ i / 4 % 2, i / 8 % 2 });
    g_autoptr (ZaryMatch) match = zary_match_new (variant, "Аня: 1", "");

    zary_match_add_game (match, game);
    assert_survives_writing (match);
  }
}

int main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/nardy/record/dialects", test_dialects);
  g_test_add_func ("/nardy/record/both-forms", test_both_forms_agree);
  g_test_add_func ("/nardy/record/names", test_names_and_winners);
  g_test_add_func ("/nardy/record/faults", test_a_fault_spoils_only_its_game);
  g_test_add_func ("/nardy/record/closed-up-spaces", test_closed_up_spaces);
  g_test_add_func ("/nardy/record/long", test_long_nardy_needs_no_tag);
  g_test_add_func ("/nardy/record/refusals", test_refusals);
  g_test_add_func ("/nardy/record/round-trip", test_games_survive_writing);
  return g_test_run ();
}
