#include "widgets/text-scrollbar.h"

#define LINK_KEY "zary-text-scrollbar"

/* Lives as long as the bar. */
typedef struct {
  GtkScrollbar *bar;
  GtkAdjustment *text;
  guint idle;
} Link;

static void link_free (gpointer data)
{
  Link *link = data;
  g_clear_handle_id (&link->idle, g_source_remove);
  g_object_unref (link->text);
  g_free (link);
}

static gboolean catch_up_cb (gpointer data)
{
  Link *link = data;
  double upper = gtk_adjustment_get_upper (link->text);
  double page = gtk_adjustment_get_page_size (link->text);

  link->idle = 0;
  gtk_adjustment_configure (gtk_scrollbar_get_adjustment (link->bar),
                            gtk_adjustment_get_value (link->text), 0, upper,
                            gtk_adjustment_get_step_increment (link->text),
                            gtk_adjustment_get_page_increment (link->text), page);
  gtk_widget_set_visible (GTK_WIDGET (link->bar), upper > page);
  return G_SOURCE_REMOVE;
}

static void text_moved_cb (GtkScrollbar *bar)
{
  Link *link = g_object_get_data (G_OBJECT (bar), LINK_KEY);
  if (link->idle == 0)
    link->idle = g_idle_add (catch_up_cb, link);
}

/* Setting a value, even the same one, would stop the text's own smooth scrolling. */
static void bar_moved_cb (GtkAdjustment *text, GtkAdjustment *bar)
{
  if (gtk_adjustment_get_value (bar) != gtk_adjustment_get_value (text))
    gtk_adjustment_set_value (text, gtk_adjustment_get_value (bar));
}

void zary_scrollbar_follow_text (GtkScrollbar *bar, GtkTextView *view)
{
  Link *link = g_new (Link, 1);

  *link = (Link){ bar, g_object_ref (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (view))) };
  g_object_set_data_full (G_OBJECT (bar), LINK_KEY, link, link_free);
  g_signal_connect_object (link->text, "changed", G_CALLBACK (text_moved_cb), bar,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (link->text, "value-changed", G_CALLBACK (text_moved_cb), bar,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (gtk_scrollbar_get_adjustment (bar), "value-changed",
                           G_CALLBACK (bar_moved_cb), link->text, G_CONNECT_SWAPPED);
}
