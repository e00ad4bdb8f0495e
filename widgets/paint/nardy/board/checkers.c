#include "widgets/paint/nardy/board/checkers.h"

#include "core/number/format.h"
#include "widgets/paint/nardy/board/shading.h"
#include "widgets/paint/shapes.h"
#include "widgets/paint/text.h"

typedef struct {
  ZaryColor lit, body, unlit, edge;
} Material;

static const Material ivory = { ZARY_RGB (0xfffef9), ZARY_RGB (0xf7efdc), ZARY_RGB (0xd9cbab),
                                ZARY_RGB (0x6f5b3e) };
static const Material ebony = { ZARY_RGB (0x5a524f), ZARY_RGB (0x272120), ZARY_RGB (0x151110),
                                ZARY_RGB (0x080605) };
static const ZaryColor shadow = { 0.12, 0.06, 0.02, 0.3 };

static const Material *get_material (gboolean white)
{
  return white ? &ivory : &ebony;
}

ZaryColor zary_checker_get_color (gboolean white)
{
  return get_material (white)->body;
}

static void trace_disc (cairo_t *cr, double x, double y, double radius)
{
  cairo_new_sub_path (cr);
  cairo_arc (cr, x, y, radius, 0, 2 * G_PI);
}

/* Fills and outlines the current path, for print. */
static void paint_flat (const ZaryCanvas *canvas, double diameter, gboolean white)
{
  zary_canvas_set_color (canvas, white ? canvas->theme->background : canvas->theme->text);
  cairo_fill_preserve (canvas->cr);
  cairo_set_line_width (canvas->cr, 0.045 * diameter);
  zary_canvas_set_color (canvas, white ? canvas->theme->text : canvas->theme->background);
  cairo_stroke (canvas->cr);
}

void zary_checker_paint (const ZaryCanvas *canvas, ZaryBoardXY centre, double diameter,
                         gboolean white)
{
  cairo_t *cr = canvas->cr;
  const Material *material = get_material (white);
  double radius = 0.48 * diameter;

  if (canvas->theme->monochrome) {
    trace_disc (cr, centre.x, centre.y, radius);
    paint_flat (canvas, diameter, white);
    return;
  }
  trace_disc (cr, centre.x + 0.03 * diameter, centre.y + 0.05 * diameter, radius);
  zary_canvas_set_color (canvas, shadow);
  cairo_fill (cr);

  /* A pale edge keeps a black checker in sight on the dark bar. */
  trace_disc (cr, centre.x, centre.y, 1.07 * radius);
  zary_canvas_set_color (canvas, zary_color_fade (ivory.body, white ? 0 : 0.3));
  cairo_fill (cr);

  trace_disc (cr, centre.x, centre.y, radius);
  zary_shading_set_round (cr, centre.x, centre.y, radius, material->lit, material->unlit);
  cairo_fill_preserve (cr);
  cairo_set_line_width (cr, MAX (0.8, 0.025 * diameter));
  zary_canvas_set_color (canvas, material->edge);
  cairo_stroke (cr);

  /* The dish in the middle catches the light on its far side. */
  trace_disc (cr, centre.x, centre.y, 0.66 * radius);
  zary_shading_set_linear (cr, centre.y - radius, material->unlit, centre.y + radius,
                           zary_color_mix (material->body, material->lit, 0.7));
  cairo_fill_preserve (cr);
  cairo_set_line_width (cr, 0.02 * diameter);
  zary_canvas_set_color (canvas, zary_color_fade (material->edge, 0.3));
  cairo_stroke (cr);
}

void zary_checker_paint_ghost (const ZaryCanvas *canvas, ZaryBoardXY centre, double diameter,
                               gboolean white)
{
  cairo_t *cr = canvas->cr;
  const Material *material = get_material (white);
  double dash = 0.12 * diameter;

  cairo_save (cr);
  trace_disc (cr, centre.x, centre.y, 0.46 * diameter);
  zary_canvas_set_color (canvas, zary_color_fade (material->body, white ? 0.6 : 0.4));
  cairo_fill_preserve (cr);
  cairo_set_dash (cr, &dash, 1, 0);
  cairo_set_line_width (cr, MAX (1, 0.035 * diameter));
  zary_canvas_set_color (canvas, material->edge);
  cairo_stroke (cr);
  cairo_restore (cr);
}

