#include "widgets/paint/nardy/board/marks.h"

#include <glib/gi18n-lib.h>

#include "core/number/format.h"
#include "widgets/paint/nardy/board/wood.h"
#include "widgets/paint/shapes.h"
#include "widgets/paint/text.h"

const ZaryColor zary_marks_route_color = ZARY_RGB (0x1a5fb4);
const ZaryColor zary_marks_obstacle_color = ZARY_RGB (0xc01c28);
const ZaryColor zary_marks_shots_color = ZARY_RGB (0x7a2f96);
const ZaryColor zary_marks_ink = ZARY_RGB (0xffffff);
static const ZaryColor block_color = ZARY_RGB (0x176d4a);

static gboolean holds (ZaryPlaces places, int place)
{
  return (places & ZARY_PLACE_BIT (place)) != 0;
}

static void fill_plate (const ZaryCanvas *canvas, ZaryRect plate, ZaryColor color)
{
  zary_shape_trace_rounded (canvas->cr, plate, plate.height / 2);
  zary_canvas_set_color (canvas, color);
  cairo_fill_preserve (canvas->cr);
  cairo_set_line_width (canvas->cr, 0.07 * plate.height);
  zary_canvas_set_color (canvas, zary_marks_ink);
  cairo_stroke (canvas->cr);
}

void zary_marks_paint_badge (const ZaryCanvas *canvas, ZaryBoardXY centre, double height,
                             ZaryColor color, const char *text)
{
  ZaryTextStyle style = { .size = zary_board_round_text_size (0.66 * height),
                          .bold = TRUE,
                          .color = &zary_marks_ink,
                          .xalign = 0.5,
                          .yalign = 0.5 };
  double width = zary_text_measure (canvas, &style, 0, 0, text).width;

  width = width < 0.85 * height ? height : width + 0.6 * height;
  fill_plate (canvas, (ZaryRect){ centre.x - width / 2, centre.y - height / 2, width, height },
              color);
  zary_text_paint (canvas, &style, centre.x, centre.y, text);
}

static void tint_point (const ZaryCanvas *canvas, const ZaryBoardLayout *layout, int point,
                        ZaryColor color)
{
  zary_wood_trace_point (canvas->cr, layout, point);
  zary_canvas_set_color (canvas, zary_color_mix (color, zary_marks_ink, 0.45));
  cairo_fill_preserve (canvas->cr);
  cairo_set_line_width (canvas->cr, 0.045 * layout->checker);
  zary_canvas_set_color (canvas, color);
  cairo_stroke (canvas->cr);
}

void zary_marks_paint_below (const ZaryCanvas *canvas, const ZaryBoardLayout *layout,
                             const ZaryBoardScene *scene)
{
  for (int point = 1; point <= ZARY_N_POINTS; point++) {
    if (holds (scene->obstacles, point)) {
      tint_point (canvas, layout, point, zary_marks_obstacle_color);
      zary_wood_trace_point (canvas->cr, layout, point);
      zary_shape_hatch (canvas->cr, 0.2 * layout->checker);
    } else if (holds (scene->targets, point)) {
      tint_point (canvas, layout, point, zary_marks_route_color);
    }
  }
}

/* On the first checker, where it hides neither a stack's numeral nor an arrow's tip. */
static void paint_cross (const ZaryCanvas *canvas, const ZaryBoardLayout *layout, int point)
{
  cairo_t *cr = canvas->cr;
  ZaryBoardXY centre = zary_board_layout_get_slot (layout, (ZaryBoardPlace){ point }, 1);
  double radius = 0.27 * layout->checker;
  double arm = 0.4 * radius;

  fill_plate (canvas, (ZaryRect){ centre.x - radius, centre.y - radius, 2 * radius, 2 * radius },
              zary_marks_obstacle_color);
  for (int slope = -1; slope <= 1; slope += 2) {
    cairo_move_to (cr, centre.x - arm, centre.y - slope * arm);
    cairo_line_to (cr, centre.x + arm, centre.y + slope * arm);
  }
  cairo_set_line_width (cr, 0.25 * radius);
  cairo_stroke (cr);
}

/* The box round the first checkers of those @points that lie along the top, or the bottom. */
static ZaryRect enclose (const ZaryBoardLayout *layout, ZaryPlaces points, gboolean top)
{
  ZaryRect box = { .x = G_MAXDOUBLE, .height = 1.04 * layout->checker };
  double right = 0;

  for (int point = 1; point <= ZARY_N_POINTS; point++) {
    ZaryBoardPlace place = { point };
    ZaryBoardXY centre = zary_board_layout_get_slot (layout, place, 1);

    if (!holds (points, point) || zary_board_layout_is_top (layout, place) != top)
      continue;
    box.x = MIN (box.x, centre.x - box.height / 2);
    box.y = centre.y - box.height / 2;
    right = MAX (right, centre.x + box.height / 2);
    box.width = right - box.x;
  }
  return box;
}

