/* The exact distributions on the dice chart. */
#include "widgets/paint/dice/chart-private.h"

#include <math.h>

#include "core/number/exact.h"
#include "core/number/format.h"
#include "widgets/paint/dice/samples.h"
#include "widgets/paint/shapes.h"
#include "widgets/paint/text.h"

#define SAMPLES_PER_PIXEL 2 /* exports and dense screens are drawn larger */
#define WIDEST_BAR 110.0
#define THINNEST_BAR 1.5
#define SEPARATE_BARS_PITCH 5.0
#define FIGURES_PITCH 30.0
#define FIGURE_SIZE 11.0
#define EVERY_MARK_PITCH 13.0
#define MARK_SPACING 60.0

static guint get_sample_limit (const ZaryDiceLayout *layout)
{
  return (guint) MAX (layout->plot.area.width * SAMPLES_PER_PIXEL, 1);
}

static ZaryRect get_bar (const ZaryDiceChart *chart, const ZaryDiceLayout *layout,
                         const ZaryDiceSample *sample)
{
  const ZaryPlot *plot = &layout->plot;
  double pitch = zary_dice_layout_get_pitch (layout);
  /* Narrow bars overlap a little, or the gaps between them would shimmer. */
  double width = pitch >= SEPARATE_BARS_PITCH ? MIN (0.84 * pitch, WIDEST_BAR)
                                              : MAX (pitch + 0.25, THINNEST_BAR);
  double base = plot->area.y + plot->area.height;
  /* A total that can be rolled always shows. */
  double top = MIN (zary_dice_layout_get_y (layout, chart, sample->log_chance), base - 1);

  return (ZaryRect){ zary_plot_x (plot, zary_dice_sample_get_middle (sample)) - width / 2, top,
                     width, base - top };
}

static void trace_bars (const ZaryDiceChart *chart, cairo_t *cr, const ZaryDiceLayout *layout,
                        const GArray *samples, gboolean favourable)
{
  const ZaryDiceTest *test = zary_dice_chart_get_test (chart);

  for (guint i = 0; i < samples->len; i++) {
    const ZaryDiceSample *sample = &g_array_index (samples, ZaryDiceSample, i);
    ZaryRect bar = get_bar (chart, layout, sample);

    if (favourable == (test != NULL && zary_dice_test_passes (*test, sample->totals.from)))
      cairo_rectangle (cr, bar.x, bar.y, bar.width, bar.height);
  }
}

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
    zary_canvas_set_color (canvas, canvas->theme->series[entry->slot]);
    zary_shape_paint_mark (canvas->cr, entry->slot, x, plot->area.y + 4, 3);
  }
  cairo_new_path (canvas->cr);
  cairo_restore (canvas->cr);
}

static void paint_means (const ZaryDiceChart *chart, const ZaryCanvas *canvas,
                         const ZaryDiceLayout *layout)
{
  guint count = zary_dice_answer_get_count (chart->answer);

  for (guint i = 0; i < count && !chart->concealed; i++)
    paint_mean (canvas, layout, zary_dice_answer_get_entry (chart->answer, i), count == 1);
}

/* A chance for each bar: NULL for one too long to stand over it, and none at all if many are. */
static GPtrArray *list_figures (const ZaryDiceChart *chart, const ZaryCanvas *canvas, double room,
                                const GArray *samples)
{
  const ZarySums *sums = zary_dice_answer_get_entry (chart->answer, 0)->sums;
  const ZaryTextStyle style = { .size = FIGURE_SIZE };
  GPtrArray *figures = g_ptr_array_new_with_free_func (g_free);
  guint too_long = 0;
  g_auto (ZaryRatio) chance;

  mpq_init (chance);
  for (guint i = 0; i < samples->len; i++) {
    gint64 total = g_array_index (samples, ZaryDiceSample, i).totals.from;
    g_autofree char *figure = NULL;
    gboolean fits;

    zary_sums_chance (sums, (ZaryDiceTest){ chart->look.relation, total }, chance);
    figure = zary_format_percent (chance);
    fits = zary_text_measure (canvas, &style, 0, 0, figure).width <= room;
    too_long += !fits;
    g_ptr_array_add (figures, fits ? g_steal_pointer (&figure) : NULL);
  }
  if (too_long > samples->len / 4)
    g_ptr_array_set_size (figures, 0);
  return figures;
}

static void clip_out (cairo_t *cr, ZaryRect area, const GArray *holes)
{
  cairo_rectangle (cr, area.x, area.y, area.width, area.height);
  for (guint i = 0; i < holes->len; i++) {
    ZaryRect hole = g_array_index (holes, ZaryRect, i);

    cairo_rectangle (cr, hole.x, hole.y, hole.width, hole.height);
  }
  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_EVEN_ODD);
  cairo_clip (cr);
}

