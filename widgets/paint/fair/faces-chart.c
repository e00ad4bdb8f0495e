#include <glib/gi18n-lib.h>
#include <math.h>

#include "core/fair/words/describe.h"
#include "widgets/paint/fair/pictures.h"
#include "widgets/paint/legend.h"
#include "widgets/paint/plot.h"
#include "widgets/paint/shapes.h"

#define COUNT_HEIGHT 24.0
#define DIE_HEIGHT 32.0

static ZaryColor get_band_color (const ZaryCanvas *canvas)
{
  return zary_color_fade (canvas->theme->marker, 0.14);
}

static void paint_legend (const ZaryCanvas *canvas, ZaryRect *area, const ZaryFairTally *tally)
{
  g_autofree char *mean = zary_fair_describe_expected (zary_fair_tally_expect_face (tally));
  g_autofree char *expected = g_strdup_printf (_ ("Expected: %s"), mean);
  const ZaryLegendItem legend[] = {
    { ZARY_SAMPLE_DASHED_LINE, canvas->theme->marker, expected },
    { ZARY_SAMPLE_BOX, get_band_color (canvas), _ ("Usual, about 19 times in 20") },
  };

  zary_legend_paint_below (canvas, area, legend, G_N_ELEMENTS (legend));
}

/* Dice stand in for the labels. */
static char *label_nothing (double value, gconstpointer unused)
{
  return g_strdup ("");
}

static ZaryPlot lay_out (const ZaryCanvas *canvas, ZaryRect area, const ZaryFairTally *tally,
                         double usual_top)
{
  double top = usual_top;
  for (guint face = 1; face <= ZARY_FAIR_FACES; face++)
    top = fmax (top, zary_fair_tally_count_face (tally, face));

  ZaryAxis x = { .min = 0.5, .max = ZARY_FAIR_FACES + 0.5, .min_step = 1, .label = label_nothing };
  ZaryAxis y = { .max = top * 1.04, .min_step = 1, .title = _ ("Times each face came up") };
  zary_rect_cut_bottom (&area, DIE_HEIGHT + COUNT_HEIGHT - 20);
  return zary_plot_layout (canvas, area, x, y);
}

static void paint_face (const ZaryCanvas *canvas, const ZaryPlot *plot, guint face, guint count)
{
  double slot = plot->area.width / ZARY_FAIR_FACES;
  double left = zary_plot_x (plot, face) - slot / 2;
  double top = zary_plot_y (plot, count);
  double base = zary_plot_y (plot, 0);

  zary_canvas_set_color (canvas, canvas->theme->accent);
  cairo_rectangle (canvas->cr, left + 0.2 * slot, top, 0.6 * slot, base - top);
  cairo_fill (canvas->cr);

  zary_fair_paint_label_die (canvas, (ZaryRect){ left, base + 2, slot, DIE_HEIGHT }, face);
  zary_fair_paint_count (canvas, (ZaryRect){ left, base + DIE_HEIGHT - 2, slot, COUNT_HEIGHT },
                         count, canvas->theme->text);
}

/* On a strip of background, so that it shows against the bars in grey too. */
static void paint_expected (const ZaryCanvas *canvas, const ZaryPlot *plot, double expected)
{
  cairo_t *cr = canvas->cr;

  cairo_save (cr);
  cairo_move_to (cr, plot->area.x, zary_plot_y (plot, expected));
  cairo_rel_line_to (cr, plot->area.width, 0);
  zary_canvas_set_color (canvas, zary_color_fade (canvas->theme->background, 0.8));
  cairo_set_line_width (cr, 3);
  cairo_stroke_preserve (cr);

  zary_canvas_set_color (canvas, canvas->theme->marker);
  cairo_set_line_width (cr, 2);
  zary_shape_set_dashes (cr, 1);
  cairo_stroke (cr);
  cairo_restore (cr);
}

void zary_fair_paint_faces (const ZaryCanvas *canvas, ZaryRect area, const ZaryFairTally *tally)
{
  cairo_t *cr = canvas->cr;
  ZaryFairBand usual = zary_fair_tally_find_usual_band (tally);

  paint_legend (canvas, &area, tally);
  ZaryPlot plot = lay_out (canvas, area, tally, usual.high);
  zary_plot_paint_axes (canvas, &plot);

  double band_top = zary_plot_y (&plot, usual.high);
  zary_canvas_set_color (canvas, get_band_color (canvas));
  cairo_rectangle (cr, plot.area.x, band_top, plot.area.width,
                   zary_plot_y (&plot, usual.low) - band_top);
  cairo_fill (cr);

  for (guint face = 1; face <= ZARY_FAIR_FACES; face++)
    paint_face (canvas, &plot, face, zary_fair_tally_count_face (tally, face));

  paint_expected (canvas, &plot, zary_fair_tally_expect_face (tally));
}
