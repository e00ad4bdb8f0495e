#include "widgets/figures.h"

#include <glib/gi18n-lib.h>

#include "widgets/helpers.h"

/* In characters: a longer row puts its value under its name. */
#define LONGEST_SINGLE_LINE 36

struct _ZaryFigures {
  GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE (ZaryFigures, zary_figures, GTK_TYPE_WIDGET)

static void zary_figures_dispose (GObject *object)
{
  zary_widget_remove_children (GTK_WIDGET (object));
  G_OBJECT_CLASS (zary_figures_parent_class)->dispose (object);
}

static void zary_figures_class_init (ZaryFiguresClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = zary_figures_dispose;

  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  gtk_widget_class_set_css_name (widget_class, "figures");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void zary_figures_init (ZaryFigures *self)
{
  gtk_widget_set_layout_manager (GTK_WIDGET (self), gtk_box_layout_new (GTK_ORIENTATION_VERTICAL));
  /* Values fill their rows, but must not widen the column that holds the list. */
  gtk_widget_set_hexpand (GTK_WIDGET (self), FALSE);
}

void zary_figures_clear (ZaryFigures *self)
{
  g_return_if_fail (ZARY_IS_FIGURES (self));
  zary_widget_remove_children (GTK_WIDGET (self));
}

static void copy_clicked_cb (GtkWidget *button)
{
  gdk_clipboard_set_text (gtk_widget_get_clipboard (button),
                          g_object_get_data (G_OBJECT (button), "full"));
  gtk_button_set_icon_name (GTK_BUTTON (button), "object-select-symbolic");
}

static GtkWidget *create_copy_button (const char *full)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "icon-name", "edit-copy-symbolic", "has-frame",
                                    FALSE, "valign", GTK_ALIGN_CENTER, NULL);
  gtk_widget_set_tooltip_text (button, _ ("Copy every digit"));
  zary_widget_set_accessible_label (button, _ ("Copy every digit"));
  g_object_set_data_full (G_OBJECT (button), "full", g_strdup (full), g_free);
  g_signal_connect (button, "clicked", G_CALLBACK (copy_clicked_cb), NULL);
  return button;
}

static GtkWidget *create_label (const char *text, const char *css_class, gboolean wrap)
{
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", wrap, "wrap-mode",
                    PANGO_WRAP_WORD_CHAR, "hexpand", wrap, "max-width-chars", wrap ? 1 : -1, NULL);
  gtk_widget_add_css_class (label, css_class);
  return label;
}

void zary_figures_add (ZaryFigures *self, const char *name, const char *value, const char *full)
{
  g_return_if_fail (ZARY_IS_FIGURES (self) && name != NULL && value != NULL);
  const gboolean stacked =
      g_utf8_strlen (name, -1) + g_utf8_strlen (value, -1) > LONGEST_SINGLE_LINE;

  GtkWidget *value_label = create_label (value, "figure-value", stacked);
  gtk_label_set_selectable (GTK_LABEL (value_label), TRUE);
  GtkWidget *text = gtk_box_new (stacked ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL,
                                 stacked ? 0 : 8);
  gtk_box_append (GTK_BOX (text), create_label (name, "figure-name", TRUE));
  gtk_box_append (GTK_BOX (text), value_label);

  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 4);
  gtk_box_append (GTK_BOX (row), text);
  if (full != NULL && !g_str_equal (full, value))
    gtk_box_append (GTK_BOX (row), create_copy_button (full));
  gtk_widget_set_parent (row, GTK_WIDGET (self));
}
