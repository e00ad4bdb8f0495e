#include "widgets/paint/nardy/board/rim.h"

#include <glib/gi18n-lib.h>

#include "core/number/format.h"
#include "widgets/paint/nardy/board/marks.h"
#include "widgets/paint/shapes.h"
#include "widgets/paint/text.h"

static const ZaryColor number_ink = ZARY_RGB (0xfaf0d9);
static const ZaryColor inlay = ZARY_RGB (0xe0c28c);

/* On paper the rim is white. */
static const ZaryColor *choose_ink (const ZaryCanvas *canvas, const ZaryColor *on_wood)
{
  return canvas->theme->monochrome ? &canvas->theme->text : on_wood;
}

static ZaryBoardXY get_number_centre (const ZaryBoardLayout *layout, int point)
{
  return zary_board_layout_get_slot (layout, (ZaryBoardPlace){ point }, 0);
}

/* In the line of inlay, outside the number of @point. */
static ZaryBoardXY get_inlay_centre (const ZaryBoardLayout *layout, int point)
{
  ZaryBoardXY centre = get_number_centre (layout, point);
  gboolean top = zary_board_layout_is_top (layout, (ZaryBoardPlace){ point });

  centre.y += (top ? -0.46 : 0.46) * layout->checker;
  return centre;
}

static void paint_number (const ZaryCanvas *canvas, const ZaryBoardLayout *layout,
                          const ZaryBoardScene *scene, int point)
{
  ZaryBoardXY centre = get_number_centre (layout, point);
  double unit = layout->checker;
  g_autofree char *text = zary_format_int (point);
  ZaryTextStyle style = { .size = zary_board_round_text_size (0.4 * unit),
                          .bold = TRUE,
                          .color = choose_ink (canvas, &number_ink),
                          .xalign = 0.5,
                          .yalign = 0.5 };

  if (((scene->targets | scene->obstacles) & ZARY_PLACE_BIT (point)) != 0) {
    ZaryRect plate = { centre.x - 0.42 * unit, centre.y - 0.23 * unit, 0.84 * unit, 0.46 * unit };

    zary_shape_trace_rounded (canvas->cr, plate, plate.height / 2);
    zary_canvas_set_color (canvas, (scene->obstacles & ZARY_PLACE_BIT (point)) != 0
                                       ? zary_marks_obstacle_color
                                       : zary_marks_route_color);
    cairo_fill (canvas->cr);
    style.color = &number_ink;
  }
  zary_text_paint (canvas, &style, centre.x, centre.y, text);
}

static ZaryRect paint_word (const ZaryCanvas *canvas, const ZaryBoardLayout *layout, ZaryBoardXY at,
                            double xalign, const char *word)
{
  ZaryTextStyle style = { .size = zary_board_round_text_size (0.34 * layout->checker),
                          .color = choose_ink (canvas, &inlay),
                          .xalign = xalign,
                          .yalign = 0.5 };

  return zary_text_paint (canvas, &style, at.x, at.y, word);
}

static void stroke_inlay (const ZaryCanvas *canvas, const ZaryBoardLayout *layout)
{
  cairo_set_line_width (canvas->cr, MAX (1, 0.03 * layout->checker));
  zary_canvas_set_color (canvas, zary_color_fade (*choose_ink (canvas, &inlay), 0.75));
  cairo_stroke (canvas->cr);
}

/* A bracket over the six points, with its owner's name in it. */
static void paint_home (const ZaryCanvas *canvas, const ZaryBoardLayout *layout, ZarySide side)
{
  cairo_t *cr = canvas->cr;
  int first = zary_place_for_side (layout->variant, side, 1);
  int last = zary_place_for_side (layout->variant, side, ZARY_N_HOME_POINTS);
  ZaryBoardXY centre = get_inlay_centre (layout, first);
  double hook = 0.35 * (get_number_centre (layout, first).y - centre.y);

  centre.x = (centre.x + get_inlay_centre (layout, last).x) / 2;
  ZaryRect word = paint_word (canvas, layout, centre, 0.5,
                              zary_board_look_is_white (layout->look, side) ? _ ("White’s home")
                                                                            : _ ("Black’s home"));

  for (int direction = -1; direction <= 1; direction += 2) {
    cairo_move_to (cr, centre.x + direction * (word.width / 2 + 0.2 * layout->checker), centre.y);
    cairo_line_to (cr, centre.x + direction * 2.9 * layout->pitch, centre.y);
    cairo_rel_line_to (cr, 0, hook);
  }
  stroke_inlay (canvas, layout);
}

/* An arrow along the points @from down to @to, as @side numbers them. */
static void paint_travel (const ZaryCanvas *canvas, const ZaryBoardLayout *layout, ZarySide side,
                          int from, int to)
{
  cairo_t *cr = canvas->cr;
  ZaryBoardXY tail = get_inlay_centre (layout, zary_place_for_side (layout->variant, side, from));
  ZaryBoardXY tip = get_inlay_centre (layout, zary_place_for_side (layout->variant, side, to));
  double back = (tip.x > tail.x ? -0.24 : 0.24) * layout->checker;

  cairo_move_to (cr, tail.x, tail.y);
  cairo_line_to (cr, tip.x, tip.y);
  cairo_move_to (cr, tip.x + back, tip.y - back / 2);
  cairo_line_to (cr, tip.x, tip.y);
  cairo_line_to (cr, tip.x + back, tip.y + back / 2);
  stroke_inlay (canvas, layout);
}

static void paint_head (const ZaryCanvas *canvas, const ZaryBoardLayout *layout, ZarySide side)
{
  ZaryBoardXY centre = get_inlay_centre (layout, zary_long_get_head (side));

  paint_word (canvas, layout, centre, 0.5, C_ ("point of long nardy", "Head"));
  paint_travel (canvas, layout, side, 23, 19);
}

void zary_rim_paint (const ZaryCanvas *canvas, const ZaryBoardLayout *layout,
                     const ZaryBoardScene *scene)
{
  for (int point = 1; point <= ZARY_N_POINTS; point++)
    paint_number (canvas, layout, scene, point);
  paint_home (canvas, layout, ZARY_SIDE_ME);
  paint_home (canvas, layout, ZARY_SIDE_OPP);

  if (layout->variant == ZARY_VARIANT_LONG) {
    paint_head (canvas, layout, ZARY_SIDE_ME);
    paint_head (canvas, layout, ZARY_SIDE_OPP);
  } else {
    paint_travel (canvas, layout, ZARY_SIDE_ME, 17, 14);
    paint_travel (canvas, layout, ZARY_SIDE_ME, 11, 8);
  }
}
