#include "widgets/paint/nardy/board/arrows.h"

#include <math.h>

#include "core/number/format.h"
#include "widgets/paint/nardy/board/checkers.h"
#include "widgets/paint/nardy/board/marks.h"

/* A parabola from a checker to where it lands. */
typedef struct {
  ZaryBoardXY from, control, to;
} Arrow;

static ZaryBoardXY blend (ZaryBoardXY from, ZaryBoardXY to, double share)
{
  return (ZaryBoardXY){ from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share };
}

/* @distance from @from in the direction of @to. */
static ZaryBoardXY advance (ZaryBoardXY from, ZaryBoardXY to, double distance)
{
  return blend (from, to, distance / hypot (to.x - from.x, to.y - from.y));
}

static ZaryBoardXY get_slot (const ZaryBoardLayout *layout, int point, int count)
{
  return zary_board_layout_get_slot (layout, (ZaryBoardPlace){ point, ZARY_SIDE_ME },
                                     CLAMP (count, 1, ZARY_BOARD_SLOTS));
}

/* Bows towards the middle of the board, and further for each earlier arrow that it would hide. */
static Arrow bend_arrow (const ZaryBoardLayout *layout, ZaryBoardXY from, ZaryBoardXY to,
                         int repeats)
{
  ZaryBoardXY control = blend (from, to, 0.5);
  double length = hypot (to.x - from.x, to.y - from.y);
  ZaryBoardXY normal = { (from.y - to.y) / length, (to.x - from.x) / length };
  double inwards = normal.x * (layout->frame.x + layout->frame.width / 2 - control.x) * 0.1 +
                   normal.y * (layout->frame.y + layout->frame.height / 2 - control.y);
  double bow = copysign ((1.5 + 1.1 * repeats) * layout->checker + 0.08 * length, inwards);

  return (Arrow){ from, { control.x + normal.x * bow, control.y + normal.y * bow }, to };
}

/* Mine, and those of the opponent's that a forbidden route stands on. */
static int count_stack (const ZaryPosition *position, int point)
{
  return position->checkers[ZARY_SIDE_ME][point] +
         (point == ZARY_PLACE_BAR ? 0 : position->checkers[ZARY_SIDE_OPP][point]);
}

static void lay_out (const ZaryBoardLayout *layout, const ZaryBoardScene *scene, Arrow *arrows)
{
  for (int i = 0; i < scene->route.n_steps; i++) {
    ZaryStep step = scene->route.steps[i];
    ZaryPosition before = zary_route_apply (&scene->route, &scene->position, i);
    ZaryPosition after = zary_route_apply (&scene->route, &scene->position, i + 1);
    int repeats = 0;

    for (int j = 0; j < i; j++)
      repeats += scene->route.steps[j].from == step.from && scene->route.steps[j].to == step.to;
    arrows[i] = bend_arrow (layout, get_slot (layout, step.from, count_stack (&before, step.from)),
                            get_slot (layout, step.to, count_stack (&after, step.to)), repeats);
  }
}

static void paint_arrow (const ZaryCanvas *canvas, const Arrow *arrow, double unit, ZaryColor color,
                         double halo, gboolean dashed)
{
  cairo_t *cr = canvas->cr;
  ZaryBoardXY start = advance (arrow->from, arrow->control, 0.32 * unit);
  ZaryBoardXY tip = advance (arrow->to, arrow->control, 0.3 * unit);
  ZaryBoardXY neck = advance (arrow->to, arrow->control, 0.7 * unit);
  ZaryBoardXY first = blend (start, arrow->control, 2.0 / 3);
  ZaryBoardXY second = blend (neck, arrow->control, 2.0 / 3);
  ZaryBoardXY barb = { (neck.y - tip.y) * 0.48, (tip.x - neck.x) * 0.48 };
  double dash = 0.22 * unit;

  zary_canvas_set_color (canvas, color);
  cairo_move_to (cr, start.x, start.y);
  cairo_curve_to (cr, first.x, first.y, second.x, second.y, neck.x, neck.y);
  cairo_set_dash (cr, &dash, dashed ? 1 : 0, 0);
  cairo_set_line_width (cr, 0.11 * unit + halo);
  cairo_stroke (cr);

  cairo_move_to (cr, tip.x, tip.y);
  cairo_line_to (cr, neck.x + barb.x, neck.y + barb.y);
  cairo_line_to (cr, neck.x - barb.x, neck.y - barb.y);
  cairo_close_path (cr);
  cairo_fill_preserve (cr);
  cairo_set_dash (cr, NULL, 0, 0);
  cairo_set_line_width (cr, halo);
  cairo_stroke (cr);
}

/* Ghosts stand where a checker is going, or where it came from, unless a real one is there. */
static void paint_ghost (const ZaryCanvas *canvas, const ZaryBoardLayout *layout,
                         const ZaryBoardScene *scene, int point, ZaryBoardXY centre)
{
  ZaryPosition shown = zary_board_scene_get_shown (scene);
  int count = count_stack (&shown, point);

  if (point == ZARY_PLACE_OFF)
    return;
  for (int slot = 1; slot <= count; slot++)
    if (fabs (get_slot (layout, point, slot).y - centre.y) < layout->checker / 2)
      return;
  zary_checker_paint_ghost (canvas, centre, layout->checker,
                            zary_board_look_is_white (layout->look, ZARY_SIDE_ME));
}

void zary_arrows_paint (const ZaryCanvas *canvas, const ZaryBoardLayout *layout,
                        const ZaryBoardScene *scene)
{
  Arrow arrows[ZARY_MAX_STEPS] = { 0 };
  const ZaryStep *steps = scene->route.steps;
  int count = scene->steps_made > 0 ? scene->steps_made : scene->route.n_steps;
  ZaryColor color = scene->route_is_forbidden ? zary_marks_obstacle_color : zary_marks_route_color;
  double unit = layout->checker;

  lay_out (layout, scene, arrows);
  cairo_save (canvas->cr);
  cairo_set_line_cap (canvas->cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (canvas->cr, CAIRO_LINE_JOIN_ROUND);

  for (int i = 0; i < count; i++) {
    if (scene->steps_made > 0)
      paint_ghost (canvas, layout, scene, steps[i].from, arrows[i].from);
    else
      paint_ghost (canvas, layout, scene, steps[i].to, arrows[i].to);
  }
  for (int i = 0; i < count; i++) {
    paint_arrow (canvas, &arrows[i], unit, zary_marks_ink, 0.08 * unit, FALSE);
    paint_arrow (canvas, &arrows[i], unit, color, 0, scene->route_is_forbidden);
  }
  for (int i = 0; i < count; i++) {
    ZaryBoardXY chord = blend (arrows[i].from, arrows[i].to, 0.5);
    g_autofree char *die = zary_format_int (steps[i].die);

    zary_marks_paint_badge (canvas, blend (chord, arrows[i].control, 0.64), 0.48 * unit, color,
                            die);
  }
  cairo_restore (canvas->cr);
}
