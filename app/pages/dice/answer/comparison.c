#include "app/pages/dice/answer/comparison.h"

#include <glib/gi18n-lib.h>

#include "core/dice/words/describe.h"
#include "widgets/dice/mark.h"

typedef struct {
  GtkListBoxRow *row;
  GtkLabel *name;
  GtkLabel *value;
} Line;

struct _ZaryDiceComparison {
  AdwBin parent_instance;

  ZaryDiceModel *model;
  GtkListBox *list;
  Line lines[ZARY_DICE_MAX_ENTRIES]; /* by slot */
};

G_DEFINE_FINAL_TYPE (ZaryDiceComparison, zary_dice_comparison, ADW_TYPE_BIN)

/* While the selected expression is blank, the first stands in for it and is no choice. */
static void row_selected_cb (ZaryDiceComparison *self, GtkListBoxRow *row)
{
  const ZaryDiceEntry *shown = zary_dice_model_get_entry (self->model);

  if (row != NULL && shown != NULL && row != self->lines[shown->slot].row)
    zary_dice_model_select (self->model, (guint) gtk_list_box_row_get_index (row));
}

static Line make_line (guint slot)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8));
  ZaryDiceMark *mark = g_object_new (ZARY_TYPE_DICE_MARK, NULL);
  Line line = {
    .row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, NULL),
    .name = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, "ellipsize",
                          PANGO_ELLIPSIZE_END, "max-width-chars", 1, NULL),
    .value = g_object_new (GTK_TYPE_LABEL, "selectable", TRUE, "focusable", FALSE, NULL),
  };

  zary_dice_mark_set_series (mark, slot);
  gtk_widget_add_css_class (GTK_WIDGET (line.value), "heading");
  gtk_box_append (box, GTK_WIDGET (mark));
  gtk_box_append (box, GTK_WIDGET (line.name));
  gtk_box_append (box, GTK_WIDGET (line.value));
  return line;
}

static void fill_line (const Line *line, const ZaryDiceEntry *entry)
{
  g_autofree char *question = zary_dice_describe_question (entry);
  g_autofree char *mean = zary_dice_describe_mean (zary_sums_get_stats (entry->sums));
  g_autofree char *value = entry->chance != NULL ? zary_dice_describe_percent (entry)
                                                 : g_strdup_printf (_ ("Mean %s"), mean);

  gtk_label_set_text (line->name, entry->label);
  gtk_label_set_text (line->value, value);
  gtk_widget_set_tooltip_text (GTK_WIDGET (line->row), question);
}

static void zary_dice_comparison_class_init (ZaryDiceComparisonClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "dicecomparison");
}

static void zary_dice_comparison_init (ZaryDiceComparison *self)
{
  self->list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_BROWSE, NULL);
  for (guint slot = 0; slot < ZARY_DICE_MAX_ENTRIES; slot++) {
    self->lines[slot] = make_line (slot);
    gtk_list_box_append (self->list, GTK_WIDGET (self->lines[slot].row));
  }
  gtk_widget_add_css_class (GTK_WIDGET (self->list), "navigation-sidebar");
  g_signal_connect_swapped (self->list, "row-selected", G_CALLBACK (row_selected_cb), self);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->list));
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}

static void show (ZaryDiceComparison *self)
{
  const ZaryDiceChart chart = zary_dice_model_get_chart (self->model);
  ZaryDiceAnswer *answer = chart.answer;
  const ZaryDiceEntry *selected = zary_dice_model_get_entry (self->model);
  gboolean used[ZARY_DICE_MAX_ENTRIES] = { FALSE };

  if (selected == NULL)
    return;
  for (guint i = 0; i < zary_dice_answer_get_count (answer); i++) {
    const ZaryDiceEntry *entry =
        zary_dice_answer_get_step (answer, i, zary_dice_look_get_step (&chart.look, answer));

    used[entry->slot] = TRUE;
    fill_line (&self->lines[entry->slot], entry);
  }
  for (guint slot = 0; slot < ZARY_DICE_MAX_ENTRIES; slot++)
    gtk_widget_set_visible (GTK_WIDGET (self->lines[slot].row), used[slot]);

  gtk_list_box_select_row (self->list, self->lines[selected->slot].row);
  gtk_widget_set_visible (GTK_WIDGET (self), zary_dice_answer_get_count (answer) > 1);
}

void zary_dice_comparison_bind (ZaryDiceComparison *self, ZaryDiceModel *model)
{
  self->model = model;
  zary_dice_model_watch (model, G_CALLBACK (show), self);
}
