#include "widgets/helpers.h"

#include "widgets/paint/text.h"

void zary_class_add_signal (gpointer klass, const char *name, guint count, ...)
{
  va_list types;
  va_start (types, count);
  g_signal_new_valist (name, G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, NULL, NULL, NULL, NULL,
                       G_TYPE_NONE, count, types);
  va_end (types);
}

void zary_widget_remove_children (GtkWidget *widget)
{
  for (GtkWidget *child = NULL; (child = gtk_widget_get_first_child (widget)) != NULL;)
    gtk_widget_unparent (child);
}

gpointer zary_widget_watch (GtkWidget *widget, gpointer controller, const char *signal,
                            GCallback handler)
{
  g_signal_connect_swapped (controller, signal, handler, widget);
  gtk_widget_add_controller (widget, controller);
  return controller;
}

void zary_widget_set_accessible_label (GtkWidget *widget, const char *label)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                  -1);
}

void zary_widget_set_css_class (GtkWidget *widget, const char *name, gboolean on)
{
  if (on)
    gtk_widget_add_css_class (widget, name);
  else
    gtk_widget_remove_css_class (widget, name);
}

GtkLabel *zary_label_new_wrapping (const char *text, int least_chars)
{
  GtkLabel *label = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, "wrap", TRUE,
                                  "wrap-mode", PANGO_WRAP_WORD_CHAR, "width-chars", least_chars,
                                  "max-width-chars", least_chars, NULL);
  zary_label_set (label, text != NULL ? text : "");
  return label;
}

void zary_label_set (GtkLabel *label, const char *text)
{
  if (g_str_equal (text, gtk_label_get_text (label)))
    return;
  gtk_label_set_text (label, text);
  g_autoptr (PangoAttrList) marks = zary_text_mark_figures (text);
  gtk_label_set_attributes (label, marks);
}

void zary_label_set_or_hide (GtkLabel *label, const char *text)
{
  zary_label_set (label, text != NULL ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL && *text != '\0');
}

void zary_label_take_or_hide (GtkLabel *label, char *text)
{
  zary_label_set_or_hide (label, text);
  g_free (text);
}

GtkGrid *zary_row_new (int spacing)
{
  return g_object_new (GTK_TYPE_GRID, "column-spacing", spacing, "valign", GTK_ALIGN_CENTER, NULL);
}

void zary_list_view_reveal (GtkWidget *list_view, guint row)
{
  gtk_widget_activate_action (list_view, "list.scroll-to-item", "u", row);
  if (!(gtk_widget_get_state_flags (list_view) & GTK_STATE_FLAG_FOCUS_WITHIN))
    return;
  for (GtkWidget *child = gtk_widget_get_first_child (list_view); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (gtk_widget_get_state_flags (child) & GTK_STATE_FLAG_SELECTED)
      gtk_widget_grab_focus (child);
}

gboolean zary_clipboard_may_hold_text (GdkClipboard *clipboard)
{
  return !gdk_clipboard_is_local (clipboard) ||
         !gdk_content_formats_contain_gtype (gdk_clipboard_get_formats (clipboard),
                                             GDK_TYPE_TEXTURE);
}
