#include "core/base/error.h"
#include "core/nardy/board/edit.h"
#include "core/nardy/formats/text.h"
#include "tests/core/nardy/boards.h"

#define SHORT_START "short me=24x2,13x5,8x3,6x5 opp=19x5,17x3,12x5,1x2"

static void test_spellings (void)
{
  static const char *const spellings[][2] = {
    { "short", SHORT_START },
    { " LONG\n", "long me=24x15 opp=12x15" },
    { "Короткие ME=БАРХ2, 6×3,  13*2 opp=8x1", "short me=barx2,13x2,6x3 opp=8" },
    { "opp=12X15 me=1,24 длинные", "long me=24,1 opp=12x15" },
    { "short me=13, opp = 8", "short me=13 opp=8" },
    { "short opp= me=13,13", "short me=13x2 opp=" },
    { "short me=bar opp=bar", "short me=bar opp=bar" },
    { "long me=1x15", "long me=1x15 opp=" },
    { "short me= opp=", "short me= opp=" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (spellings); i++) {
    ZaryPosition position = board_from_text (spellings[i][0]);
    assert_board_is (&position, spellings[i][1]);
  }
}

static void test_refusals (void)
{
  static const struct {
    const char *text, *cause;
    int character;
  } refusals[] = {
    { "short me=6x16 opp=", "on roll has more than 15", 9 },
    { "short me=1 opp=6x8,5x8", "opponent has more than 15", 19 },
    { "short me=6x4294967297", "more than 15", 9 },
    { "short me=8 opp=8", "Both sides cannot stand on point 8", 15 },
    { "short me=25", "no point 25", 9 },
    { "короткие me=0", "no point 0", 12 },
    { "short me=-3", "no point -3", 9 },
    { "short me=4294967297", "no point 4294967297", 9 },
    { "long me=bar", "no bar", -1 },
    { "opp=bar long", "no bar", -1 },
    { "short me=6x0", "“6x0”", 9 },
    { "short me=6x", "“6x”", 9 },
    { "short me=13 8", "“8”", 12 },
    { "short me=13,,8", "“,”", 12 },
    { "short me=1 me=2", "“me=” is given twice", 11 },
    { "short long", "“long”", 6 },
    { "shortest", "“shortest”", 0 },
    { "short \xff", "cannot be read", 6 },
    { "me=13 opp=8", "“short” or “long”", -1 },
    { "", "“short” or “long”", -1 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (refusals); i++) {
    g_autoptr (GError) error = NULL;
    ZaryPosition position = zary_position_start (ZARY_VARIANT_SHORT);

    g_assert_false (zary_position_parse (&position, refusals[i].text, &error));
    test_assert_contains (error->message, refusals[i].cause);
    g_assert_cmpint (zary_error_get_character (error), ==, refusals[i].character);
    assert_board_is (&position, SHORT_START);
  }
}

static void test_turn (void)
{
  ZaryPosition position = board_from_text ("short me=bar,13x2 opp=8");
  ZaryPosition turned = zary_position_turn (&position);
  assert_board_is (&turned, "short me=17 opp=bar,12x2");

  position = board_from_text ("long me=24x3,12 opp=13,2");
  turned = zary_position_turn (&position);
  assert_board_is (&turned, "long me=14,1 opp=24,12x3");
  g_assert_cmpint (zary_position_get_pips (&position, ZARY_SIDE_OPP), ==, 15);
  turned = zary_position_turn (&turned);
  g_assert_true (zary_position_equal (&turned, &position));
}

static void test_set (void)
{
  ZaryPosition position = board_from_text ("short me=13x5 opp=8");
  g_autoptr (GError) sixteenth = NULL;
  g_autoptr (GError) shared = NULL;

  g_assert_true (zary_position_set (&position, ZARY_SIDE_ME, 13, 2, NULL));
  g_assert_true (zary_position_set (&position, ZARY_SIDE_ME, ZARY_PLACE_BAR, 13, NULL));
  g_assert_true (zary_position_set (&position, ZARY_SIDE_ME, 8, 0, NULL));
  g_assert_false (zary_position_set (&position, ZARY_SIDE_ME, 6, 1, &sixteenth));
  g_assert_error (sixteenth, ZARY_ERROR, ZARY_ERROR_LIMIT);
  test_assert_contains (sixteenth->message, "Drag");
  g_assert_false (zary_position_set (&position, ZARY_SIDE_OPP, 13, 1, &shared));
  g_assert_error (shared, ZARY_ERROR, ZARY_ERROR_INPUT);
  assert_board_is (&position, "short me=barx13,13x2 opp=8");
}

static void test_move (void)
{
  ZaryPosition position = board_from_text ("long me=24x15 opp=12");

  g_assert_true (zary_position_move (&position, ZARY_SIDE_ME, 24, 5, NULL));
  g_assert_true (zary_position_move (&position, ZARY_SIDE_ME, 24, ZARY_PLACE_OFF, NULL));
  g_assert_true (zary_position_move (&position, ZARY_SIDE_OPP, ZARY_PLACE_OFF, 1, NULL));
  g_assert_false (zary_position_move (&position, ZARY_SIDE_ME, 24, 12, NULL));
  g_assert_false (zary_position_move (&position, ZARY_SIDE_ME, 24, ZARY_PLACE_BAR, NULL));
  g_assert_false (zary_position_move (&position, ZARY_SIDE_ME, 7, 6, NULL));
  assert_board_is (&position, "long me=24x13,5 opp=12,1");
  g_assert_cmpint (zary_position_count_on_board (&position, ZARY_SIDE_ME), ==, 14);
}

static void test_blocks (void)
{
  const ZaryPlaces over_the_corner = 0x1C0000E; /* 24 to 22 and 3 to 1 */
  ZaryPosition shut_in = board_from_text ("long me=24x10,23,22,3,2,1 opp=12x15");
  ZaryPosition passed = board_from_text ("long me=24x10,23,22,3,2,1 opp=21,12x14");
  ZaryPosition broken = board_from_text ("long me=15,14,13,12,11,10 opp=9x15");
  ZaryPosition theirs = board_from_text ("long me=24x15 opp=15,14,13,12x10,11,10");
  ZaryPlaces blocks[ZARY_MAX_BLOCKS];

  g_assert_cmphex (zary_position_get_forbidden_block (&shut_in, ZARY_SIDE_ME), ==, over_the_corner);
  g_assert_cmphex (zary_position_get_forbidden_block (&passed, ZARY_SIDE_ME), ==, 0);
  g_assert_cmpint (zary_position_list_blocks (&passed, ZARY_SIDE_ME, blocks), ==, 1);
  g_assert_cmphex (blocks[0], ==, over_the_corner);
  g_assert_cmpint (zary_position_list_blocks (&broken, ZARY_SIDE_ME, blocks), ==, 0);
  g_assert_cmpint (zary_position_list_blocks (&theirs, ZARY_SIDE_OPP, blocks), ==, 1);
  g_assert_cmphex (blocks[0], ==, 0x3F << 10);
  g_assert_cmphex (zary_position_get_forbidden_block (&theirs, ZARY_SIDE_OPP), ==, 0x3F << 10);
}

static void test_two_blocks (void)
{
  ZaryPosition position = board_from_text ("long me=18,17,16,15,14,13,12,11,10,9,8,7 opp=6x15");
  ZaryPlaces blocks[ZARY_MAX_BLOCKS];

  /* They touch, but the opponent's path begins at 12 and ends at 13. */
  g_assert_cmpint (zary_position_list_blocks (&position, ZARY_SIDE_ME, blocks), ==, 2);
  g_assert_cmphex (blocks[0], ==, 0x3F << 7);
  g_assert_cmphex (blocks[1], ==, 0x3F << 13);
  g_assert_cmphex (zary_position_get_forbidden_block (&position, ZARY_SIDE_ME), ==, blocks[1]);
}

int main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/nardy/position/spellings", test_spellings);
  g_test_add_func ("/nardy/position/refusals", test_refusals);
  g_test_add_func ("/nardy/position/turn", test_turn);
  g_test_add_func ("/nardy/position/set", test_set);
  g_test_add_func ("/nardy/position/move", test_move);
  g_test_add_func ("/nardy/position/blocks", test_blocks);
  g_test_add_func ("/nardy/position/two-blocks", test_two_blocks);
  return g_test_run ();
}
