#include "widgets/paint/dice/chart/chart.h"

#include <math.h>

#include "core/dice/words/describe.h"
#include "widgets/paint/dice/chart/bars.h"
#include "widgets/paint/dice/chart/curves.h"
#include "widgets/paint/dice/chart/legend.h"
#include "widgets/paint/dice/chart/rolls.h"
#include "widgets/paint/dice/chart/samples.h"
#include "widgets/paint/text.h"

static void fill_rect (const ZaryCanvas *canvas, ZaryRect rect, ZaryColor color)
{
  zary_canvas_set_color (canvas, color);
  cairo_rectangle (canvas->cr, rect.x, rect.y, rect.width, rect.height);
  cairo_fill (canvas->cr);
}

/* From the lowest to the highest total in @range that has a bar. It is empty if none has. */
static ZaryDiceRange find_bars (const ZaryDiceChart *chart, ZaryDiceRange range)
{
  ZaryDiceRange bars = { G_MAXINT64, G_MININT64 };

  for (guint i = 0; i < zary_dice_answer_get_count (chart->answer) && range.from <= range.to; i++) {
    const ZarySums *sums = zary_dice_answer_get_entry (chart->answer, i)->sums;
    g_autoptr (GArray) runs =
        (zary_dice_chart_has_steps (chart) ? zary_dice_sample_steps : zary_dice_sample_bars) (
            sums, chart->look.relation, range, 1, NULL);

    for (guint j = 0; j < runs->len; j++) {
      ZaryDiceRange run = g_array_index (runs, ZaryDiceSample, j).totals;

      bars = (ZaryDiceRange){ MIN (bars.from, run.from), MAX (bars.to, run.to) };
    }
  }
  return bars;
}

static void paint_condition (const ZaryDiceChart *chart, const ZaryCanvas *canvas, ZaryRect plot,
                             ZaryRect band)
{
  const ZaryDiceEntry *entry = zary_dice_answer_get_entry (chart->answer, 0);
  const ZaryTextStyle style = { .size = ZARY_TEXT_SMALL,
                                .bold = TRUE,
                                .color = &canvas->theme->accent,
                                .yalign = 1,
                                .max_width = plot.width };
  /* "More than 0" would not say who wins. */
  g_autofree char *label =
      zary_dice_answer_get_count (chart->answer) == 1 && zary_dice_expr_is_opposed (entry->expr)
          ? zary_dice_describe_event (entry)
          : zary_dice_describe_condition (entry);
  const double width = zary_text_measure (canvas, &style, 0, 0, label).width;

  zary_text_paint (canvas, &style,
                   CLAMP (band.x + (band.width - width) / 2, plot.x, plot.x + plot.width - width),
                   plot.y - 4, label);
}

/* Bands over the favourable totals, which show them even where the bars are too low to see. */
static void paint_target (const ZaryDiceChart *chart, const ZaryCanvas *canvas,
                          const ZaryDiceLayout *layout)
{
  const ZaryDiceTest *test = zary_dice_chart_get_test (chart);
  const ZaryColor accent = canvas->theme->accent;
  ZaryDiceRange all = { G_MAXINT64, G_MININT64 };

  for (guint i = 0; test != NULL && i < zary_dice_test_count_ranges (*test); i++) {
    const ZaryDiceRange passing = zary_dice_test_get_range (*test, i);
    const ZaryDiceRange bars =
        find_bars (chart, (ZaryDiceRange){ MAX (passing.from, layout->shown.from),
                                           MIN (passing.to, layout->shown.to) });

    if (bars.from > bars.to)
      continue;
    const ZaryRect band = zary_dice_layout_get_band (layout, bars);
    fill_rect (canvas, band, zary_color_fade (accent, band.width < 6 ? 0.4 : 0.09));
    fill_rect (canvas, (ZaryRect){ band.x, band.y - 2, band.width, 2 }, accent);
    all = (ZaryDiceRange){ MIN (all.from, bars.from), bars.to };
  }
  if (all.from <= all.to)
    paint_condition (chart, canvas, layout->plot.area, zary_dice_layout_get_band (layout, all));
}

static void paint_silhouette (const ZaryCanvas *canvas, const ZaryPlot *strip, const ZarySums *sums,
                              ZaryDiceRange whole)
{
  g_autoptr (GArray) samples = zary_dice_sample_bars (sums, ZARY_RELATION_EXACTLY, whole,
                                                      (guint) MAX (strip->area.width, 1), NULL);
  ZaryDiceTest mode = { ZARY_RELATION_EXACTLY, zary_sums_get_stats (sums)->modes[0] };
  double peak = zary_sums_log_chance (sums, mode);
  double width = MAX (0.8 * strip->area.width / (strip->x.max - strip->x.min), 2);

  for (guint i = 0; i < samples->len; i++) {
    const ZaryDiceSample *sample = &g_array_index (samples, ZaryDiceSample, i);
    double height = 1 + exp10 (sample->log_chance - peak) * (strip->area.height - 4);

    cairo_rectangle (canvas->cr,
                     zary_plot_x (strip, zary_dice_sample_get_middle (sample)) - width / 2,
                     strip->area.y + strip->area.height - height, width, height);
  }
  zary_canvas_set_color (canvas, canvas->theme->neutral);
  cairo_fill (canvas->cr);
}

