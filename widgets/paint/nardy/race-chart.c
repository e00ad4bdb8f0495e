#include "widgets/paint/nardy/race-chart.h"

#include <glib/gi18n-lib.h>

#include "core/nardy/words/describe.h"
#include "widgets/paint/legend.h"
#include "widgets/paint/nardy/board/words.h"
#include "widgets/paint/plot.h"
#include "widgets/paint/shapes.h"

#define VISIBLE_CHANCE 0.0005 /* a smaller bar is less than a pixel tall */
#define BAR_WIDTH 0.38

void zary_race_chart_get_span (const ZaryRace *race, double least_chance, int *first, int *last)
{
  *first = ZARY_RACE_MAX_ROLLS;
  *last = 0;
  for (int rolls = 0; rolls < ZARY_RACE_MAX_ROLLS; rolls++) {
    if (MAX (race->sides[0].chance[rolls], race->sides[1].chance[rolls]) > least_chance) {
      *first = MIN (*first, rolls);
      *last = rolls;
    }
  }
}

char *zary_race_chart_describe_side (const ZaryRace *race, ZaryBoardLook look, ZarySide side)
{
  g_autofree char *bearoff = zary_nardy_describe_bearoff (&race->sides[side]);

  return g_strdup_printf ("%s: %s", zary_board_describe_side (look, side), bearoff);
}

static ZaryPlot lay_out (const ZaryCanvas *canvas, ZaryRect area, const ZaryRace *race, int first,
                         int last)
{
  double peak = 0;

  for (int rolls = first; rolls <= last; rolls++)
    peak = MAX (peak, MAX (race->sides[0].chance[rolls], race->sides[1].chance[rolls]));
  return zary_plot_layout (
      canvas, area,
      (ZaryAxis){
          .min = first - 0.6, .max = last + 0.6, .min_step = 1, .title = _ ("Rolls needed") },
      (ZaryAxis){ .max = MIN (1, 1.08 * peak), .label = zary_axis_label_percent });
}

/* Black's bars are solid and White's hatched, which in print is dark and light, as on the board. */
static ZaryLegendItem get_style (const ZaryTheme *theme, ZaryBoardLook look, ZarySide side)
{
  const gboolean is_white = zary_board_look_is_white (look, side);

  return (ZaryLegendItem){ is_white ? ZARY_SAMPLE_HATCHED_BOX : ZARY_SAMPLE_BOX,
                           theme->series[is_white], zary_board_describe_side (look, side) };
}

/* That of the side on roll is on the left. */
static void paint_bar (const ZaryCanvas *canvas, const ZaryPlot *plot, const ZaryLegendItem *style,
                       ZarySide side, int rolls, double chance)
{
  cairo_t *cr = canvas->cr;
  double start = side == ZARY_SIDE_ME ? rolls - BAR_WIDTH : rolls;
  ZaryRect bar = { zary_plot_x (plot, start) + 1, zary_plot_y (plot, chance) };

  if (chance <= VISIBLE_CHANCE)
    return;
  bar.width = zary_plot_x (plot, start + BAR_WIDTH) - bar.x - 1;
  bar.height = zary_plot_y (plot, 0) - bar.y;
  zary_canvas_set_color (canvas, style->color);
  cairo_set_line_width (cr, 1);
  cairo_rectangle (cr, bar.x, bar.y, bar.width, bar.height);
  cairo_stroke_preserve (cr);
  if (style->sample == ZARY_SAMPLE_BOX)
    cairo_fill (cr);
  else
    zary_shape_hatch (cr, 4);
}

void zary_race_chart_paint (const ZaryCanvas *canvas, ZaryRect area, const ZaryRace *race,
                            ZaryBoardLook look)
{
  const ZaryLegendItem legend[] = { get_style (canvas->theme, look, ZARY_SIDE_ME),
                                    get_style (canvas->theme, look, ZARY_SIDE_OPP) };
  int first = 0;
  int last = 0;

  zary_legend_paint_below (canvas, &area, legend, G_N_ELEMENTS (legend));
  zary_race_chart_get_span (race, VISIBLE_CHANCE, &first, &last);

  ZaryPlot plot = lay_out (canvas, area, race, first, last);

  zary_plot_paint_axes (canvas, &plot);
  for (ZarySide side = ZARY_SIDE_ME; side <= ZARY_SIDE_OPP; side++)
    for (int rolls = first; rolls <= last; rolls++)
      paint_bar (canvas, &plot, &legend[side], side, rolls, race->sides[side].chance[rolls]);
}
