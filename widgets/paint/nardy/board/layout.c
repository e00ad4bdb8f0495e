#include "widgets/paint/nardy/board/layout.h"

#include <math.h>

/* In checkers. */
#define RIM 1.0   /* above and below the fields: the numbers, and a line of inlay */
#define WALL 0.26 /* beside a field or a tray */
#define TRAY 0.86
#define BAR 1.14
#define HINGE 0.44      /* stands for the bar in long nardy */
#define BAR_MARGIN 0.25 /* between the middle of the bar and its first checker */
#define MIN_PITCH 1.03
#define MAX_PITCH 1.3
#define MIN_GAP 1.2 /* between facing stacks */
#define MAX_GAP 3.2

#define PLACE_COUNT (ZARY_N_POINTS + 4)

gboolean zary_board_look_is_white (ZaryBoardLook look, ZarySide side)
{
  return (side == ZARY_SIDE_ME) == (look.on_roll == ZARY_PLAYER_WHITE);
}

gboolean zary_board_place_is_point (ZaryBoardPlace place)
{
  return place.point != ZARY_PLACE_OFF && place.point != ZARY_PLACE_BAR;
}

ZarySide zary_board_place_get_owner (ZaryBoardPlace place, const ZaryPosition *position)
{
  ZarySide other = zary_side_other (place.side);

  if (zary_board_place_is_point (place) && position->checkers[other][place.point] > 0)
    return other;
  return place.side;
}

double zary_board_round_text_size (double size)
{
  return MAX (1, round (size));
}

ZaryBoardLayout zary_board_layout_fit (ZaryRect area, ZaryVariant variant, ZaryBoardLook look)
{
  /* In long nardy the homes are diagonally opposite, so each end of the board has a tray. */
  gboolean is_long = variant == ZARY_VARIANT_LONG;
  double middle = is_long ? HINGE : BAR;
  double wood_width = 2 * WALL + middle + (is_long ? 2 : 1) * (TRAY + WALL);
  double stacks_height = 2 * (RIM + ZARY_BOARD_SLOTS);

  double checker = MAX (1.0, MIN (area.width / (wood_width + 12 * MIN_PITCH),
                                  area.height / (stacks_height + MIN_GAP)));
  double pitch = CLAMP ((area.width / checker - wood_width) / 12, MIN_PITCH, MAX_PITCH) * checker;
  double width = wood_width * checker + 12 * pitch;
  double height = CLAMP (area.height / checker, stacks_height + MIN_GAP, stacks_height + MAX_GAP);
  height *= checker;

  ZaryRect frame = { area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width,
                     height };
  double left_edge = is_long || look.home_left ? 2 * WALL + TRAY : WALL;
  ZaryRect left = { frame.x + left_edge * checker, frame.y + RIM * checker, 6 * pitch,
                    height - 2 * RIM * checker };
  ZaryRect right = left;
  right.x += left.width + middle * checker;
  return (ZaryBoardLayout){ variant, look, checker, pitch, frame, { left, right } };
}

int zary_board_layout_get_white_point (const ZaryBoardLayout *self, int point)
{
  return self->look.on_roll == ZARY_PLAYER_BLACK ? zary_place_turn (self->variant, point) : point;
}

gboolean zary_board_layout_is_top (const ZaryBoardLayout *self, ZaryBoardPlace place)
{
  gboolean white = zary_board_look_is_white (self->look, place.side);

  if (place.point == ZARY_PLACE_OFF)
    return !white;
  if (place.point == ZARY_PLACE_BAR)
    return white; /* beside the home that it enters */
  return zary_board_layout_get_white_point (self, place.point) > 12;
}

static double get_point_x (const ZaryBoardLayout *self, int point)
{
  int white_point = zary_board_layout_get_white_point (self, point);
  int column = white_point > 12 ? white_point - 13 : 12 - white_point;

  if (self->look.home_left)
    column = 11 - column;
  return self->halves[column / 6].x + (column % 6) * self->pitch;
}

static double get_tray_x (const ZaryBoardLayout *self, ZarySide side)
{
  gboolean across =
      self->variant == ZARY_VARIANT_LONG && !zary_board_look_is_white (self->look, side);

  if (self->look.home_left != across)
    return self->frame.x + WALL * self->checker;
  return self->frame.x + self->frame.width - (WALL + TRAY) * self->checker;
}

