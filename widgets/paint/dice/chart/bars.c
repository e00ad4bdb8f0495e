#include "widgets/paint/dice/chart/bars.h"

#include "core/dice/words/estimates.h"
#include "core/number/exact.h"
#include "widgets/paint/dice/chart/means.h"
#include "widgets/paint/dice/chart/samples.h"
#include "widgets/paint/shapes.h"
#include "widgets/paint/text.h"

#define SAMPLES_PER_PIXEL 2 /* exports and dense screens are drawn larger */
#define WIDEST_BAR 110.0
#define THINNEST_BAR 1.5
#define SEPARATE_BARS_PITCH 5.0
#define FIGURES_PITCH 30.0
#define FIGURE_SIZE 11.0
#define FIGURE_MARGIN 4.0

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
    ZaryDiceTest test = { chart->look.relation,
                          g_array_index (samples, ZaryDiceSample, i).totals.from };

    zary_sums_chance (sums, test, chance);
    g_autofree char *figure =
        zary_dice_describe_estimate (chance, zary_sums_get_error (sums, test));
    gboolean fits = zary_text_measure (canvas, &style, 0, 0, figure).width <= room;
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
    box = zary_text_measure (canvas, &style, bar.x + bar.width / 2, bar.y - 2, figures->pdata[i]);
    /* No line of the grid runs through a figure. */
    cairo_rectangle (canvas->cr, box.x - 1, box.y, box.width + 2, box.height);
    zary_canvas_set_color (canvas, canvas->theme->background);
    cairo_fill (canvas->cr);
    zary_text_paint (canvas, &style, bar.x + bar.width / 2, bar.y - 2, figures->pdata[i]);
    /* The places must not overlap, or the clip would cancel out. */
    const double margin =
        MIN (FIGURE_MARGIN, (zary_dice_layout_get_pitch (layout) - box.width) / 2);
    /* From the top of the plot, so that no stub of the mean's line stands over a figure. */
    box = (ZaryRect){ box.x - margin, layout->plot.area.y, box.width + 2 * margin,
                      bar.y - layout->plot.area.y };
    g_array_append_val (boxes, box);
  }
  clip_out (canvas->cr, layout->plot.area, boxes);
}

void zary_dice_chart_paint_bars (const ZaryDiceChart *self, const ZaryCanvas *canvas,
                                 const ZaryDiceLayout *layout)
{
  const ZarySums *sums = zary_dice_answer_get_entry (self->answer, 0)->sums;
  g_autoptr (GArray) samples =
      (zary_dice_chart_has_steps (self) ? zary_dice_sample_steps : zary_dice_sample_bars) (
          sums, self->look.relation, layout->shown, get_sample_limit (layout),
          zary_dice_chart_get_test (self));

  trace_bars (self, canvas->cr, layout, samples, FALSE);
  zary_canvas_set_color (canvas, canvas->theme->neutral);
  cairo_fill (canvas->cr);

  trace_bars (self, canvas->cr, layout, samples, TRUE);
  zary_canvas_set_color (canvas, canvas->theme->accent);
  cairo_fill_preserve (canvas->cr);
  zary_canvas_set_color (canvas, zary_color_fade (canvas->theme->on_accent, 0.45));
  zary_shape_hatch (canvas->cr, 7);

  /* The line of the mean stops below a figure. */
  cairo_save (canvas->cr);
  if (zary_dice_layout_get_pitch (layout) >= FIGURES_PITCH && !self->concealed &&
      !zary_dice_chart_has_rolls (self))
    paint_figures (self, canvas, layout, samples);
  zary_dice_chart_paint_means (self, canvas, layout);
  cairo_restore (canvas->cr);
}
