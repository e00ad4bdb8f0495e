#include "widgets/drawing.h"

#include <adwaita.h>

G_DEFINE_ABSTRACT_TYPE (ZaryDrawing, zary_drawing, GTK_TYPE_WIDGET)

static void zary_drawing_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  const int width = gtk_widget_get_width (widget);
  const int height = gtk_widget_get_height (widget);
  if (width > 0 && height > 0) {
    AdwStyleManager *style = adw_style_manager_get_default ();
    const ZaryCanvas canvas = {
      gtk_snapshot_append_cairo (snapshot,
                                 &GRAPHENE_RECT_INIT (0, 0, (float) width, (float) height)),
      zary_theme_get (adw_style_manager_get_dark (style),
                      adw_style_manager_get_high_contrast (style)),
    };
    ZaryDrawing *self = ZARY_DRAWING (widget);
    ZARY_DRAWING_GET_CLASS (self)->paint (self, &canvas, (ZaryRect){ 0, 0, width, height });
    cairo_destroy (canvas.cr);
  }
  GTK_WIDGET_CLASS (zary_drawing_parent_class)->snapshot (widget, snapshot);
}

static void zary_drawing_class_init (ZaryDrawingClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  widget_class->snapshot = zary_drawing_snapshot;
  gtk_widget_class_set_css_name (widget_class, "drawing");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void zary_drawing_init (ZaryDrawing *self)
{
  static const char *const changes[] = { "notify::dark", "notify::high-contrast" };
  for (gsize i = 0; i < G_N_ELEMENTS (changes); i++)
    g_signal_connect_object (adw_style_manager_get_default (), changes[i],
                             G_CALLBACK (gtk_widget_queue_draw), self, G_CONNECT_SWAPPED);
}

void zary_drawing_set_label (ZaryDrawing *self, const char *label)
{
  g_return_if_fail (ZARY_IS_DRAWING (self));
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  label != NULL ? label : "", -1);
}
