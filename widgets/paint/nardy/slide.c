#include "widgets/paint/nardy/slide.h"

#include <glib/gi18n-lib.h>

#include "widgets/paint/legend.h"
#include "widgets/paint/nardy/board.h"
#include "widgets/paint/nardy/marks.h"
#include "widgets/paint/text.h"

#define GAP 10.0
#define MAX_MARKS 4

/* What the board's marks mean. Returns how many of @items it filled. */
static guint list_marks (const ZaryBoardScene *scene, ZaryLegendItem items[MAX_MARKS])
{
  guint count = 0;

  if (scene->targets != 0)
    items[count++] = (ZaryLegendItem){ ZARY_SAMPLE_OUTLINE, zary_marks_route_color,
                                       _("the point of the goal") };
  if (scene->route.n_steps > 0 && scene->route_is_forbidden)
    items[count++] = (ZaryLegendItem){ ZARY_SAMPLE_DASHED_LINE, zary_marks_obstacle_color,
                                       _("a move of the forbidden play, with its die") };
  else if (scene->route.n_steps > 0)
    items[count++] =
        (ZaryLegendItem){ ZARY_SAMPLE_LINE, zary_marks_route_color, _("a move, with its die") };
  if (scene->shows_shots)
    items[count++] = (ZaryLegendItem){ ZARY_SAMPLE_MARK, zary_marks_shots_color,
                                       _("on a blot: the rolls of 36 that hit it") };
  return count;
}

static void paint_column (const ZaryCanvas *canvas, ZaryRect area, const ZarySlide *slide)
{
  ZaryLegendItem marks[MAX_MARKS];
  guint n_marks = list_marks (&slide->scene, marks);
  ZaryTextStyle style = { .max_width = area.width, .max_lines = 10 };
  double cells_legend = zary_cells_measure_legend (canvas, area.width, &slide->cells);
  double marks_legend = zary_legend_measure (canvas, area.width, marks, n_marks);
  double notes = zary_text_measure (canvas, &style, 0, 0, slide->notes).height;
  double room = area.height - cells_legend - marks_legend - notes - 2 * GAP;
  double grid = MAX (MIN (room, 0.85 * area.width), 0.3 * area.height);

  zary_cells_paint (canvas, zary_rect_cut_top (&area, grid), &slide->cells, slide->scene.roll);
  zary_rect_cut_top (&area, GAP);
  zary_cells_paint_legend (canvas, zary_rect_cut_top (&area, cells_legend), &slide->cells);
  zary_legend_paint (canvas, zary_rect_cut_top (&area, marks_legend), marks, n_marks);
  zary_rect_cut_top (&area, GAP);
  zary_text_paint (canvas, &style, area.x, area.y, slide->notes);
}

/* The board and the column keep together, in the middle. */
static void paint_side_by_side (const ZaryCanvas *canvas, ZaryRect area, const ZarySlide *slide)
{
  ZaryRect column = zary_rect_cut_right (&area, MIN (0.35 * area.width, 0.8 * area.height));

  zary_rect_cut_right (&area, 2.5 * GAP);
  ZaryRect frame = zary_board_get_layout (&slide->scene, area).frame;

  column.x -= (area.width - frame.width) / 2;
  zary_rect_cut_top (&column, frame.y - area.y);
  zary_board_paint (canvas, area, &slide->scene);
  paint_column (canvas, column, slide);
}

static void paint_stacked (const ZaryCanvas *canvas, ZaryRect area, const ZarySlide *slide)
{
  ZaryRect board = zary_rect_cut_top (&area, MIN (0.55 * area.height, area.width));

  zary_board_paint (canvas, board, &slide->scene);
  zary_rect_cut_top (&area, 2 * GAP);
  paint_column (canvas, area, slide);
}

void zary_slide_paint (const ZaryCanvas *canvas, ZaryRect area, const ZarySlide *slide)
{
  if (area.width > area.height)
    paint_side_by_side (canvas, area, slide);
  else
    paint_stacked (canvas, area, slide);
}
