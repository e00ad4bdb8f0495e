#include "widgets/paint/dice/chart/curves.h"

#include <math.h>

#include "widgets/paint/dice/chart/means.h"
#include "widgets/paint/dice/chart/samples.h"
#include "widgets/paint/shapes.h"

#define EVERY_MARK_PITCH 13.0
#define MARK_SPACING 60.0
#define MARK_RADIUS 3.6
#define NARROWEST_GAP 4.0
#define STEM_SPACING 9.0

typedef struct {
  double x, y;
  gboolean joined; /* to the point before it */
  gboolean alone;  /* joined on neither side, so it stands on a stem */
} Point;

/* A line across totals that cannot be rolled would give them a chance. */
static gboolean is_gap (const ZaryDiceLayout *layout, gint64 before, gint64 after)
{
  return after - before > 1 && zary_plot_x (&layout->plot, (double) after) -
                                       zary_plot_x (&layout->plot, (double) before) >=
                                   NARROWEST_GAP;
}

static GArray *place_points (const ZaryDiceChart *chart, const ZaryDiceLayout *layout,
                             const GArray *samples)
{
  GArray *points = g_array_new (FALSE, FALSE, sizeof (Point));
  gboolean cumulative = chart->look.relation != ZARY_RELATION_EXACTLY;

  for (guint i = 0; i < samples->len; i++) {
    const ZaryDiceSample *sample = &g_array_index (samples, ZaryDiceSample, i);
    Point point = {
      .x = zary_plot_x (&layout->plot, zary_dice_sample_get_middle (sample)),
      .y = zary_dice_layout_get_y (layout, chart, sample->log_chance),
      .joined = points->len > 0 &&
                (cumulative || !is_gap (layout, sample[-1].totals.to, sample->totals.from)),
    };

    /* A log scale has no place for 0. */
    if (isfinite (sample->log_chance) || !chart->look.log)
      g_array_append_val (points, point);
  }
  return points;
}

/* Stems of different entries at one total stand side by side, each moved by its own @offset. */
static void raise_stems (GArray *points, double offset)
{
  for (guint i = 0; i < points->len; i++) {
    Point *point = &g_array_index (points, Point, i);

    point->alone = !point->joined && (i + 1 == points->len || !point[1].joined);
    if (point->alone)
      point->x += offset;
  }
}

static void stroke_points (cairo_t *cr, const GArray *points, double base, guint series)
{
  cairo_save (cr);
  cairo_new_path (cr);
  for (guint i = 0; i < points->len; i++) {
    const Point *point = &g_array_index (points, Point, i);

    if (!point->joined)
      cairo_move_to (cr, point->x, point->alone ? base : point->y);
    cairo_line_to (cr, point->x, point->y);
  }
  cairo_set_line_width (cr, 2);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  zary_shape_set_dashes (cr, series);
  cairo_stroke (cr);
  cairo_restore (cr);
}

/* On each point where there is room, and otherwise at intervals, staggered so that curves which
 * coincide still show their own. */
static void mark_points (cairo_t *cr, const GArray *points, gboolean crowded, guint series)
{
  double stagger = MARK_SPACING * series / ZARY_SERIES_COUNT;
  double marked = -1;

  for (guint i = 0; i < points->len; i++) {
    const Point *point = &g_array_index (points, Point, i);
    double interval = floor ((point->x + stagger) / MARK_SPACING);

    if (!crowded || interval != marked)
      zary_shape_paint_mark (cr, series, point->x, point->y, MARK_RADIUS);
    marked = interval;
  }
}

/* Marks stand only on totals that can be rolled; a cumulative curve runs through the others too. */
static void paint_curve (const ZaryDiceChart *chart, const ZaryCanvas *canvas,
                         const ZaryDiceLayout *layout, guint index)
{
  const ZaryDiceEntry *entry = zary_dice_answer_get_entry (chart->answer, index);
  ZaryRelation relation = chart->look.relation;
  ZaryRect area = layout->plot.area;
  double count = zary_dice_answer_get_count (chart->answer);
  double pitch = zary_dice_layout_get_pitch (layout);
  g_autoptr (GArray) rolled =
      zary_dice_sample_bars (entry->sums, relation, layout->shown, (guint) area.width, NULL);
  g_autoptr (GArray) marks = place_points (chart, layout, rolled);
  g_autoptr (GArray) line = NULL;

  if (relation == ZARY_RELATION_EXACTLY) {
    raise_stems (marks, (index - (count - 1) / 2) * MIN (STEM_SPACING, pitch / (count + 2)));
    line = g_array_ref (marks);
  } else {
    g_autoptr (GArray) every =
        zary_dice_sample_curve (entry->sums, relation, layout->shown, (guint) area.width);

    line = place_points (chart, layout, every);
  }
  zary_canvas_set_color (canvas, canvas->theme->series[entry->slot]);
  stroke_points (canvas->cr, line, area.y + area.height, entry->slot);
  mark_points (canvas->cr, marks, pitch < EVERY_MARK_PITCH, entry->slot);
}

void zary_dice_chart_paint_curves (const ZaryDiceChart *self, const ZaryCanvas *canvas,
                                   const ZaryDiceLayout *layout)
{
  zary_dice_chart_paint_means (self, canvas, layout);
  for (guint i = 0; i < zary_dice_answer_get_count (self->answer); i++)
    paint_curve (self, canvas, layout, i);
}
