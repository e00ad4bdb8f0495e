#include "widgets/hover.h"

void zary_hover_move (ZaryHover *self, double x, double y)
{
  /* GTK repeats the last motion after each layout. */
  if (x == self->x && y == self->y)
    return;
  *self = (ZaryHover){ self->widget, TRUE, x, y };
  gtk_widget_queue_draw (self->widget);
}

void zary_hover_end (ZaryHover *self)
{
  self->is_on = FALSE;
  gtk_widget_queue_draw (self->widget);
}

void zary_hover_watch (ZaryHover *self, GtkWidget *widget)
{
  GtkEventController *motion = gtk_event_controller_motion_new ();

  self->widget = widget;
  g_object_connect (motion, "swapped-signal::enter", zary_hover_move, self,
                    "swapped-signal::motion", zary_hover_move, self, "swapped-signal::leave",
                    zary_hover_end, self, NULL);
  gtk_widget_add_controller (widget, motion);
}

gboolean zary_hover_is_in (const ZaryHover *self, ZaryRect area)
{
  return self->is_on && zary_rect_contains (area, self->x, self->y);
}
