#include "widgets/paint/fair/faces-chart.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "core/fair/stats/spread.h"
#include "core/fair/words/describe.h"
#include "core/number/format.h"
#include "widgets/paint/fair/labels.h"
#include "widgets/paint/legend.h"
#include "widgets/paint/plot.h"
#include "widgets/paint/shapes.h"
#include "widgets/paint/text.h"

#define COUNT_HEIGHT 24.0
#define DIE_HEIGHT 32.0
#define NUMBER_HEIGHT 22.0
#define TICK_HEIGHT 20.0
/* A bar any narrower has no room for labels of its own. */
#define LEAST_LABELLED_WIDTH 26.0
#define ALWAYS_SHOWN 20
#define NEGLIGIBLE_COUNT 0.01

typedef struct {
  const ZaryCanvas *canvas;
  const ZaryFairTally *tally;
  guint first, end; /* the outcomes on show */
  gboolean has_labels, has_dice;
  ZaryPlot plot; /* along it go the outcomes, whose values may have gaps */
} Chart;

static ZaryColor get_band_color (const ZaryCanvas *canvas)
{
  return zary_color_fade (canvas->theme->marker, 0.14);
}

static void paint_legend (const Chart *self, ZaryRect *area, gboolean concealed)
{
  g_autofree char *mean = zary_fair_describe_expected (zary_fair_tally_expect (self->tally, 0));
  g_autofree char *expected = zary_fair_dice_is_total (self->tally->dice)
                                  ? g_strdup (_ ("Expected of fair dice"))
                                  : g_strdup_printf (_ ("Expected: %s"), mean);
  const ZaryLegendItem legend[] = {
    { ZARY_SAMPLE_DASHED_LINE, self->canvas->theme->marker, expected },
    { ZARY_SAMPLE_BOX, get_band_color (self->canvas), _ ("Usual, about 19 times in 20") },
  };

  zary_legend_paint_below (self->canvas, area, legend, concealed ? 1 : G_N_ELEMENTS (legend));
}

static gboolean is_negligible (const Chart *self, guint outcome)
{
  return self->end - self->first > ALWAYS_SHOWN && zary_fair_dice_is_total (self->tally->dice) &&
         self->tally->seen[outcome] == 0 &&
         zary_fair_tally_expect (self->tally, outcome) < NEGLIGIBLE_COUNT;
}

static char *label_value (const Chart *self, guint outcome)
{
  return zary_format_int (zary_fair_dice_get_value (self->tally->dice, outcome));
}

/* Ticks fall on round values where those have no gaps. */
static double get_place (const Chart *self, guint outcome)
{
  return (double) zary_fair_dice_get_value (self->tally->dice, 0) + outcome;
}

static char *label_tick (double place, gconstpointer chart)
{
  const Chart *self = chart;
  double outcome = place - get_place (self, 0);

  if (self->has_labels || outcome < self->first || outcome >= self->end)
    return g_strdup ("");
  return label_value (self, (guint) outcome);
}

static double get_label_height (const Chart *self)
{
  return self->has_dice ? DIE_HEIGHT : NUMBER_HEIGHT;
}

static void lay_out (Chart *self, ZaryRect area)
{
  const ZaryFairDice *dice = self->tally->dice;
  double top = 1;

  while (is_negligible (self, self->end - 1))
    self->end--;
  while (is_negligible (self, self->first))
    self->first++;
  for (guint i = self->first; i < self->end; i++)
    top = fmax (top, fmax (self->tally->seen[i], zary_fair_find_usual_band (self->tally, i).high));

  self->has_dice = !zary_fair_dice_is_total (dice) && dice->sides == ZARY_FAIR_CUBE_SIDES;
  self->has_labels =
      self->has_dice || (area.width / (self->end - self->first) >= LEAST_LABELLED_WIDTH &&
                         zary_fair_dice_get_value (dice, self->first) > -100 &&
                         zary_fair_dice_get_value (dice, self->end - 1) < 1000);
  if (self->has_labels)
    zary_rect_cut_bottom (&area, get_label_height (self) + COUNT_HEIGHT - TICK_HEIGHT);

  ZaryAxis x = { get_place (self, self->first) - 0.5, get_place (self, self->end) - 0.5,
                 .min_step = 1, .label = label_tick, .label_data = self };
  ZaryAxis y = { .max = top * 1.04,
                 .min_step = 1,
                 .title = zary_fair_dice_is_total (dice) ? _ ("Times each total came up")
                                                         : _ ("Times each face came up") };
  self->plot = zary_plot_layout (self->canvas, area, x, y);
}

