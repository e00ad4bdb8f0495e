#include "widgets/paint/fair/rolls-table.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "core/fair/stats/spread.h"
#include "core/fair/words/describe.h"
#include "widgets/paint/fair/labels.h"
#include "widgets/paint/legend.h"
#include "widgets/paint/shapes.h"
#include "widgets/paint/text.h"

#define DIE_SIZE 30.0
#define MAX_CELL_ASPECT 1.8
#define FULL_TINT_DEVIATION 3.0

/* Counts above what is expected take one colour, and those below another. */
static ZaryColor get_tint (const ZaryCanvas *canvas, double deviation)
{
  const ZaryTheme *theme = canvas->theme;
  ZaryColor plain = zary_color_mix (theme->background, theme->neutral, 0.18);
  double strength = fmin (fabs (deviation) / FULL_TINT_DEVIATION, 1);

  /* Two greys would look alike. */
  if (theme->monochrome && deviation < 0)
    return zary_color_mix (plain, theme->background, strength);
  return zary_color_mix (plain, deviation > 0 ? theme->accent : theme->marker, 0.55 * strength);
}

static char *describe_table (const ZaryFairCell *cells, gboolean folded)
{
  /* The first cell is a double, and the second is not. */
  g_autofree char *each_double = zary_fair_describe_expected (cells[0].expected);
  g_autofree char *each_other = zary_fair_describe_expected (cells[1].expected);

  if (folded)
    return g_strdup_printf (_ ("Higher die by row. Expected: %s of each double, %s of each other "
                               "roll."),
                            each_double, each_other);
  return g_strdup_printf (_ ("First die by row. Expected: %s of each roll."), each_double);
}

static void paint_notes (const ZaryCanvas *canvas, ZaryRect *area, const ZaryFairCell *cells,
                         gboolean folded, gboolean concealed)
{
  const ZaryLegendItem legend[] = {
    { ZARY_SAMPLE_BOX, get_tint (canvas, FULL_TINT_DEVIATION), _ ("▲ More than usual") },
    { ZARY_SAMPLE_BOX, get_tint (canvas, -FULL_TINT_DEVIATION), _ ("▼ Fewer") },
    { ZARY_SAMPLE_OUTLINE, canvas->theme->dim_text, C_ ("test of dice", "Doubles") },
  };
  guint first = concealed ? G_N_ELEMENTS (legend) - 1 : 0;
  zary_legend_paint_below (canvas, area, legend + first, G_N_ELEMENTS (legend) - first);
  zary_rect_cut_bottom (area, 6);

  g_autofree char *title = describe_table (cells, folded);
  ZaryTextStyle style = {
    .size = ZARY_TEXT_SMALL,
    .color = &canvas->theme->dim_text,
    .max_width = area->width,
    .max_lines = 3,
  };
  zary_rect_cut_top (area, zary_text_paint (canvas, &style, area->x, area->y, title).height + 4);
}

static void paint_arrow (const ZaryCanvas *canvas, ZaryRect box, gboolean points_up)
{
  double half = CLAMP (box.height / 10, 2.5, 5);
  double x = box.x + box.width - half - 3;
  double y = box.y + half + 3;
  double tip = points_up ? -half : half;

  zary_canvas_set_color (canvas, canvas->theme->text);
  cairo_move_to (canvas->cr, x, y + tip);
  cairo_line_to (canvas->cr, x + half, y - tip);
  cairo_line_to (canvas->cr, x - half, y - tip);
  cairo_fill (canvas->cr);
}

static void paint_cell (const ZaryCanvas *canvas, ZaryRect place, const ZaryFairCell *cell)
{
  ZaryRect box = zary_rect_inset (place, 1.5);

  zary_shape_trace_rounded (canvas->cr, box, 4);
  zary_canvas_set_color (canvas, get_tint (canvas, cell->deviation));
  cairo_fill (canvas->cr);
  if (cell->first == cell->second) {
    zary_shape_trace_rounded (canvas->cr, box, 4);
    zary_canvas_set_color (canvas, canvas->theme->dim_text);
    cairo_set_line_width (canvas->cr, 1.5);
    cairo_stroke (canvas->cr);
  }

  zary_fair_paint_count (canvas, box, cell->seen,
                         cell->seen > 0 ? canvas->theme->text : canvas->theme->dim_text);
  if (cell->stands_out)
    paint_arrow (canvas, box, cell->deviation > 0);
}

/* The cell of the roll 1-1, in a table that is centred in @area with room for the dice. */
static ZaryRect place_first_cell (ZaryRect area)
{
  double width = fmax ((area.width - DIE_SIZE) / ZARY_FAIR_CUBE_SIDES, 4);
  double height = fmax ((area.height - DIE_SIZE) / ZARY_FAIR_CUBE_SIDES, 4);

  width = floor (fmin (width, MAX_CELL_ASPECT * height));
  height = floor (fmin (height, width));
  return (ZaryRect){ round (area.x + (area.width + DIE_SIZE - width * ZARY_FAIR_CUBE_SIDES) / 2),
                     round (area.y + (area.height - DIE_SIZE - height * ZARY_FAIR_CUBE_SIDES) / 2),
                     width, height };
}

void zary_fair_paint_rolls (const ZaryCanvas *canvas, ZaryRect area, const ZaryFairTally *tally,
                            gboolean folded, gboolean concealed)
{
  ZaryFairCell cells[ZARY_FAIR_MAX_CELLS];
  guint count = zary_fair_list_cells (tally, folded, cells);

  paint_notes (canvas, &area, cells, folded, concealed);
  ZaryRect first = place_first_cell (area);
  double die = fmin (DIE_SIZE, first.height);

  for (guint i = 0; i < ZARY_FAIR_CUBE_SIDES; i++) {
    ZaryRect beside = { first.x - DIE_SIZE, first.y + i * first.height, die, first.height };
    ZaryRect below = { first.x + i * first.width, first.y + ZARY_FAIR_CUBE_SIDES * first.height,
                       first.width, die };
    zary_fair_paint_label_die (canvas, beside, i + 1);
    zary_fair_paint_label_die (canvas, below, i + 1);
  }
  for (guint i = 0; i < count; i++) {
    ZaryRect place = first;
    place.x += (cells[i].second - 1) * first.width;
    place.y += (cells[i].first - 1) * first.height;
    if (concealed) {
      cells[i].deviation = 0;
      cells[i].stands_out = FALSE;
    }
    paint_cell (canvas, place, &cells[i]);
  }
}
