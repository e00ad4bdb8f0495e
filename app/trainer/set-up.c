#include "app/trainer/set-up.h"

#include "core/nardy/board/edit.h"

typedef struct {
  int count;
  int reach;       /* the highest place for most checkers */
  double stacking; /* the chance that a checker joins the one before it */
  double straying; /* the chance that it stands anywhere, the bar included */
} Style;

static void place_side (ZaryPosition *position, ZarySide side, Style style, GRand *rand)
{
  int place = 0;

  while (zary_position_count_on_board (position, side) < style.count) {
    if (place == 0 || g_rand_double (rand) >= style.stacking) {
      const int reach = g_rand_double (rand) < style.straying ? ZARY_PLACE_BAR : style.reach;
      place = zary_place_for_side (position->variant, side, g_rand_int_range (rand, 1, reach + 1));
    }
    /* A place that the rules refuse is just drawn again. */
    zary_position_add (position, side, place, 1, NULL);
  }
}

ZaryPosition zary_set_up_scatter (ZaryVariant variant, GRand *rand)
{
  ZaryPosition position = zary_position_empty (variant);

  for (ZarySide side = ZARY_SIDE_ME; side <= ZARY_SIDE_OPP; side++) {
    const Style style = { g_rand_int_range (rand, 2, ZARY_N_CHECKERS + 1), ZARY_N_POINTS };
    place_side (&position, side, style, rand);
  }
  return position;
}

ZaryPosition zary_set_up_deal (ZaryVariant variant, GRand *rand)
{
  ZaryPosition position = zary_position_empty (variant);

  if (g_rand_boolean (rand))
    return zary_set_up_scatter (variant, rand);
  for (ZarySide side = ZARY_SIDE_ME; side <= ZARY_SIDE_OPP; side++) {
    Style style = { .count = g_rand_int_range (rand, 1, ZARY_N_CHECKERS + 8) };

    style.count = MIN (style.count, ZARY_N_CHECKERS);
    style.reach = g_rand_int_range (rand, ZARY_N_HOME_POINTS, ZARY_N_POINTS + 1);
    style.stacking = g_rand_double_range (rand, 0, 0.8);
    style.straying = g_rand_double_range (rand, 0.02, 0.3);
    place_side (&position, side, style, rand);
  }
  return position;
}