/* Writes the chances over the bars, and clips their places out. */
static void paint_figures (const ZaryDiceChart *chart, const ZaryCanvas *canvas,
                           const ZaryDiceLayout *layout, const GArray *samples)
{
  g_autoptr (GPtrArray) figures =
      list_figures (chart, canvas, zary_dice_layout_get_pitch (layout) - 2, samples);
  ZaryTextStyle style = {
    .size = FIGURE_SIZE, .color = &canvas->theme->dim_text, .xalign = 0.5, .yalign = 1
  };
  g_autoptr (GArray) boxes = g_array_new (FALSE, FALSE, sizeof (ZaryRect));

  for (guint i = 0; i < figures->len; i++) {
    ZaryRect bar = get_bar (chart, layout, &g_array_index (samples, ZaryDiceSample, i));
    ZaryRect box;

    if (figures->pdata[i] == NULL)
      continue;
    box = zary_text_paint (canvas, &style, bar.x + bar.width / 2, bar.y - 2, figures->pdata[i]);
    g_array_append_val (boxes, box);
  }
  clip_out (canvas->cr, layout->plot.area, boxes);
}

void zary_dice_chart_paint_bars (const ZaryDiceChart *self, const ZaryCanvas *canvas,
                                 const ZaryDiceLayout *layout)
{
  const ZarySums *sums = zary_dice_answer_get_entry (self->answer, 0)->sums;
  g_autoptr (GArray) samples =
      zary_dice_sample_bars (sums, self->look.relation, layout->shown, get_sample_limit (layout),
                             zary_dice_chart_get_test (self));

  trace_bars (self, canvas->cr, layout, samples, FALSE);
  zary_canvas_set_color (canvas, canvas->theme->neutral);
  cairo_fill (canvas->cr);

  trace_bars (self, canvas->cr, layout, samples, TRUE);
  zary_canvas_set_color (canvas, canvas->theme->accent);
  cairo_fill_preserve (canvas->cr);
  zary_canvas_set_color (canvas, zary_color_fade (canvas->theme->on_accent, 0.45));
  zary_shape_hatch (canvas->cr, 7);

  /* The line of the mean passes behind the figures. */
  cairo_save (canvas->cr);
  if (zary_dice_layout_get_pitch (layout) >= FIGURES_PITCH && !self->concealed &&
      !zary_dice_chart_has_rolls (self))
    paint_figures (self, canvas, layout, samples);
  paint_means (self, canvas, layout);
  cairo_restore (canvas->cr);
}

static void stroke_curve (const ZaryDiceChart *chart, cairo_t *cr, const ZaryDiceLayout *layout,
                          const GArray *samples, guint series)
{
  cairo_save (cr);
  cairo_new_path (cr);
  for (guint i = 0; i < samples->len; i++) {
    const ZaryDiceSample *sample = &g_array_index (samples, ZaryDiceSample, i);

    /* A log scale has no place for 0. */
    if (isfinite (sample->log_chance) || !chart->look.log)
      cairo_line_to (cr, zary_plot_x (&layout->plot, zary_dice_sample_get_middle (sample)),
                     zary_dice_layout_get_y (layout, chart, sample->log_chance));
  }
  cairo_set_line_width (cr, 2);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  zary_shape_set_dashes (cr, series);
  cairo_stroke (cr);
  cairo_restore (cr);
}

/* Marks stand only on totals that can be rolled: on each where there is room, and otherwise at
 * intervals, staggered so that curves which coincide still show their own. */
static void paint_marks (const ZaryDiceChart *chart, cairo_t *cr, const ZaryDiceLayout *layout,
                         const GArray *samples, guint series)
{
  gboolean crowded = zary_dice_layout_get_pitch (layout) < EVERY_MARK_PITCH;
  double stagger = MARK_SPACING * series / ZARY_SERIES_COUNT;
  double marked = -1;

  for (guint i = 0; i < samples->len; i++) {
    const ZaryDiceSample *sample = &g_array_index (samples, ZaryDiceSample, i);
    double x = zary_plot_x (&layout->plot, zary_dice_sample_get_middle (sample));
    double interval = floor ((x + stagger) / MARK_SPACING);

    if (crowded && interval == marked)
      continue;
    zary_shape_paint_mark (cr, series, x,
                           zary_dice_layout_get_y (layout, chart, sample->log_chance), 3.6);
    marked = interval;
  }
}

static void paint_curve (const ZaryDiceChart *chart, const ZaryCanvas *canvas,
                         const ZaryDiceLayout *layout, const ZaryDiceEntry *entry)
{
  ZaryRelation relation = chart->look.relation;
  guint limit = get_sample_limit (layout) / SAMPLES_PER_PIXEL;
  g_autoptr (GArray) rolled =
      zary_dice_sample_bars (entry->sums, relation, layout->shown, limit, NULL);
  g_autoptr (GArray) curve =
      relation == ZARY_RELATION_EXACTLY
          ? g_array_ref (rolled)
          : zary_dice_sample_curve (entry->sums, relation, layout->shown, limit, layout->step);

  zary_canvas_set_color (canvas, canvas->theme->series[entry->slot]);
  stroke_curve (chart, canvas->cr, layout, curve, entry->slot);
  paint_marks (chart, canvas->cr, layout, rolled, entry->slot);
}

void zary_dice_chart_paint_curves (const ZaryDiceChart *self, const ZaryCanvas *canvas,
                                   const ZaryDiceLayout *layout)
{
  paint_means (self, canvas, layout);
  for (guint i = 0; i < zary_dice_answer_get_count (self->answer); i++)
    paint_curve (self, canvas, layout, zary_dice_answer_get_entry (self->answer, i));
}
