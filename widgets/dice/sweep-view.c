#include "widgets/dice/sweep-view.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "widgets/helpers.h"
#include "widgets/hover.h"
#include "widgets/paint/dice/sweep.h"

struct _ZaryDiceSweepView {
  ZaryDrawing parent_instance;

  ZaryDiceChart chart; /* its answer is NULL until the first is shown */
  ZaryPlot plot;       /* of the last frame */
  ZaryHover hover;
};

G_DEFINE_FINAL_TYPE (ZaryDiceSweepView, zary_dice_sweep_view, ZARY_TYPE_DRAWING)

static const ZaryDiceSweep *get_sweep (const ZaryDiceSweepView *self)
{
  return zary_dice_answer_get_sweep (self->chart.answer);
}

static guint get_step_at (const ZaryDiceSweepView *self, double x)
{
  return zary_dice_sweep_find (get_sweep (self), llround (zary_plot_value_at_x (&self->plot, x)));
}

static void pick (ZaryDiceSweepView *self, guint step)
{
  g_signal_emit_by_name (self, "picked", get_sweep (self)->values[step]);
}

static void pressed_cb (ZaryDiceSweepView *self, int presses, double x, double y)
{
  gtk_widget_grab_focus (GTK_WIDGET (self));
  if (self->plot.area.width > 0 && zary_rect_contains (self->plot.area, x, y))
    pick (self, get_step_at (self, x));
}

static gboolean key_pressed_cb (ZaryDiceSweepView *self, guint key, guint code,
                                GdkModifierType state)
{
  if (self->chart.answer == NULL || (state & (GDK_CONTROL_MASK | GDK_ALT_MASK)) != 0)
    return FALSE;
  const ZaryDiceSweep *sweep = get_sweep (self);
  const guint step = zary_dice_look_get_step (&self->chart.look, self->chart.answer);

  if (key == GDK_KEY_Left || key == GDK_KEY_KP_Left)
    pick (self, zary_dice_sweep_find_next (sweep, step, -1));
  else if (key == GDK_KEY_Right || key == GDK_KEY_KP_Right)
    pick (self, zary_dice_sweep_find_next (sweep, step, 1));
  else if (key == GDK_KEY_Home)
    pick (self, zary_dice_sweep_find (sweep, -ZARY_DICE_NO_END));
  else if (key == GDK_KEY_End)
    pick (self, zary_dice_sweep_find (sweep, ZARY_DICE_NO_END));
  else
    return FALSE;
  zary_hover_end (&self->hover);
  return TRUE;
}

static void zary_dice_sweep_view_paint (ZaryDrawing *drawing, const ZaryCanvas *canvas,
                                        ZaryRect area)
{
  ZaryDiceSweepView *self = ZARY_DICE_SWEEP_VIEW (drawing);

  if (self->chart.answer == NULL)
    return;
  self->plot = zary_dice_sweep_paint (&self->chart, canvas, area);
  if (zary_hover_is_in (&self->hover, self->plot.area))
    zary_dice_sweep_paint_readout (&self->chart, canvas, &self->plot,
                                   get_step_at (self, self->hover.x), self->hover.y);
}

static void zary_dice_sweep_view_finalize (GObject *object)
{
  g_clear_object (&ZARY_DICE_SWEEP_VIEW (object)->chart.answer);
  G_OBJECT_CLASS (zary_dice_sweep_view_parent_class)->finalize (object);
}

static void zary_dice_sweep_view_class_init (ZaryDiceSweepViewClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = zary_dice_sweep_view_finalize;
  ZARY_DRAWING_CLASS (klass)->paint = zary_dice_sweep_view_paint;
  zary_class_add_signal (klass, "picked", 1, G_TYPE_INT64);
}

static void zary_dice_sweep_view_init (ZaryDiceSweepView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  zary_hover_watch (&self->hover, widget);
  zary_widget_watch (widget, gtk_gesture_click_new (), "pressed", G_CALLBACK (pressed_cb));
  zary_widget_watch (widget, gtk_event_controller_key_new (), "key-pressed",
                     G_CALLBACK (key_pressed_cb));
  gtk_widget_set_focusable (widget, TRUE);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  _ ("Left and Right choose a value."), -1);
}

void zary_dice_sweep_view_show (ZaryDiceSweepView *self, const ZaryDiceChart *chart)
{
  g_autoptr (ZaryDiceAnswer) earlier = self->chart.answer;
  const gboolean is_new = chart->answer != earlier || chart->concealed != self->chart.concealed;

  self->chart = *chart;
  self->chart.simulation = NULL;
  g_object_ref (chart->answer);
  if (is_new) {
    g_autofree char *label = zary_dice_chart_describe (chart);

    zary_drawing_set_label (ZARY_DRAWING (self), label);
  }
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

double zary_dice_sweep_view_get_x (ZaryDiceSweepView *self, gint64 value)
{
  return zary_plot_x (&self->plot, (double) value);
}
