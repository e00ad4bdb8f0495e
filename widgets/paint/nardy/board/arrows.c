#include "widgets/paint/nardy/board/arrows.h"

#include <math.h>

#include "core/number/format.h"
#include "widgets/paint/nardy/board/checkers.h"
#include "widgets/paint/nardy/board/marks.h"

/* A parabola from a checker to where it lands. Like moves share one. */
typedef struct {
  ZaryBoardXY from, control, to;
  ZaryStep step;
  int repeats;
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

/* The control point that bows it towards the middle of the board. */
static ZaryBoardXY bend (const ZaryBoardLayout *layout, ZaryBoardXY from, ZaryBoardXY to)
{
  ZaryBoardXY middle = blend (from, to, 0.5);
  double length = hypot (to.x - from.x, to.y - from.y);
  ZaryBoardXY normal = { (from.y - to.y) / length, (to.x - from.x) / length };
  double inwards = normal.x * (layout->frame.x + layout->frame.width / 2 - middle.x) * 0.1 +
                   normal.y * (layout->frame.y + layout->frame.height / 2 - middle.y);
  double bow = copysign (1.5 * layout->checker + 0.08 * length, inwards);

  return (ZaryBoardXY){ middle.x + normal.x * bow, middle.y + normal.y * bow };
}

/* Mine, and those of the opponent's that a forbidden route stands on. */
static int count_stack (const ZaryPosition *position, int point)
{
  return position->checkers[ZARY_SIDE_ME][point] +
         (point == ZARY_PLACE_BAR ? 0 : position->checkers[ZARY_SIDE_OPP][point]);
}

static int compare_starts (gconstpointer first, gconstpointer second, gpointer unused)
{
  return ((const ZaryStep *) second)->from - ((const ZaryStep *) first)->from;
}

/* The moves to draw. Those of a double go from the rear, so that like ones follow each other and a
 * checker's way makes one chain. */
static ZaryRoute list_moves (const ZaryBoardScene *scene)
{
  ZaryRoute route = scene->route;

  if (scene->steps_made > 0)
    route.n_steps = (guint8) scene->steps_made;
  if (route.n_steps > 1 && route.steps[0].die == route.steps[1].die)
    g_qsort_with_data (route.steps, route.n_steps, sizeof *route.steps, compare_starts, NULL);
  return route;
}

/* The top of the stack on @point after @n_steps of @route. */
static ZaryBoardXY find_top (const ZaryBoardLayout *layout, const ZaryPosition *position,
                             const ZaryRoute *route, int n_steps, int point)
{
  ZaryPosition then = zary_route_apply (route, position, n_steps);

  return get_slot (layout, point, count_stack (&then, point));
}

/* Returns how many of @arrows it filled. */
static int lay_out (const ZaryBoardLayout *layout, const ZaryPosition *position,
                    const ZaryRoute *route, Arrow arrows[ZARY_MAX_STEPS])
{
  int count = 0;

  for (int i = 0; i < route->n_steps; i++) {
    ZaryStep step = route->steps[i];

    if (i == 0 || step.from != route->steps[i - 1].from || step.die != route->steps[i - 1].die)
      arrows[count++] = (Arrow){ find_top (layout, position, route, i, step.from), .step = step };

    Arrow *arrow = &arrows[count - 1];

    arrow->repeats++;
    arrow->to = find_top (layout, position, route, i + 1, step.to);
    arrow->control = bend (layout, arrow->from, arrow->to);
  }
  return count;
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
  const ZaryRoute route = list_moves (scene);
  Arrow arrows[ZARY_MAX_STEPS];
  int count = lay_out (layout, &scene->position, &route, arrows);
  ZaryColor color = scene->route_is_forbidden ? zary_marks_obstacle_color : zary_marks_route_color;
  double unit = layout->checker;

  cairo_save (canvas->cr);
  cairo_set_line_cap (canvas->cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (canvas->cr, CAIRO_LINE_JOIN_ROUND);

  for (int i = 0; i < route.n_steps; i++) {
    gboolean is_ahead = scene->steps_made == 0;
    int point = is_ahead ? route.steps[i].to : route.steps[i].from;

    paint_ghost (canvas, layout, scene, point,
                 find_top (layout, &scene->position, &route, i + is_ahead, point));
  }
  for (int i = 0; i < count; i++) {
    paint_arrow (canvas, &arrows[i], unit, zary_marks_ink, 0.08 * unit, FALSE);
    paint_arrow (canvas, &arrows[i], unit, color, 0, scene->route_is_forbidden);
  }
  for (int i = 0; i < count; i++) {
    ZaryBoardXY chord = blend (arrows[i].from, arrows[i].to, 0.5);
    g_autofree char *die = arrows[i].repeats > 1
                               ? g_strdup_printf ("%d ×%d", arrows[i].step.die, arrows[i].repeats)
                               : zary_format_int (arrows[i].step.die);

    zary_marks_paint_badge (canvas, blend (chord, arrows[i].control, 0.64), 0.48 * unit, color,
                            die);
  }
  cairo_restore (canvas->cr);
}