/* A band round the block, in two parts where it turns the corner; the longer one is labelled. */
static void paint_block (const ZaryCanvas *canvas, const ZaryBoardLayout *layout, ZaryPlaces points,
                         gboolean forbidden)
{
  ZaryColor color = forbidden ? zary_marks_obstacle_color : block_color;
  const ZaryRect parts[] = { enclose (layout, points, FALSE), enclose (layout, points, TRUE) };
  gboolean top = parts[1].width > parts[0].width;
  ZaryRect longer = parts[top];

  for (guint i = 0; i < G_N_ELEMENTS (parts); i++)
    if (parts[i].width > 0)
      zary_shape_trace_rounded (canvas->cr, parts[i], parts[i].height / 2);
  cairo_set_line_width (canvas->cr, 0.09 * layout->checker);
  zary_canvas_set_color (canvas, color);
  cairo_stroke (canvas->cr);

  zary_marks_paint_badge (
      canvas, (ZaryBoardXY){ longer.x + longer.width / 2, longer.y + (top ? longer.height : 0) },
      0.52 * layout->checker, color,
      forbidden ? _ ("Forbidden block") : C_ ("six points in a row", "Block"));
}

static void paint_blocks (const ZaryCanvas *canvas, const ZaryBoardLayout *layout,
                          const ZaryPosition *position, ZarySide side)
{
  ZaryPlaces blocks[ZARY_MAX_BLOCKS];
  int count = zary_position_list_blocks (position, side, blocks);
  ZaryPlaces forbidden = zary_position_get_forbidden_block (position, side);

  for (int i = 0; i < count; i++)
    paint_block (canvas, layout, blocks[i], (blocks[i] & forbidden) != 0);
}

static void paint_shots (const ZaryCanvas *canvas, const ZaryBoardLayout *layout,
                         const ZaryPosition *position)
{
  ZaryExposure exposure = zary_exposure_of (position);
  ZaryPlaces blots = zary_position_get_blots (position, ZARY_SIDE_ME);

  for (int point = 1; point <= ZARY_N_POINTS; point++) {
    if (!holds (blots, point))
      continue;
    g_autofree char *text = zary_format_int (exposure.at_blot[point]);

    zary_marks_paint_badge (canvas,
                            zary_board_layout_get_slot (layout, (ZaryBoardPlace){ point }, 1),
                            0.68 * layout->checker, zary_marks_shots_color, text);
  }
}

static void paint_landing (const ZaryCanvas *canvas, const ZaryBoardLayout *layout,
                           const ZaryPosition *position, int place)
{
  int slot = MIN (position->checkers[ZARY_SIDE_ME][place] + 1, ZARY_BOARD_SLOTS);
  ZaryBoardXY centre = zary_board_layout_get_slot (layout, (ZaryBoardPlace){ place }, slot);

  cairo_new_path (canvas->cr);
  cairo_arc (canvas->cr, centre.x, centre.y, 0.36 * layout->checker, 0, 2 * G_PI);
  zary_canvas_set_color (canvas, zary_marks_ink);
  cairo_set_line_width (canvas->cr, 0.2 * layout->checker);
  cairo_stroke_preserve (canvas->cr);
  zary_canvas_set_color (canvas, block_color);
  cairo_set_line_width (canvas->cr, 0.12 * layout->checker);
  cairo_stroke (canvas->cr);
}

void zary_marks_paint_above (const ZaryCanvas *canvas, const ZaryBoardLayout *layout,
                             const ZaryBoardScene *scene)
{
  ZaryPosition shown = zary_board_scene_get_shown (scene);

  if (shown.variant == ZARY_VARIANT_LONG) {
    paint_blocks (canvas, layout, &shown, ZARY_SIDE_ME);
    paint_blocks (canvas, layout, &shown, ZARY_SIDE_OPP);
  }
  for (int point = 1; point <= ZARY_PLACE_BAR; point++)
    if (holds (scene->obstacles, point))
      paint_cross (canvas, layout, point);
  for (ZaryPlaces left = scene->landings; left != 0; left &= left - 1)
    paint_landing (canvas, layout, &shown, zary_places_lowest (left));
  if (scene->shows_shots)
    paint_shots (canvas, layout, &shown);
}