/* The whole width that belongs to @outcome, between two counts. */
static ZaryRect get_slot (const Chart *self, guint outcome, double low, double high)
{
  double left = zary_plot_x (&self->plot, get_place (self, outcome) - 0.5);
  double top = zary_plot_y (&self->plot, high);

  return (ZaryRect){ left, top, self->plot.area.width / (self->end - self->first),
                     zary_plot_y (&self->plot, low) - top };
}

static void paint_band (const Chart *self)
{
  for (guint i = self->first; i < self->end; i++) {
    ZaryFairBand usual = zary_fair_find_usual_band (self->tally, i);
    ZaryRect slot = get_slot (self, i, usual.low, usual.high);
    cairo_rectangle (self->canvas->cr, slot.x, slot.y, slot.width, slot.height);
  }
  zary_canvas_set_color (self->canvas, get_band_color (self->canvas));
  cairo_fill (self->canvas->cr);
}

static void paint_labels (const Chart *self, guint outcome, ZaryRect slot)
{
  const ZaryCanvas *canvas = self->canvas;
  ZaryRect label = { slot.x, slot.y + slot.height + 2, slot.width, get_label_height (self) };
  ZaryRect count = { slot.x, label.y + label.height - 4, slot.width, COUNT_HEIGHT };

  if (self->has_dice) {
    zary_fair_paint_label_die (canvas, label, outcome + 1);
  } else {
    g_autofree char *value = label_value (self, outcome);
    zary_text_paint (canvas, &(ZaryTextStyle){ .bold = TRUE, .xalign = 0.5, .yalign = 0.5 },
                     label.x + label.width / 2, label.y + label.height / 2, value);
  }
  zary_fair_paint_count (canvas, count, self->tally->seen[outcome],
                         self->has_dice ? canvas->theme->text : canvas->theme->accent);
}

static void paint_bar (const Chart *self, guint outcome)
{
  ZaryRect slot = get_slot (self, outcome, 0, self->tally->seen[outcome]);

  zary_canvas_set_color (self->canvas, self->canvas->theme->accent);
  cairo_rectangle (self->canvas->cr, slot.x + 0.2 * slot.width, slot.y, 0.6 * slot.width,
                   slot.height);
  cairo_fill (self->canvas->cr);
  if (self->has_labels)
    paint_labels (self, outcome, slot);
}

/* On a strip of background, so that it shows against the bars in grey too. */
static void paint_expected (const Chart *self)
{
  const ZaryCanvas *canvas = self->canvas;
  cairo_t *cr = canvas->cr;

  cairo_save (cr);
  cairo_new_path (cr);
  for (guint i = self->first; i < self->end; i++) {
    ZaryRect slot = get_slot (self, i, 0, zary_fair_tally_expect (self->tally, i));
    cairo_line_to (cr, slot.x, slot.y);
    cairo_line_to (cr, slot.x + slot.width, slot.y);
  }
  zary_canvas_set_color (canvas, zary_color_fade (canvas->theme->background, 0.8));
  cairo_set_line_width (cr, 3);
  cairo_stroke_preserve (cr);

  zary_canvas_set_color (canvas, canvas->theme->marker);
  cairo_set_line_width (cr, 2);
  zary_shape_set_dashes (cr, 1);
  cairo_stroke (cr);
  cairo_restore (cr);
}

void zary_fair_paint_faces (const ZaryCanvas *canvas, ZaryRect area, const ZaryFairTally *tally,
                            gboolean concealed)
{
  Chart self = { canvas, tally, .end = zary_fair_dice_count_outcomes (tally->dice) };

  paint_legend (&self, &area, concealed);
  lay_out (&self, area);
  zary_plot_paint_axes (canvas, &self.plot);
  if (!concealed)
    paint_band (&self);
  for (guint i = self.first; i < self.end; i++)
    paint_bar (&self, i);
  paint_expected (&self);
}
