/* The base of every widget that a painter draws. It follows the light, dark and high-contrast
 * styles, and is an image to a screen reader unless a subclass sets another role. */
#pragma once

#include <gtk/gtk.h>

#include "widgets/paint/canvas.h"

#define ZARY_TYPE_DRAWING (zary_drawing_get_type ())
G_DECLARE_DERIVABLE_TYPE (ZaryDrawing, zary_drawing, ZARY, DRAWING, GtkWidget)

struct _ZaryDrawingClass {
  GtkWidgetClass parent_class;

  void (*paint) (ZaryDrawing *self, const ZaryCanvas *canvas, ZaryRect area);
};

/* What a screen reader says: the content, not just "chart". */
void zary_drawing_set_label (ZaryDrawing *self, const char *label);
