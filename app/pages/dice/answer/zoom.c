#include "app/pages/dice/answer/zoom.h"

#include "core/number/parse.h"
#include "widgets/helpers.h"
#include "widgets/input.h"

struct _ZaryDiceZoom {
  GtkPopover parent_instance;

  ZaryInput *zoom_from;
  ZaryInput *zoom_to;

  ZaryDiceRange whole;
};

G_DEFINE_FINAL_TYPE (ZaryDiceZoom, zary_dice_zoom, GTK_TYPE_POPOVER)

static gboolean read_end (ZaryInput *field, gint64 min, gint64 max, gint64 *end)
{
  g_autoptr (GError) error = NULL;

  zary_parse_whole_in_range (zary_input_get_text (field), min, max, end, &error);
  zary_input_show_error (field, error);
  return error == NULL;
}

static void edited_cb (ZaryDiceZoom *self)
{
  ZaryDiceRange range;

  if (read_end (self->zoom_from, self->whole.from, self->whole.to, &range.from) &&
      read_end (self->zoom_to, range.from, self->whole.to, &range.to))
    g_signal_emit_by_name (self, "zoomed", range.from, range.to);
}

static void whole_cb (ZaryDiceZoom *self)
{
  gtk_popover_popdown (GTK_POPOVER (self));
  g_signal_emit_by_name (self, "zoomed", self->whole.from, self->whole.to);
}

static void fill_end (ZaryInput *field, gint64 end)
{
  g_autofree char *text = g_strdup_printf ("%" G_GINT64_FORMAT, end);

  zary_input_set_text (field, text);
  zary_input_show_error (field, NULL);
}

static void zary_dice_zoom_class_init (ZaryDiceZoomClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  zary_class_add_signal (klass, "zoomed", 2, G_TYPE_INT64, G_TYPE_INT64);

  gtk_widget_class_set_template_from_resource (widget_class, ZARY_TEMPLATE ("dice-zoom"));
  gtk_widget_class_bind_template_child (widget_class, ZaryDiceZoom, zoom_from);
  gtk_widget_class_bind_template_child (widget_class, ZaryDiceZoom, zoom_to);
  gtk_widget_class_bind_template_callback (widget_class, edited_cb);
  gtk_widget_class_bind_template_callback (widget_class, whole_cb);
}

static void zary_dice_zoom_init (ZaryDiceZoom *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_swapped (zary_input_get_entry (self->zoom_to), "activate",
                            G_CALLBACK (gtk_popover_popdown), self);
}

void zary_dice_zoom_set_ranges (ZaryDiceZoom *self, ZaryDiceRange shown, ZaryDiceRange whole)
{
  fill_end (self->zoom_from, shown.from);
  fill_end (self->zoom_to, shown.to);
  self->whole = whole;
}
