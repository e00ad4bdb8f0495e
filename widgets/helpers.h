/* Small things that GTK leaves to each widget. */
#pragma once

#include <gtk/gtk.h>

#define ZARY_TEMPLATE(name) "/org/zary/Zary/ui/" name ".ui"

/* A signal that returns nothing. @count types of its arguments follow. */
void zary_class_add_signal (gpointer klass, const char *name, guint count, ...);

/* For the dispose of a direct subclass of GtkWidget. */
void zary_widget_remove_children (GtkWidget *widget);
/* Gives @widget @controller, whose @signal calls @handler with @widget first. Returns @controller
 * for more handlers. */
gpointer zary_widget_watch (GtkWidget *widget, gpointer controller, const char *signal,
                            GCallback handler);
/* Names a widget for screen readers. */
void zary_widget_set_accessible_label (GtkWidget *widget, const char *label);
void zary_widget_set_css_class (GtkWidget *widget, const char *name, gboolean on);
/* A label that wraps to the width that it is given, and asks for only @least_chars. Keep that as
 * large as will fit, in templates too: GTK lays the text out at that width to measure it, and
 * breaking a paragraph after every letter takes milliseconds. */
GtkLabel *zary_label_new_wrapping (const char *text, int least_chars);
/* Sets plain text, with zary_text_mark_figures. */
void zary_label_set (GtkLabel *label, const char *text);
/* The same, and hides the label when that is NULL or empty. */
void zary_label_set_or_hide (GtkLabel *label, const char *text);
/* As above, and frees @text. */
void zary_label_take_or_hide (GtkLabel *label, char *text);

/* A row for labels that wrap. A GtkBox would search for their widths by trial, a hundred times. */
GtkGrid *zary_row_new (int spacing);

/* Scrolls to @row, which is selected. If the keyboard is in the list, it goes there too. */
void zary_list_view_reveal (GtkWidget *list_view, guint row);

/* FALSE if it holds a picture of Zary's own. GTK 4.8 leaks whenever that is read as text. */
gboolean zary_clipboard_may_hold_text (GdkClipboard *clipboard);