/* Writes @total at one end of @strip, and takes that room from it. */
static void paint_overview_end (const ZaryCanvas *canvas, ZaryRect *strip, gint64 total,
                                gboolean right)
{
  g_autofree char *label = zary_format_int (total);
  ZaryTextStyle style = {
    .size = ZARY_TEXT_SMALL, .color = &canvas->theme->dim_text, .xalign = right, .yalign = 1
  };
  ZaryRect box = zary_text_paint (canvas, &style, strip->x + (right ? strip->width : 0),
                                  strip->y + strip->height, label);

  (right ? zary_rect_cut_right : zary_rect_cut_left) (strip, box.width + 6);
}

/* The whole distribution in miniature, with a frame around the part on show. Narrows the overview
 * of @layout to what its labels leave. */
static void paint_overview (const ZaryDiceChart *chart, const ZaryCanvas *canvas,
                            ZaryDiceLayout *layout)
{
  ZaryDiceRange whole = zary_dice_range_whole (chart->answer);
  ZaryPlot strip = {
    .area = { layout->plot.area.x, layout->overview.y, layout->plot.area.width,
              layout->overview.height },
    .x = { .min = (double) whole.from - 0.5, .max = (double) whole.to + 0.5 },
  };
  double left;
  double right;

  paint_overview_end (canvas, &strip.area, whole.from, FALSE);
  paint_overview_end (canvas, &strip.area, whole.to, TRUE);
  layout->overview = strip.area;
  for (guint i = 0; i < zary_dice_answer_get_count (chart->answer); i++)
    paint_silhouette (canvas, &strip, zary_dice_answer_get_entry (chart->answer, i)->sums, whole);

  left = zary_plot_x (&strip, (double) layout->shown.from - 0.5);
  right = zary_plot_x (&strip, (double) layout->shown.to + 0.5);
  cairo_rectangle (canvas->cr, left, strip.area.y, MAX (right - left, 1), strip.area.height);
  zary_canvas_set_color (canvas, canvas->theme->dim_text);
  cairo_set_line_width (canvas->cr, 1);
  cairo_stroke (canvas->cr);
}

void zary_dice_chart_paint (const ZaryDiceChart *self, const ZaryCanvas *canvas, ZaryRect area,
                            ZaryDiceLayout *layout)
{
  ZaryDiceLayout unwanted;

  if (layout == NULL)
    layout = &unwanted;
  zary_dice_layout_init (layout, self, canvas, area);

  cairo_save (canvas->cr);
  zary_plot_paint_axes (canvas, &layout->plot);
  if (zary_dice_answer_get_count (self->answer) == 1)
    zary_dice_chart_paint_bars (self, canvas, layout);
  else
    zary_dice_chart_paint_curves (self, canvas, layout);
  paint_target (self, canvas, layout);
  if (zary_dice_chart_has_rolls (self))
    zary_dice_chart_paint_rolls (self, canvas, layout);
  if (layout->overview.height > 0)
    paint_overview (self, canvas, layout);
  if (layout->legend.height > 0)
    zary_dice_chart_paint_legend (self, canvas, layout->legend);
  cairo_restore (canvas->cr);
}

char *zary_dice_chart_describe_total (const ZaryDiceChart *self, gint64 total)
{
  ZaryDiceTest test = { self->look.relation, total };
  guint count = zary_dice_answer_get_count (self->answer);

  if (count == 1 && !self->concealed)
    return zary_dice_describe_readout (zary_dice_answer_get_entry (self->answer, 0)->sums, test);

  g_autofree char *heading = zary_dice_describe_test (test);
  GString *text = g_string_new (heading);
  for (guint i = 0; i < count && !self->concealed; i++) {
    const ZaryDiceEntry *entry = zary_dice_answer_get_entry (self->answer, i);
    g_autofree char *percent = zary_dice_describe_share (entry->sums, test);

    g_string_append_printf (text, "\n%s: %s", entry->label, percent);
  }
  return g_string_free (text, FALSE);
}

void zary_dice_chart_paint_selection (const ZaryCanvas *canvas, const ZaryDiceLayout *layout,
                                      ZaryDiceRange range)
{
  ZaryRect band = zary_dice_layout_get_band (layout, range);

  fill_rect (canvas, band, zary_color_fade (canvas->theme->text, band.width < 6 ? 0.35 : 0.1));
}

void zary_dice_chart_paint_readout (const ZaryDiceChart *self, const ZaryCanvas *canvas,
                                    const ZaryDiceLayout *layout, gint64 total, double y)
{
  g_autofree char *text = zary_dice_chart_describe_total (self, total);
  ZaryRect bounds = { layout->legend.x, layout->plot.area.y, layout->legend.width,
                      layout->legend.y - layout->plot.area.y };

  zary_dice_chart_paint_selection (canvas, layout, (ZaryDiceRange){ total, total });
  zary_text_paint_callout (canvas, bounds, zary_plot_x (&layout->plot, (double) total), y, text);
}
