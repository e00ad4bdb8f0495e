#include "widgets/rps/chart.h"

#include "core/number/exact.h"
#include "core/number/plain.h"
#include "core/rps/describe.h"
#include "widgets/helpers.h"
#include "widgets/hover.h"
#include "widgets/paint/rps/players-chart.h"
#include "widgets/paint/rps/rounds-chart.h"
#include "widgets/paint/rps/views.h"
#include "widgets/paint/text.h"

struct _ZaryRpsChart {
  ZaryPictureView parent_instance;

  ZaryRect plot_area; /* as last painted */
  ZaryHover hover;
};

G_DEFINE_FINAL_TYPE (ZaryRpsChart, zary_rps_chart, ZARY_TYPE_PICTURE_VIEW)

static const ZaryPicture *get_picture (ZaryRpsChart *self)
{
  return zary_picture_view_get_picture (ZARY_PICTURE_VIEW (self));
}

static gboolean shows_rounds (ZaryRpsChart *self)
{
  return get_picture (self)->view == &zary_rps_rounds_view;
}

/* Sets @value to the rounds or players at a point. FALSE outside the plot. */
static gboolean pick (ZaryRpsChart *self, double x, double y, mpz_ptr value)
{
  if (get_picture (self) == NULL || !zary_rect_contains (self->plot_area, x, y))
    return FALSE;

  const ZaryRpsOdds *odds = zary_rps_answer_get_odds (get_picture (self)->answer);
  double share = (x - self->plot_area.x) / self->plot_area.width;
  if (shows_rounds (self))
    zary_rps_pick_rounds (value, odds, share);
  else
    mpz_set_ui (value, zary_rps_pick_players (odds, share));
  return TRUE;
}

static void paint_read_out (ZaryRpsChart *self, const ZaryCanvas *canvas, ZaryRect area)
{
  g_auto (ZaryInt) value;
  mpz_init (value);
  if (!pick (self, self->hover.x, self->hover.y, value))
    return;

  const ZaryRpsOdds *odds = zary_rps_answer_get_odds (get_picture (self)->answer);
  g_autofree char *text = shows_rounds (self)
                              ? zary_rps_describe_other_rounds (odds, value)
                              : zary_rps_describe_other_players (odds, (guint) mpz_get_ui (value));

  zary_canvas_set_color (canvas, zary_color_fade (canvas->theme->text, 0.35));
  cairo_rectangle (canvas->cr, (int) self->hover.x, self->plot_area.y, 1, self->plot_area.height);
  cairo_fill (canvas->cr);
  zary_text_paint_callout (canvas, area, self->hover.x, self->hover.y, text);
}

static void zary_rps_chart_paint (ZaryDrawing *drawing, const ZaryCanvas *canvas, ZaryRect area)
{
  ZaryRpsChart *self = ZARY_RPS_CHART (drawing);
  if (get_picture (self) == NULL)
    return;

  const ZaryRpsOdds *odds = zary_rps_answer_get_odds (get_picture (self)->answer);
  ZaryPlot plot = shows_rounds (self)
                      ? zary_rps_paint_rounds (canvas, area, odds,
                                               zary_rps_picture_get_headline (get_picture (self)))
                      : zary_rps_paint_players (canvas, area, odds);
  self->plot_area = plot.area;
  if (self->hover.is_on)
    paint_read_out (self, canvas, area);
}

static void released_cb (ZaryRpsChart *self, int presses, double x, double y)
{
  g_auto (ZaryInt) value;
  mpz_init (value);
  if (!pick (self, x, y, value))
    return;

  g_autofree char *text = zary_plain_count (value);
  g_signal_emit_by_name (self, "picked", text);
}

static void zary_rps_chart_class_init (ZaryRpsChartClass *klass)
{
  ZARY_DRAWING_CLASS (klass)->paint = zary_rps_chart_paint;
  zary_class_add_signal (klass, "picked", 1, G_TYPE_STRING);
}

static void zary_rps_chart_init (ZaryRpsChart *self)
{
  zary_hover_watch (&self->hover, GTK_WIDGET (self));

  GtkGesture *click = gtk_gesture_click_new ();
  g_signal_connect_swapped (click, "released", G_CALLBACK (released_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (click));
}
