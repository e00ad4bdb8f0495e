#include "widgets/paint/nardy/board/wood.h"

#include <math.h>

#include "widgets/paint/nardy/board/shading.h"
#include "widgets/paint/shapes.h"

static const ZaryColor walnut_light = ZARY_RGB (0x6b452b);
static const ZaryColor walnut_dark = ZARY_RGB (0x4a2d1b);
static const ZaryColor maple_light = ZARY_RGB (0xecd6ac);
static const ZaryColor maple_dark = ZARY_RGB (0xdfc18f);
static const ZaryColor dark_point = ZARY_RGB (0x8f5236);
static const ZaryColor light_point = ZARY_RGB (0xcba069);
static const ZaryColor tray_floor = ZARY_RGB (0x7d5b3d);
static const ZaryColor brass = ZARY_RGB (0xc9a45c);
static const ZaryColor shade = ZARY_RGB (0x24140a);

/* From 0 to 1, irregular, and the same on every frame. */
static double scatter (int seed)
{
  return fabs (fmod (sin (seed * 12.9898) * 437.585, 1.0));
}

/* Fibres from the top of @rect to its bottom. They are straight, since Cairo fills an upright
 * rectangle many times faster than it strokes a curve. */
static void paint_grain (const ZaryCanvas *canvas, ZaryRect rect, int fibres, double strength)
{
  double spacing = rect.width / fibres;

  for (int i = 1; i < fibres - 1; i++) {
    cairo_rectangle (canvas->cr, rect.x + (i + scatter (i)) * spacing, rect.y,
                     spacing * (0.06 + 0.3 * scatter (i + 200)), rect.height);
    zary_canvas_set_color (canvas, zary_color_fade (shade, strength * scatter (i + 300)));
    cairo_fill (canvas->cr);
  }
}

static void paint_frame (const ZaryCanvas *canvas, const ZaryBoardLayout *layout)
{
  cairo_t *cr = canvas->cr;
  ZaryRect frame = layout->frame;
  double radius = 0.3 * layout->checker;

  zary_shape_trace_rounded (cr, frame, radius);
  zary_shading_set_linear (cr, frame.y, walnut_light, frame.y + frame.height, walnut_dark);
  cairo_fill (cr);

  /* The frame's grain runs across, so swap the axes. */
  cairo_save (cr);
  cairo_transform (cr, &(cairo_matrix_t){ .xy = 1, .yx = 1 });
  paint_grain (canvas, (ZaryRect){ frame.y, frame.x, frame.height, frame.width }, 70, 0.16);
  cairo_restore (cr);

  zary_shape_trace_rounded (cr, zary_rect_inset (frame, 0.04 * layout->checker), 0.9 * radius);
  cairo_set_line_width (cr, 0.03 * layout->checker);
  zary_canvas_set_color (canvas, zary_color_fade (maple_light, 0.22));
  cairo_stroke (cr);
}

/* The shadow of the walls round a sunken part. */
static void paint_recess (const ZaryCanvas *canvas, ZaryRect rect, double checker)
{
  cairo_t *cr = canvas->cr;

  for (int i = 1; i <= 4; i++) {
    double depth = 0.012 * i * i * checker;
    ZaryRect line = zary_rect_inset (rect, depth / 2);

    cairo_rectangle (cr, line.x, line.y, line.width, line.height);
    cairo_set_line_width (cr, depth);
    zary_canvas_set_color (canvas, zary_color_fade (shade, 0.5 / (i * i)));
    cairo_stroke (cr);
  }
}

void zary_wood_trace_point (cairo_t *cr, const ZaryBoardLayout *layout, int point)
{
  ZaryBoardPlace place = { point };
  ZaryRect rect = zary_board_layout_get_rect (layout, place);
  gboolean top = zary_board_layout_is_top (layout, place);
  double base = top ? rect.y : rect.y + rect.height;
  double length = MIN (rect.height - 0.65 * layout->checker, 5.5 * layout->checker);
  double margin = 0.03 * rect.width;

  cairo_move_to (cr, rect.x + margin, base);
  cairo_line_to (cr, rect.x + rect.width / 2, top ? base + length : base - length);
  cairo_line_to (cr, rect.x + rect.width - margin, base);
  cairo_close_path (cr);
}

/* Every other point of one side of the board, from White's point @first. Cairo sets a gradient up
 * again for each row of pixels in a shape, so the six go as one shape. */
static void paint_points (const ZaryCanvas *canvas, const ZaryBoardLayout *layout, int first)
{
  cairo_t *cr = canvas->cr;
  ZaryBoardPlace place = { zary_board_layout_get_white_point (layout, first) };
  ZaryColor color = first % 2 == 0 ? dark_point : light_point;

  for (int point = first; point < first + ZARY_N_POINTS / 2; point += 2)
    zary_wood_trace_point (cr, layout, zary_board_layout_get_white_point (layout, point));
  zary_shading_set_linear (cr, zary_board_layout_get_slot (layout, place, 0).y, color,
                           zary_board_layout_get_slot (layout, place, ZARY_BOARD_SLOTS).y,
                           zary_color_mix (color, maple_light, 0.18));
  cairo_fill_preserve (cr);
  cairo_set_line_width (cr, MAX (0.7, 0.02 * layout->checker));
  zary_canvas_set_color (canvas, zary_color_fade (shade, canvas->theme->high_contrast ? 1 : 0.42));
  cairo_stroke (cr);
}

