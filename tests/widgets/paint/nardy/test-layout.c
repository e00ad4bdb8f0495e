/* The board's geometry: what is drawn somewhere is found there. */
#include "tests/support/support.h"
#include "widgets/paint/nardy/board/layout.h"

static const ZaryRect area = { 10, 20, 640, 520 };

static ZaryBoardXY locate (ZaryVariant variant, ZaryBoardLook look, int point)
{
  ZaryBoardLayout layout = zary_board_layout_fit (area, variant, look);

  return zary_board_layout_get_slot (&layout, (ZaryBoardPlace){ point }, 1);
}

static void assert_slots_are_found (const ZaryBoardLayout *layout, ZaryBoardPlace place)
{
  for (int slot = 0; slot <= ZARY_BOARD_SLOTS + 1; slot++) {
    ZaryBoardXY centre = zary_board_layout_get_slot (layout, place, slot);
    ZaryBoardPlace found = { -1 };
    int found_slot = -1;

    g_assert_true (zary_board_layout_find (layout, centre.x, centre.y, &found, &found_slot));
    g_assert_cmpint (found.point, ==, place.point);
    if (!zary_board_place_is_point (place))
      g_assert_cmpint (found.side, ==, place.side);
    if (place.point != ZARY_PLACE_OFF)
      g_assert_cmpint (found_slot, ==, slot);
  }
}

static void test_slots_are_found_where_drawn (void)
{
  for (int i = 0; i < 64; i++) {
    ZaryRect bounds = { 5, 7, g_test_rand_double_range (200, 2000),
                        g_test_rand_double_range (200, 2000) };
    ZaryVariant variant = i % 2 == 0 ? ZARY_VARIANT_SHORT : ZARY_VARIANT_LONG;
    ZaryBoardLayout layout =
        zary_board_layout_fit (bounds, variant, (ZaryBoardLook){ i / 2 % 2, i / 4 % 2 });
    int last = variant == ZARY_VARIANT_SHORT ? ZARY_PLACE_BAR : ZARY_N_POINTS;

    g_assert_cmpfloat (layout.frame.width, <, bounds.width + 0.001);
    g_assert_cmpfloat (layout.frame.height, <, bounds.height + 0.001);
    for (int point = ZARY_PLACE_OFF; point <= last; point++) {
      assert_slots_are_found (&layout, (ZaryBoardPlace){ point, ZARY_SIDE_ME });
      assert_slots_are_found (&layout, (ZaryBoardPlace){ point, ZARY_SIDE_OPP });
    }
  }
}

static void test_home_is_right_or_left (void)
{
  ZaryBoardLook right = { 0 };
  ZaryBoardLook left = { .home_left = TRUE };

  for (int point = 1; point < 12; point++) {
    g_assert_cmpfloat (locate (ZARY_VARIANT_SHORT, right, point).x, >,
                       locate (ZARY_VARIANT_SHORT, right, point + 1).x);
    g_assert_cmpfloat (locate (ZARY_VARIANT_SHORT, left, point).x, <,
                       locate (ZARY_VARIANT_SHORT, left, point + 1).x);
  }
  g_assert_cmpfloat (locate (ZARY_VARIANT_SHORT, right, 24).x, ==,
                     locate (ZARY_VARIANT_SHORT, right, 1).x);
  g_assert_cmpfloat (locate (ZARY_VARIANT_SHORT, right, 24).y, <,
                     locate (ZARY_VARIANT_SHORT, right, 1).y);
}

static void test_turn_moves_no_checker (void)
{
  for (ZaryVariant variant = ZARY_VARIANT_SHORT; variant <= ZARY_VARIANT_LONG; variant++) {
    for (int point = 1; point <= ZARY_N_POINTS; point++) {
      ZaryBoardXY before = locate (variant, (ZaryBoardLook){ 0 }, point);
      ZaryBoardXY after = locate (variant, (ZaryBoardLook){ .on_roll = ZARY_PLAYER_BLACK },
                                  zary_place_turn (variant, point));

      g_assert_cmpfloat (before.x, ==, after.x);
      g_assert_cmpfloat (before.y, ==, after.y);
    }
  }
}

static void test_long_board_has_no_bar (void)
{
  ZaryBoardLayout layout = zary_board_layout_fit (area, ZARY_VARIANT_LONG, (ZaryBoardLook){ 0 });
  ZaryBoardPlace place = { 0 };
  int slot = 0;

  g_assert_false (zary_board_layout_find (&layout, layout.halves[1].x - 2, 150, &place, &slot));
  g_assert_cmpint (zary_board_layout_get_neighbour (&layout, (ZaryBoardPlace){ 7 }, 1, 0).point, ==,
                   6);
}

static void test_neighbours (void)
{
  static const int along_the_bottom[] = { 11, 10, 9, 8, 7, ZARY_PLACE_BAR, 6, 5, 4, 3, 2, 1, 0, 0 };
  ZaryBoardLayout layout = zary_board_layout_fit (area, ZARY_VARIANT_SHORT, (ZaryBoardLook){ 0 });
  ZaryBoardPlace place = zary_board_layout_get_neighbour (&layout, (ZaryBoardPlace){ 13 }, 0, 1);

  g_assert_cmpint (place.point, ==, 12);
  for (guint i = 0; i < G_N_ELEMENTS (along_the_bottom); i++) {
    place = zary_board_layout_get_neighbour (&layout, place, 1, 0);
    g_assert_cmpint (place.point, ==, along_the_bottom[i]);
  }
  g_assert_cmpint (place.side, ==, ZARY_SIDE_ME);
  g_assert_cmpint (zary_board_layout_get_neighbour (&layout, place, 0, -1).side, ==, ZARY_SIDE_OPP);
}

int main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/nardy/layout/slots", test_slots_are_found_where_drawn);
  g_test_add_func ("/nardy/layout/home", test_home_is_right_or_left);
  g_test_add_func ("/nardy/layout/turn", test_turn_moves_no_checker);
  g_test_add_func ("/nardy/layout/long", test_long_board_has_no_bar);
  g_test_add_func ("/nardy/layout/neighbours", test_neighbours);
  return g_test_run ();
}