ZaryRect zary_board_layout_get_rect (const ZaryBoardLayout *self, ZaryBoardPlace place)
{
  ZaryRect rect = self->halves[0];

  rect.height /= 2;
  if (!zary_board_layout_is_top (self, place))
    rect.y += rect.height;

  if (place.point == ZARY_PLACE_OFF) {
    rect.x = get_tray_x (self, place.side);
    rect.width = TRAY * self->checker;
  } else if (place.point == ZARY_PLACE_BAR) {
    rect.x += rect.width;
    rect.width = self->halves[1].x - rect.x;
  } else {
    rect.x = get_point_x (self, place.point);
    rect.width = self->pitch;
  }
  return rect;
}

/* A stack grows from @base, @rise pixels a checker: inwards on a point, outwards on the bar. */
static void get_stack (const ZaryBoardLayout *self, ZaryBoardPlace place, double *base,
                       double *rise)
{
  ZaryRect rect = zary_board_layout_get_rect (self, place);
  gboolean on_bar = place.point == ZARY_PLACE_BAR;
  gboolean downwards = zary_board_layout_is_top (self, place) != on_bar;

  *rise = downwards ? self->checker : -self->checker;
  *base = downwards ? rect.y : rect.y + rect.height;
  if (on_bar)
    *base += BAR_MARGIN * *rise;
}

ZaryBoardXY zary_board_layout_get_slot (const ZaryBoardLayout *self, ZaryBoardPlace place, int slot)
{
  ZaryRect rect = zary_board_layout_get_rect (self, place);
  double x = rect.x + rect.width / 2;
  double base = 0;
  double rise = 0;

  if (place.point == ZARY_PLACE_OFF)
    return (ZaryBoardXY){ x, rect.y + rect.height / 2 };
  get_stack (self, place, &base, &rise);
  return (ZaryBoardXY){ x, base + CLAMP (slot - 0.5, -0.24, ZARY_BOARD_SLOTS + 0.3) * rise };
}

/* Lists the places of this variant. Returns how many there are. */
static guint list_places (const ZaryBoardLayout *self, ZaryBoardPlace places[PLACE_COUNT])
{
  guint count = 0;

  for (int point = 1; point <= ZARY_N_POINTS; point++)
    places[count++] = (ZaryBoardPlace){ point, ZARY_SIDE_ME };
  for (ZarySide side = ZARY_SIDE_ME; side <= ZARY_SIDE_OPP; side++) {
    places[count++] = (ZaryBoardPlace){ ZARY_PLACE_OFF, side };
    if (self->variant == ZARY_VARIANT_SHORT)
      places[count++] = (ZaryBoardPlace){ ZARY_PLACE_BAR, side };
  }
  return count;
}

gboolean zary_board_layout_find (const ZaryBoardLayout *self, double x, double y,
                                 ZaryBoardPlace *place, int *slot)
{
  ZaryBoardPlace places[PLACE_COUNT];
  guint count = list_places (self, places);

  for (guint i = 0; i < count; i++) {
    ZaryRect rect = zary_board_layout_get_rect (self, places[i]);
    double base = 0;
    double rise = 0;

    /* The rim belongs to the place beside it. */
    rect.height += RIM * self->checker;
    if (zary_board_layout_is_top (self, places[i]))
      rect.y -= RIM * self->checker;
    if (!zary_rect_contains (rect, x, y))
      continue;

    get_stack (self, places[i], &base, &rise);
    *place = places[i];
    *slot = (int) CLAMP (floor ((y - base) / rise) + 1, 0, ZARY_BOARD_SLOTS + 1);
    return TRUE;
  }
  return FALSE;
}

ZaryBoardPlace zary_board_layout_get_neighbour (const ZaryBoardLayout *self, ZaryBoardPlace from,
                                                int dx, int dy)
{
  ZaryBoardPlace places[PLACE_COUNT];
  guint count = list_places (self, places);
  gboolean top = dy == 0 ? zary_board_layout_is_top (self, from) : dy < 0;
  double from_x = zary_board_layout_get_slot (self, from, 1).x;
  ZaryBoardPlace nearest = from;
  double least = INFINITY;

  for (guint i = 0; i < count; i++) {
    double offset = zary_board_layout_get_slot (self, places[i], 1).x - from_x;

    if (zary_board_layout_is_top (self, places[i]) != top || (dx != 0 && offset * dx <= 0))
      continue;
    if (fabs (offset) < least) {
      least = fabs (offset);
      nearest = places[i];
    }
  }
  return nearest;
}