static void paint_fields (const ZaryCanvas *canvas, const ZaryBoardLayout *layout)
{
  cairo_t *cr = canvas->cr;

  for (guint i = 0; i < G_N_ELEMENTS (layout->halves); i++) {
    ZaryRect half = layout->halves[i];

    cairo_rectangle (cr, half.x, half.y, half.width, half.height);
    zary_shading_set_linear (cr, half.y, maple_light, half.y + half.height, maple_dark);
    cairo_fill (cr);
    paint_grain (canvas, half, 36, 0.06);
  }
  for (int first = 1; first <= ZARY_N_POINTS; first += ZARY_N_POINTS / 2) {
    paint_points (canvas, layout, first);
    paint_points (canvas, layout, first + 1);
  }
  for (guint i = 0; i < G_N_ELEMENTS (layout->halves); i++)
    paint_recess (canvas, layout->halves[i], layout->checker);
}

static void paint_tray (const ZaryCanvas *canvas, const ZaryBoardLayout *layout, ZarySide side)
{
  ZaryBoardPlace place = { ZARY_PLACE_OFF, side };
  ZaryRect rect = zary_board_layout_get_rect (layout, place);
  double wall = 0.13 * layout->checker;

  rect.height -= wall;
  if (!zary_board_layout_is_top (layout, place))
    rect.y += wall;
  cairo_rectangle (canvas->cr, rect.x, rect.y, rect.width, rect.height);
  zary_canvas_set_color (canvas, tray_floor);
  cairo_fill (canvas->cr);
  paint_recess (canvas, rect, layout->checker);
}

/* The seam where the board folds, with its two hinges. */
static void paint_fold (const ZaryCanvas *canvas, const ZaryBoardLayout *layout)
{
  cairo_t *cr = canvas->cr;
  double unit = layout->checker;
  double x = (layout->halves[0].x + layout->halves[0].width + layout->halves[1].x) / 2;

  cairo_move_to (cr, x, layout->frame.y);
  cairo_rel_line_to (cr, 0, layout->frame.height);
  cairo_set_line_width (cr, 0.035 * unit);
  zary_canvas_set_color (canvas, zary_color_fade (shade, 0.65));
  cairo_stroke (cr);

  for (int i = 0; i < 2; i++) {
    double y = layout->frame.y + layout->frame.height * (i == 0 ? 0.2 : 0.8);

    zary_shape_trace_rounded (cr, (ZaryRect){ x - 0.09 * unit, y - unit / 2, 0.18 * unit, unit },
                              0.06 * unit);
    zary_shading_set_linear (cr, y - unit / 2, brass, y + unit, walnut_light);
    cairo_fill (cr);
  }
}

static void trace_rect (cairo_t *cr, ZaryRect rect)
{
  cairo_rectangle (cr, rect.x, rect.y, rect.width, rect.height);
}

/* As books print a board: outlines, with every other point tinted. */
static void paint_diagram (const ZaryCanvas *canvas, const ZaryBoardLayout *layout)
{
  cairo_t *cr = canvas->cr;

  for (int point = 2; point <= ZARY_N_POINTS; point += 2)
    zary_wood_trace_point (cr, layout, zary_board_layout_get_white_point (layout, point));
  zary_canvas_set_color (canvas, canvas->theme->neutral);
  cairo_fill (cr);

  zary_canvas_set_color (canvas, canvas->theme->text);
  for (int point = 1; point <= ZARY_N_POINTS; point++)
    zary_wood_trace_point (cr, layout, point);
  cairo_set_line_width (cr, 0.02 * layout->checker);
  cairo_stroke (cr);

  zary_shape_trace_rounded (cr, layout->frame, 0.3 * layout->checker);
  for (guint i = 0; i < G_N_ELEMENTS (layout->halves); i++)
    trace_rect (cr, layout->halves[i]);
  for (ZarySide side = ZARY_SIDE_ME; side <= ZARY_SIDE_OPP; side++)
    trace_rect (cr, zary_board_layout_get_rect (layout, (ZaryBoardPlace){ ZARY_PLACE_OFF, side }));
  cairo_set_line_width (cr, 0.04 * layout->checker);
  cairo_stroke (cr);
}

void zary_wood_paint (const ZaryCanvas *canvas, const ZaryBoardLayout *layout)
{
  if (canvas->theme->monochrome) {
    paint_diagram (canvas, layout);
    return;
  }
  paint_frame (canvas, layout);
  paint_fields (canvas, layout);
  paint_tray (canvas, layout, ZARY_SIDE_ME);
  paint_tray (canvas, layout, ZARY_SIDE_OPP);
  paint_fold (canvas, layout);
}
