#include "tests/core/nardy/boards.h"

#include "core/nardy/board/edit.h"
#include "core/nardy/formats/text.h"

ZaryPosition board_from_text (const char *text)
{
  g_autoptr (GError) error = NULL;
  ZaryPosition position;

  zary_position_parse (&position, text, &error);
  g_assert_no_error (error);
  return position;
}

ZaryPosition board_from_row (const ZaryFields *row)
{
  return board_from_text (test_cell (row, "position"));
}

ZaryGoal goal_from_text (const char *text)
{
  g_autoptr (GError) error = NULL;
  ZaryGoal goal;

  zary_goal_parse (&goal, text, ZARY_VARIANT_SHORT, &error);
  g_assert_no_error (error);
  return goal;
}

ZaryGrid grid_from_text (const char *position, const char *goal)
{
  ZaryPosition board = board_from_text (position);
  ZaryGoal wanted = goal_from_text (goal);
  ZaryGrid grid;

  zary_grid_fill (&grid, &board, DEFAULT_RULES, &wanted);
  return grid;
}

void assert_board_is (const ZaryPosition *position, const char *text)
{
  g_autofree char *actual = zary_position_to_text (position);
  g_assert_cmpstr (actual, ==, text);
}

/* Drops checkers on the side's own points from @lowest to @highest, skipping what is refused. */
static void scatter (ZaryPosition *position, ZarySide side, int count, int lowest, int highest)
{
  for (int i = 0; i < count; i++) {
    int own = g_test_rand_int_range (lowest, highest + 1);
    zary_position_add (position, side, zary_place_for_side (position->variant, side, own), 1, NULL);
  }
}

static void place_mine (ZaryPosition *position)
{
  int highest = g_test_rand_int_range (2, ZARY_N_PLACES);
  int span = g_test_rand_bit () ? 7 : ZARY_N_POINTS;
  int count = g_test_rand_int_range (1, ZARY_N_CHECKERS + 1);

  if (position->variant == ZARY_VARIANT_LONG && g_test_rand_int_range (0, 10) == 0)
    scatter (position, ZARY_SIDE_ME, ZARY_N_CHECKERS, 24, 24);
  scatter (position, ZARY_SIDE_ME, count, MAX (highest - span, 1), highest);
  if (g_test_rand_int_range (0, 3) == 0)
    scatter (position, ZARY_SIDE_ME, g_test_rand_int_range (1, 4), 24, ZARY_PLACE_BAR);
}

ZaryPosition board_at_random (ZaryVariant variant)
{
  ZaryPosition position = zary_position_empty (variant);
  int lowest = g_test_rand_int_range (1, ZARY_N_POINTS);

  place_mine (&position);
  /* More than there are, so that usually all 15 find a place and the block rule applies. */
  scatter (&position, ZARY_SIDE_OPP, g_test_rand_int_range (0, 80), lowest,
           g_test_rand_int_range (lowest, ZARY_N_PLACES));
  return position;
}
