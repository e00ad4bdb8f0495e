#include "widgets/nardy/count-table.h"

#include <glib/gi18n-lib.h>

#include "core/nardy/comparison.h"
#include "widgets/helpers.h"

static void add_cell (GtkGrid *table, int row, int column, const char *text)
{
  GtkWidget *label = column == 0
                         ? GTK_WIDGET (zary_label_new_wrapping (text, 16))
                         : g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 1.0, NULL);

  gtk_widget_add_css_class (label, row == 0 ? "dim-label" : "numeric");
  gtk_grid_attach (table, label, column, row, 1, 1);
}

void zary_count_table_fill (GtkGrid *table, const ZaryContrast *contrast, const char *chosen_title)
{
  g_autoptr (GArray) rows = zary_comparison_list_rows (contrast);

  while (gtk_widget_get_first_child (GTK_WIDGET (table)) != NULL)
    gtk_grid_remove_row (table, 0);
  if (rows->len == 0) {
    add_cell (table, 0, 0, _ ("Nothing that is counted tells the two apart."));
    return;
  }
  add_cell (table, 0, 1, chosen_title);
  add_cell (table, 0, 2, C_ ("play", "Best"));
  for (int i = 0; i < (int) rows->len; i++) {
    const ZaryComparisonRow *row = &g_array_index (rows, ZaryComparisonRow, i);

    add_cell (table, i + 1, 0, row->name);
    add_cell (table, i + 1, 1, row->chosen);
    add_cell (table, i + 1, 2, row->best);
  }
}
