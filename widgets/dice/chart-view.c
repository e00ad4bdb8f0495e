#include "widgets/dice/chart-view.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "widgets/helpers.h"
#include "widgets/hover.h"

#define SHORTEST_DRAG 8.0
#define KEY_ZOOM 2.0
#define WHEEL_ZOOM 1.3
#define LEAPS_ACROSS 10
#define PANS_ACROSS 4

typedef enum {
  DRAG_NONE,
  DRAG_CLICK, /* the pointer is still near where it was pressed */
  DRAG_RANGE,
  DRAG_OVERVIEW,
} Drag;

struct _ZaryDiceChartView {
  ZaryDrawing parent_instance;

  ZaryDiceChart chart;   /* its answer is NULL until the first is shown */
  ZaryDiceLayout layout; /* of the last frame */
  gint64 cursor;         /* the target, which keys may move before its answer is in */
  gboolean drags_band;
  Drag drag;
  ZaryHover hover;
  double press_x;
};

G_DEFINE_FINAL_TYPE (ZaryDiceChartView, zary_dice_chart_view, ZARY_TYPE_DRAWING)

static gboolean is_painted (const ZaryDiceChartView *self)
{
  return self->layout.step > 0;
}

static ZaryDiceRange get_shown (const ZaryDiceChartView *self)
{
  return zary_dice_look_get_range (&self->chart.look, self->chart.answer);
}

/* The nearest total that has a bar, unless that one is out of sight. */
static gint64 get_total_at (const ZaryDiceChartView *self, double x)
{
  gint64 total = zary_dice_layout_get_total_at (&self->layout, x);
  gint64 snapped = zary_dice_totals_snap (self->chart.answer, total);

  return !zary_dice_chart_has_steps (&self->chart) &&
                 zary_dice_range_contains (self->layout.shown, snapped)
             ? snapped
             : total;
}

static ZaryDiceRange get_dragged (const ZaryDiceChartView *self)
{
  return (ZaryDiceRange){
    zary_dice_layout_get_total_at (&self->layout, MIN (self->press_x, self->hover.x)),
    zary_dice_layout_get_total_at (&self->layout, MAX (self->press_x, self->hover.x)),
  };
}

static void zoom_to (ZaryDiceChartView *self, ZaryDiceRange range)
{
  g_signal_emit_by_name (self, "zoomed", range.from, range.to);
}

static void zoom_by (ZaryDiceChartView *self, double factor, gint64 centre)
{
  zoom_to (self, zary_dice_range_scale (get_shown (self), factor, centre,
                                        zary_dice_range_whole (self->chart.answer)));
}

static void pan_by (ZaryDiceChartView *self, gint64 distance)
{
  zoom_to (self, zary_dice_range_shift (get_shown (self), distance,
                                        zary_dice_range_whole (self->chart.answer)));
}

static void pick (ZaryDiceChartView *self, gint64 total)
{
  ZaryDiceRange shown = get_shown (self);

  self->cursor = total;
  if (self->chart.look.zoomed && !zary_dice_range_contains (shown, total))
    pan_by (self, total - CLAMP (total, shown.from, shown.to));
  g_signal_emit_by_name (self, "picked", total);
}

/* To the first total with a bar at least @distance away. */
static void move_target (ZaryDiceChartView *self, gint64 distance)
{
  int direction = distance > 0 ? 1 : -1;
  ZaryDiceRange whole = zary_dice_range_whole (self->chart.answer);

  pick (self, zary_dice_chart_has_steps (&self->chart)
                  ? CLAMP (self->cursor + distance, whole.from, whole.to)
                  : zary_dice_totals_next (self->chart.answer, self->cursor + distance - direction,
                                           direction));
}

