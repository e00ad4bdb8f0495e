/* Where the pointer rests on a drawing, for a read-out. */
#pragma once

#include <gtk/gtk.h>

#include "widgets/paint/canvas.h"

typedef struct {
  GtkWidget *widget;
  gboolean is_on;
  double x, y; /* the last place, even while it is off */
} ZaryHover;

/* Follows the pointer over @widget, which holds @self, and redraws it. */
void zary_hover_watch (ZaryHover *self, GtkWidget *widget);
void zary_hover_move (ZaryHover *self, double x, double y);
/* Turns it off until the pointer moves: after a key, a resting pointer is about something else. */
void zary_hover_end (ZaryHover *self);
gboolean zary_hover_is_in (const ZaryHover *self, ZaryRect area);
