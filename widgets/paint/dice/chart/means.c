#include "widgets/paint/dice/chart/means.h"

/* Keeps the path. */
static void stroke (const ZaryCanvas *canvas, ZaryColor color, double width)
{
  zary_canvas_set_color (canvas, color);
  cairo_set_line_width (canvas->cr, width);
  cairo_stroke_preserve (canvas->cr);
}

static void paint_mean (const ZaryCanvas *canvas, const ZaryDiceLayout *layout,
                        const ZaryDiceEntry *entry, gboolean alone)
{
  static const double dashes[] = { 5, 4 };
  const ZaryPlot *plot = &layout->plot;
  double mean = mpq_get_d (zary_sums_get_stats (entry->sums)->mean);
  double x = zary_plot_x (plot, mean);

  if (mean < plot->x.min || mean > plot->x.max)
    return;
  cairo_save (canvas->cr);
  cairo_set_dash (canvas->cr, dashes, G_N_ELEMENTS (dashes), 0);
  cairo_move_to (canvas->cr, x, plot->area.y + plot->area.height);
  cairo_line_to (canvas->cr, x, plot->area.y);
  if (alone) {
    /* An edge keeps it clear of the bar that it crosses. */
    stroke (canvas, zary_color_fade (canvas->theme->background, 0.8), 3.75);
    stroke (canvas, canvas->theme->marker, 1.75);
  } else {
    stroke (canvas, zary_color_fade (canvas->theme->series[entry->slot], 0.6), 1);
  }
  cairo_new_path (canvas->cr);
  cairo_restore (canvas->cr);
}

void zary_dice_chart_paint_means (const ZaryDiceChart *self, const ZaryCanvas *canvas,
                                  const ZaryDiceLayout *layout)
{
  guint count = zary_dice_answer_get_count (self->answer);

  for (guint i = 0; i < count && !self->concealed; i++)
    paint_mean (canvas, layout, zary_dice_answer_get_entry (self->answer, i), count == 1);
}