static gboolean move_by_key (ZaryDiceChartView *self, guint key, gboolean shifted)
{
  ZaryDiceRange shown = get_shown (self);
  gint64 leap = (shown.to - shown.from) / LEAPS_ACROSS + 1;
  gint64 pan = (shown.to - shown.from) / PANS_ACROSS + 1;
  gint64 direction = 1;

  switch (key) {
  case GDK_KEY_Left:
  case GDK_KEY_KP_Left:
    direction = -1;
    G_GNUC_FALLTHROUGH;
  case GDK_KEY_Right:
  case GDK_KEY_KP_Right:
    if (shifted)
      pan_by (self, direction * pan);
    else
      move_target (self, direction);
    return TRUE;
  case GDK_KEY_Page_Up:
  case GDK_KEY_Page_Down:
    move_target (self, key == GDK_KEY_Page_Up ? leap : -leap);
    return TRUE;
  case GDK_KEY_Home:
    pick (self, zary_dice_range_whole (self->chart.answer).from);
    return TRUE;
  case GDK_KEY_End:
    pick (self, zary_dice_range_whole (self->chart.answer).to);
    return TRUE;
  default:
    return FALSE;
  }
}

static gboolean zoom_by_key (ZaryDiceChartView *self, gunichar character)
{
  if (character == '+' || character == '=')
    zoom_by (self, 1 / KEY_ZOOM, self->cursor);
  else if (character == '-')
    zoom_by (self, KEY_ZOOM, self->cursor);
  else if (character == '0')
    g_signal_emit_by_name (self, "unzoomed");
  else
    return FALSE;
  return TRUE;
}

static gboolean key_pressed_cb (ZaryDiceChartView *self, guint key, guint code,
                                GdkModifierType state)
{
  if (self->chart.answer == NULL || (state & (GDK_CONTROL_MASK | GDK_ALT_MASK)) != 0)
    return FALSE;
  if (!move_by_key (self, key, (state & GDK_SHIFT_MASK) != 0) &&
      !zoom_by_key (self, gdk_keyval_to_unicode (key)))
    return FALSE;
  zary_hover_end (&self->hover);
  return TRUE;
}

static gboolean scroll_cb (ZaryDiceChartView *self, double dx, double dy)
{
  if (!is_painted (self) || dy == 0)
    return FALSE;
  zoom_by (self, pow (WHEEL_ZOOM, CLAMP (dy, -3, 3)), get_total_at (self, self->hover.x));
  return TRUE;
}

/* Centres the chart on the total at @x in the overview. */
static void pan_to (ZaryDiceChartView *self, double x)
{
  ZaryDiceRange whole = zary_dice_range_whole (self->chart.answer);
  ZaryDiceRange shown = get_shown (self);
  double share = (x - self->layout.overview.x) / MAX (self->layout.overview.width, 1);
  gint64 centre = whole.from + llround (CLAMP (share, 0, 1) * (double) (whole.to - whole.from));

  pan_by (self, centre - (shown.from + shown.to) / 2);
}

static void drag_update_cb (ZaryDiceChartView *self, double dx)
{
  if (self->drag == DRAG_OVERVIEW)
    pan_to (self, self->press_x + dx);
  else if (self->drag != DRAG_NONE)
    self->drag = fabs (dx) >= SHORTEST_DRAG ? DRAG_RANGE : DRAG_CLICK;
  zary_hover_move (&self->hover, self->press_x + dx, self->hover.y);
}

static void drag_begin_cb (ZaryDiceChartView *self, double x, double y)
{
  const ZaryDiceLayout *layout = &self->layout;

  gtk_widget_grab_focus (GTK_WIDGET (self));
  self->press_x = x;
  if (!is_painted (self) || y >= layout->legend.y)
    self->drag = DRAG_NONE;
  else
    self->drag =
        layout->overview.height > 0 && y >= layout->overview.y ? DRAG_OVERVIEW : DRAG_CLICK;
  drag_update_cb (self, 0);
}

static void drag_cancel_cb (ZaryDiceChartView *self)
{
  self->drag = DRAG_NONE;
}

