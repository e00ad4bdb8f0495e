#include "widgets/nardy/game/graph-view.h"

#include "widgets/helpers.h"
#include "widgets/paint/nardy/game/graph.h"

struct _ZaryGraphView {
  ZaryDrawing parent_instance;

  ZaryReview *review;
  ZaryWinGraph graph;
  ZaryPlot plot; /* as last painted */
};

G_DEFINE_FINAL_TYPE (ZaryGraphView, zary_graph_view, ZARY_TYPE_DRAWING)

void zary_graph_view_show (ZaryGraphView *self, const ZaryReview *review, guint game, guint turn)
{
  ZaryReview *held = zary_review_ref ((ZaryReview *) review);
  g_autofree char *label = zary_win_graph_describe (zary_review_get_match (review));

  g_clear_pointer (&self->review, zary_review_unref);
  self->review = held;
  self->graph = (ZaryWinGraph){ review, game, turn, .is_small = TRUE };
  zary_drawing_set_label (ZARY_DRAWING (self), label);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void zary_graph_view_paint (ZaryDrawing *drawing, const ZaryCanvas *canvas, ZaryRect area)
{
  ZaryGraphView *self = ZARY_GRAPH_VIEW (drawing);

  if (self->review != NULL)
    self->plot = zary_win_graph_paint (canvas, area, &self->graph);
}

static void drag_cb (ZaryGraphView *self, double unused_x, double unused_y, GtkGesture *gesture)
{
  double x = 0;
  double y = 0;

  if (self->plot.area.width > 0 &&
      gtk_gesture_get_point (
          gesture, gtk_gesture_single_get_current_sequence (GTK_GESTURE_SINGLE (gesture)), &x, &y))
    g_signal_emit_by_name (self, "chosen", (guint) MAX (zary_plot_value_at_x (&self->plot, x), 0));
}

static void zary_graph_view_finalize (GObject *object)
{
  g_clear_pointer (&ZARY_GRAPH_VIEW (object)->review, zary_review_unref);
  G_OBJECT_CLASS (zary_graph_view_parent_class)->finalize (object);
}

static void zary_graph_view_class_init (ZaryGraphViewClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = zary_graph_view_finalize;
  ZARY_DRAWING_CLASS (klass)->paint = zary_graph_view_paint;
  zary_class_add_signal (klass, "chosen", 1, G_TYPE_UINT);
}

static void zary_graph_view_init (ZaryGraphView *self)
{
  GtkGesture *drag = gtk_gesture_drag_new ();

  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (drag_cb), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (drag_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drag));
}
