#include "widgets/fair/results.h"

#include <glib/gi18n-lib.h>

#include "core/fair/words/describe.h"
#include "widgets/helpers.h"

static GtkWidget *create_text (const char *text, const char *css_class, gboolean selectable)
{
  GtkWidget *label = GTK_WIDGET (zary_label_new_wrapping (text, 16));
  gtk_label_set_selectable (GTK_LABEL (label), selectable);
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
  GtkGrid *row = zary_row_new (8);

  gtk_grid_attach (row, create_text (zary_fair_describe_test (series, test), "figure-name", FALSE),
                   0, 0, 1, 1);
  gtk_grid_attach (row, create_text (finding, "figure-value", TRUE), 0, 1, 1, 1);
  if (series->verdict != ZARY_FAIR_TOO_FEW)
    gtk_grid_attach (row, create_p_value (series, test), 1, 0, 1, 2);
  return GTK_WIDGET (row);
}

void zary_fair_results_show (ZaryFigures *list, const ZaryFairSeries *series)
{
  zary_figures_clear (list);
  if (series == NULL)
    return;

  if (series->player != NULL) {
    g_autofree char *title = zary_fair_describe_series (series);
    zary_figures_add_row (list, create_text (title, "heading", TRUE));
  }
  /* Too short a record has counts, but no χ² or p-value that means anything. */
  for (ZaryFairTest test = 0; test < series->test_count; test++)
    if (series->verdict != ZARY_FAIR_TOO_FEW || test != ZARY_FAIR_TEST_FACES)
      zary_figures_add_row (list, create_row (series, test));
}