static void drag_end_cb (ZaryDiceChartView *self, double dx, double dy, GtkEventController *gesture)
{
  const gboolean shifted =
      (gtk_event_controller_get_current_event_state (gesture) & GDK_SHIFT_MASK) != 0;
  Drag drag = self->drag;

  self->drag = DRAG_NONE;
  if (drag == DRAG_RANGE && get_dragged (self).from < get_dragged (self).to)
    g_signal_emit_by_name (self, shifted != self->drags_band ? "banded" : "zoomed",
                           get_dragged (self).from, get_dragged (self).to);
  else if (drag == DRAG_RANGE || drag == DRAG_CLICK)
    pick (self, get_total_at (self, self->press_x));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void right_click_cb (ZaryDiceChartView *self)
{
  g_signal_emit_by_name (self, "unzoomed");
}

static void zary_dice_chart_view_paint (ZaryDrawing *drawing, const ZaryCanvas *canvas,
                                        ZaryRect area)
{
  ZaryDiceChartView *self = ZARY_DICE_CHART_VIEW (drawing);
  const ZaryDiceLayout *layout = &self->layout;

  if (self->chart.answer == NULL)
    return;
  zary_dice_chart_paint (&self->chart, canvas, area, &self->layout);

  if (self->drag == DRAG_RANGE)
    zary_dice_chart_paint_selection (canvas, layout, get_dragged (self));
  else if (zary_hover_is_in (&self->hover, layout->plot.area))
    zary_dice_chart_paint_readout (&self->chart, canvas, layout, get_total_at (self, self->hover.x),
                                   self->hover.y);
  else if (gtk_widget_has_visible_focus (GTK_WIDGET (self)) &&
           zary_dice_range_contains (layout->shown, self->cursor))
    zary_dice_chart_paint_readout (&self->chart, canvas, layout, self->cursor,
                                   layout->plot.area.y + layout->plot.area.height / 4);
}

static void zary_dice_chart_view_finalize (GObject *object)
{
  g_clear_object (&ZARY_DICE_CHART_VIEW (object)->chart.answer);
  G_OBJECT_CLASS (zary_dice_chart_view_parent_class)->finalize (object);
}

static void zary_dice_chart_view_class_init (ZaryDiceChartViewClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = zary_dice_chart_view_finalize;
  ZARY_DRAWING_CLASS (klass)->paint = zary_dice_chart_view_paint;

  zary_class_add_signal (klass, "picked", 1, G_TYPE_INT64);
  zary_class_add_signal (klass, "banded", 2, G_TYPE_INT64, G_TYPE_INT64);
  zary_class_add_signal (klass, "zoomed", 2, G_TYPE_INT64, G_TYPE_INT64);
  zary_class_add_signal (klass, "unzoomed", 0);
}

static void zary_dice_chart_view_init (ZaryDiceChartView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  gpointer drag =
      zary_widget_watch (widget, gtk_gesture_drag_new (), "drag-begin", G_CALLBACK (drag_begin_cb));
  gpointer click =
      zary_widget_watch (widget, gtk_gesture_click_new (), "pressed", G_CALLBACK (right_click_cb));

  zary_hover_watch (&self->hover, widget);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (drag_update_cb), self);
  g_signal_connect_swapped (drag, "cancel", G_CALLBACK (drag_cancel_cb), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (drag_end_cb), self);
  gtk_gesture_single_set_button (click, GDK_BUTTON_SECONDARY);
  zary_widget_watch (widget, gtk_event_controller_key_new (), "key-pressed",
                     G_CALLBACK (key_pressed_cb));
  zary_widget_watch (widget, gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_VERTICAL),
                     "scroll", G_CALLBACK (scroll_cb));

  gtk_widget_set_focusable (widget, TRUE);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  _ ("Left and Right move the target; plus and minus zoom."), -1);
}

static void update_label (ZaryDiceChartView *self)
{
  g_autofree char *label = zary_dice_chart_describe (&self->chart);

  zary_drawing_set_label (ZARY_DRAWING (self), label);
}

void zary_dice_chart_view_show (ZaryDiceChartView *self, const ZaryDiceChart *chart)
{
  g_autoptr (ZaryDiceAnswer) earlier = self->chart.answer;
  gboolean was_concealed = self->chart.concealed;

  self->chart = *chart;
  g_object_ref (chart->answer);
  if (chart->answer != earlier)
    self->cursor =
        zary_dice_entry_get_centre (zary_dice_look_get_entry (&chart->look, chart->answer));
  if (chart->answer != earlier || chart->concealed != was_concealed)
    update_label (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void zary_dice_chart_view_set_drags_band (ZaryDiceChartView *self, gboolean drags_band)
{
  self->drags_band = drags_band;
}

double zary_dice_chart_view_get_x (ZaryDiceChartView *self, gint64 total)
{
  return zary_plot_x (&self->layout.plot, (double) total);
}
