#include "widgets/fair/results.h"

#include <glib/gi18n-lib.h>

#include "core/fair/describe.h"
#include "widgets/helpers.h"

struct _ZaryFairResults {
  GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE (ZaryFairResults, zary_fair_results, GTK_TYPE_WIDGET)

static GtkWidget *create_text (const char *text, const char *css_class, gboolean selectable)
{
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                    PANGO_WRAP_WORD_CHAR, "hexpand", TRUE, "selectable", selectable, NULL);
  gtk_widget_add_css_class (label, css_class);
  return label;
}

static GtkWidget *create_p_value (const ZaryFairSeries *series, ZaryFairTest test)
{
  g_autofree char *p = zary_fair_describe_p (series, test);
  g_autofree char *text =
      series->is_unusual[test] ? g_strdup_printf (_ ("%s\nunusual"), p) : g_steal_pointer (&p);
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "selectable", TRUE, "justify",
                                   GTK_JUSTIFY_RIGHT, NULL);

  gtk_widget_add_css_class (label, "heading");
  zary_widget_set_css_class (label, "error", series->is_unusual[test]);
  return label;
}

static GtkWidget *create_row (const ZaryFairSeries *series, ZaryFairTest test)
{
  g_autofree char *finding = zary_fair_describe_finding (series, test);
  GtkWidget *words = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);

  gtk_box_append (GTK_BOX (words),
                  create_text (zary_fair_describe_test (test), "figure-name", FALSE));
  gtk_box_append (GTK_BOX (words), create_text (finding, "figure-value", TRUE));
  gtk_box_append (GTK_BOX (row), words);
  gtk_box_append (GTK_BOX (row), create_p_value (series, test));
  return row;
}

void zary_fair_results_show (ZaryFairResults *self, const ZaryFairSeries *series)
{
  g_return_if_fail (ZARY_IS_FAIR_RESULTS (self));

  zary_widget_remove_children (GTK_WIDGET (self));
  if (series == NULL)
    return;

  if (series->player != NULL) {
    g_autofree char *title = zary_fair_describe_series (series);
    gtk_widget_set_parent (create_text (title, "heading", TRUE), GTK_WIDGET (self));
  }
  for (ZaryFairTest test = 0; test < ZARY_FAIR_TEST_COUNT; test++)
    gtk_widget_set_parent (create_row (series, test), GTK_WIDGET (self));
}

static void zary_fair_results_dispose (GObject *object)
{
  zary_widget_remove_children (GTK_WIDGET (object));
  G_OBJECT_CLASS (zary_fair_results_parent_class)->dispose (object);
}

static void zary_fair_results_class_init (ZaryFairResultsClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = zary_fair_results_dispose;
  /* It is styled as the other pages' lists of figures are. */
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "figures");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_GROUP);
}

static void zary_fair_results_init (ZaryFairResults *self)
{
  gtk_widget_set_layout_manager (GTK_WIDGET (self), gtk_box_layout_new (GTK_ORIENTATION_VERTICAL));
}
