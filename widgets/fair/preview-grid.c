#include "widgets/fair/preview-grid.h"

#include <glib/gi18n-lib.h>

#include "widgets/helpers.h"

enum {
  ROLE_ROW,
  HEADING_ROW,
  FIRST_ROW
};
enum {
  LINE_COLUMN,
  TAKEN_COLUMN,
  FIRST_COLUMN
};

struct _ZaryPreviewGrid {
  AdwBin parent_instance;

  GtkGrid *grid;
  guint role_count;
};

G_DEFINE_FINAL_TYPE (ZaryPreviewGrid, zary_preview_grid, ADW_TYPE_BIN)

static void role_chosen_cb (ZaryPreviewGrid *self, GParamSpec *spec, GtkDropDown *chooser)
{
  int column = 0;

  gtk_grid_query_child (self->grid, GTK_WIDGET (chooser), &column, NULL, NULL, NULL);
  g_signal_emit_by_name (self, "role-chosen", column - FIRST_COLUMN,
                         gtk_drop_down_get_selected (chooser));
}

static void add_chooser (ZaryPreviewGrid *self, guint column)
{
  const char *const roles[ZARY_FAIR_ROLE_COUNT + 1] = {
    [ZARY_FAIR_ROLE_NONE] = C_ ("role of a column", "Skip"),
    [ZARY_FAIR_ROLE_ROLLS] = C_ ("role of a column", "Rolls"),
    [ZARY_FAIR_ROLE_COUNTS] = C_ ("role of a column", "Counts"),
    [ZARY_FAIR_ROLE_PLAYER] = C_ ("role of a column", "Player"),
    [ZARY_FAIR_ROLE_SIZE] = C_ ("role of a column", "Kind of die"),
  };
  GtkWidget *chooser = gtk_drop_down_new_from_strings (roles);
  g_autofree char *name = g_strdup_printf ("role-%u", column);

  gtk_widget_set_name (chooser, name);
  g_signal_connect_swapped (chooser, "notify::selected", G_CALLBACK (role_chosen_cb), self);
  gtk_grid_attach (self->grid, chooser, FIRST_COLUMN + (int) column, ROLE_ROW, 1, 1);
}

/* The choosers stay, since one of them may have the focus. */
static void show_roles (ZaryPreviewGrid *self, const ZaryFairPreview *preview)
{
  guint count = preview->roles != NULL ? preview->column_count : 0;

  for (; self->role_count > count; self->role_count--)
    gtk_grid_remove_column (self->grid, FIRST_COLUMN + (int) self->role_count - 1);
  for (; self->role_count < count; self->role_count++)
    add_chooser (self, self->role_count);

  for (guint i = 0; i < count; i++) {
    GtkWidget *chooser = gtk_grid_get_child_at (self->grid, FIRST_COLUMN + (int) i, ROLE_ROW);
    g_autofree char *label =
        g_strdup_printf (_ ("What the column “%s” holds"), preview->headings[i]);
    zary_widget_set_accessible_label (chooser, label);
    gtk_drop_down_set_selected (GTK_DROP_DOWN (chooser), preview->roles[i]);
  }
}

static GtkLabel *add_label (ZaryPreviewGrid *self, guint column, guint row, const char *text,
                            const char *css_class)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, NULL);

  gtk_widget_add_css_class (label, css_class);
  gtk_grid_attach (self->grid, label, (int) column, (int) row, 1, 1);
  return GTK_LABEL (label);
}

static void show_row (ZaryPreviewGrid *self, const ZaryFairPreview *preview, guint index)
{
  const ZaryFairPreviewRow *row = &preview->rows[index];
  g_autofree char *line = g_strdup_printf ("%u", row->line);

  add_label (self, LINE_COLUMN, FIRST_ROW + index, line, "dim-label");
  GtkLabel *taken =
      add_label (self, TAKEN_COLUMN, FIRST_ROW + index,
                 row->is_skipped ? C_ ("line of a record", "skipped") : row->taken->str,
                 row->is_skipped ? "dim-label" : "accent");
  gtk_label_set_ellipsize (taken, PANGO_ELLIPSIZE_END);
  gtk_label_set_width_chars (taken, (int) MIN (g_utf8_strlen (gtk_label_get_text (taken), -1), 22));
  gtk_label_set_max_width_chars (taken, 36);

  for (guint i = 0; i < preview->column_count; i++) {
    gboolean is_skipped = preview->roles != NULL && preview->roles[i] == ZARY_FAIR_ROLE_NONE;
    add_label (self, FIRST_COLUMN + i, FIRST_ROW + index, row->cells[i],
               is_skipped ? "dim-label" : "numeric");
  }
}

void zary_preview_grid_show (ZaryPreviewGrid *self, const ZaryFairPreview *preview)
{
  while (gtk_grid_get_child_at (self->grid, LINE_COLUMN, HEADING_ROW) != NULL)
    gtk_grid_remove_row (self->grid, HEADING_ROW);
  show_roles (self, preview);
  if (preview->row_count == 0)
    return;

  add_label (self, LINE_COLUMN, HEADING_ROW, C_ ("of a record", "Line"), "heading");
  add_label (self, TAKEN_COLUMN, HEADING_ROW, _ ("Read as"), "heading");
  for (guint i = 0; i < preview->column_count; i++)
    add_label (self, FIRST_COLUMN + i, HEADING_ROW,
               preview->headings != NULL ? preview->headings[i] : C_ ("of a record", "Text"),
               "heading");
  for (guint i = 0; i < preview->row_count; i++)
    show_row (self, preview, i);
}

static void zary_preview_grid_class_init (ZaryPreviewGridClass *klass)
{
  zary_class_add_signal (klass, "role-chosen", 2, G_TYPE_UINT, G_TYPE_UINT);
}

static void zary_preview_grid_init (ZaryPreviewGrid *self)
{
  self->grid = g_object_new (GTK_TYPE_GRID, "column-spacing", 12, "row-spacing", 4, NULL);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->grid));
}