static void paint_count (const ZaryCanvas *canvas, ZaryBoardXY centre, double size, int count,
                         ZaryColor color)
{
  g_autofree char *text = zary_format_int (count);
  ZaryTextStyle style = { .size = zary_board_round_text_size (size),
                          .bold = TRUE,
                          .color = &color,
                          .xalign = .5,
                          .yalign = .5 };

  zary_text_paint (canvas, &style, centre.x, centre.y, text);
}

static void paint_stack (const ZaryCanvas *canvas, const ZaryBoardLayout *layout,
                         ZaryBoardPlace place, int count)
{
  gboolean white = zary_board_look_is_white (layout->look, place.side);

  for (int slot = 1; slot <= MIN (count, ZARY_BOARD_SLOTS); slot++)
    zary_checker_paint (canvas, zary_board_layout_get_slot (layout, place, slot), layout->checker,
                        white);
  if (count > ZARY_BOARD_SLOTS)
    paint_count (canvas, zary_board_layout_get_slot (layout, place, ZARY_BOARD_SLOTS),
                 0.48 * layout->checker, count, zary_checker_get_color (!white));
}

/* Checkers lie on edge, in fives, from the rim inwards. */
static void paint_tray (const ZaryCanvas *canvas, const ZaryBoardLayout *layout, ZarySide side,
                        int count)
{
  cairo_t *cr = canvas->cr;
  ZaryBoardPlace place = { ZARY_PLACE_OFF, side };
  ZaryRect tray = zary_rect_inset (zary_board_layout_get_rect (layout, place), //
                                   0.06 * layout->checker);
  const Material *material = get_material (zary_board_look_is_white (layout->look, side));
  double thickness = 0.28 * layout->checker;
  double direction = zary_board_layout_is_top (layout, place) ? 1 : -1;
  double y = direction > 0 ? tray.y : tray.y + tray.height - thickness;

  for (int i = 1; i <= count; i++) {
    zary_shape_trace_rounded (cr, (ZaryRect){ tray.x, y, tray.width, thickness }, thickness / 3);
    if (canvas->theme->monochrome) {
      paint_flat (canvas, layout->checker, material == &ivory);
    } else {
      zary_shading_set_linear (cr, y, material->lit, y + thickness, material->unlit);
      cairo_fill_preserve (cr);
      cairo_set_line_width (cr, 0.02 * layout->checker);
      zary_canvas_set_color (canvas, material->edge);
      cairo_stroke (cr);
    }
    y += direction * thickness * (i % 5 == 0 ? 1.3 : 1);
  }
  if (count > 0) {
    ZaryBoardXY beyond = { tray.x + tray.width / 2, y + thickness * (0.5 + 0.5 * direction) };

    paint_count (canvas, beyond, 0.4 * layout->checker, count,
                 canvas->theme->monochrome ? canvas->theme->text : ivory.body);
  }
}

void zary_checkers_paint_position (const ZaryCanvas *canvas, const ZaryBoardLayout *layout,
                                   const ZaryBoardScene *scene)
{
  ZaryPosition shown = zary_board_scene_get_shown (scene);

  for (ZarySide side = ZARY_SIDE_ME; side <= ZARY_SIDE_OPP; side++) {
    for (int point = 0; point < ZARY_N_PLACES; point++) {
      int count =
          shown.checkers[side][point] - ((scene->lifted[side] & ZARY_PLACE_BIT (point)) != 0);

      if (point == ZARY_PLACE_OFF)
        paint_tray (canvas, layout, side, count);
      else
        paint_stack (canvas, layout, (ZaryBoardPlace){ point, side }, count);
    }
  }
}

void zary_checkers_paint_dice (const ZaryCanvas *canvas, const ZaryBoardLayout *layout,
                               ZaryRoll roll)
{
  gboolean white = zary_board_look_is_white (layout->look, ZARY_SIDE_ME);
  /* A player throws into the half on their right. */
  ZaryRect half = layout->halves[white ? 1 : 0];
  double size = 0.86 * layout->checker;
  const int faces[] = { roll.high, roll.low };

  for (int i = 0; i < 2; i++) {
    ZaryRect die = { half.x + half.width / 2 + (i == 0 ? -1.15 : 0.15) * size,
                     half.y + (half.height - size) / 2, size, size };

    zary_shape_trace_rounded (
        canvas->cr, (ZaryRect){ die.x + 0.04 * size, die.y + 0.07 * size, size, size }, 0.2 * size);
    zary_canvas_set_color (canvas, shadow);
    cairo_fill (canvas->cr);
    zary_shape_paint_die (canvas, die, faces[i], get_material (white)->body,
                          zary_checker_get_color (!white));
  }
}
