#include "widgets/figures.h"

#include "widgets/copy-button.h"
#include "widgets/helpers.h"

/* In characters: a long value in a long row goes under its name. */
#define LONGEST_BESIDE 16
#define LONGEST_SINGLE_LINE 36
#define BUTTON_CHARS 4
#define LEAST_CHARS 4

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

void zary_figures_add_row (ZaryFigures *self, GtkWidget *row)
{
  g_return_if_fail (ZARY_IS_FIGURES (self));
  gtk_widget_set_parent (row, GTK_WIDGET (self));
}

void zary_figures_add (ZaryFigures *self, const char *name, const char *value, const char *full)
{
  g_return_if_fail (ZARY_IS_FIGURES (self) && name != NULL && value != NULL);
  const gboolean has_button = full != NULL && !g_str_equal (full, value);
  const glong length = g_utf8_strlen (value, -1) + (has_button ? BUTTON_CHARS : 0);
  const gboolean stacked =
      length > LONGEST_BESIDE && g_utf8_strlen (name, -1) + length > LONGEST_SINGLE_LINE;

  GtkLabel *name_label = zary_label_new_wrapping (name, LEAST_CHARS);
  GtkLabel *value_label =
      stacked ? zary_label_new_wrapping (value, LEAST_CHARS) : GTK_LABEL (gtk_label_new (value));
  gtk_widget_add_css_class (GTK_WIDGET (name_label), "figure-name");
  gtk_widget_add_css_class (GTK_WIDGET (value_label), "figure-value");
  gtk_label_set_selectable (value_label, TRUE);

  GtkGrid *row = zary_row_new (8);
  gtk_grid_attach (row, GTK_WIDGET (name_label), 0, 0, 1, 1);
  gtk_grid_attach (row, GTK_WIDGET (value_label), stacked ? 0 : 1, stacked ? 1 : 0, 1, 1);
  if (has_button)
    gtk_grid_attach (row, zary_copy_button_new (full), 2, 0, 1, stacked ? 2 : 1);
  zary_figures_add_row (self, GTK_WIDGET (row));
}

void zary_figures_add_rounded (ZaryFigures *self, const char *name, const char *value,
                               const char *exact, const char *full)
{
  if (exact == NULL) {
    zary_figures_add (self, name, value, full);
    return;
  }
  g_autofree char *both = g_strdup_printf ("%s (%s)", value, exact);
  zary_figures_add (self, name, both, NULL);
}
