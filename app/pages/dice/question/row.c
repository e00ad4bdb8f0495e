#include "app/pages/dice/question/row.h"

#include <glib/gi18n-lib.h>

#include "core/base/error.h"
#include "widgets/dice/mark.h"
#include "widgets/helpers.h"
#include "widgets/input.h"

struct _ZaryDiceRow {
  GtkBox parent_instance;

  ZaryDiceMark *mark;
  ZaryInput *expression_field;
  ZaryInput *name_field;
  GtkWidget *remove_button;

  ZaryDiceModel *model;
  guint slot;
};

G_DEFINE_FINAL_TYPE (ZaryDiceRow, zary_dice_row, GTK_TYPE_BOX)

static void edited_cb (ZaryDiceRow *self)
{
  zary_dice_model_set_line (self->model, self->slot, zary_input_get_text (self->expression_field),
                            zary_input_get_text (self->name_field));
}

static void entered_cb (ZaryDiceRow *self)
{
  zary_dice_model_select (self->model, self->slot);
}

static void remove_cb (ZaryDiceRow *self)
{
  zary_dice_model_remove_line (self->model, self->slot);
  g_signal_emit_by_name (self, "removed");
}

static void zary_dice_row_class_init (ZaryDiceRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  zary_class_add_signal (klass, "removed", 0);

  g_type_ensure (ZARY_TYPE_DICE_MARK);
  gtk_widget_class_set_template_from_resource (widget_class, ZARY_TEMPLATE ("dice-row"));
  gtk_widget_class_bind_template_child (widget_class, ZaryDiceRow, mark);
  gtk_widget_class_bind_template_child (widget_class, ZaryDiceRow, expression_field);
  gtk_widget_class_bind_template_child (widget_class, ZaryDiceRow, name_field);
  gtk_widget_class_bind_template_child (widget_class, ZaryDiceRow, remove_button);
  gtk_widget_class_bind_template_callback (widget_class, edited_cb);
  gtk_widget_class_bind_template_callback (widget_class, entered_cb);
  gtk_widget_class_bind_template_callback (widget_class, remove_cb);
}

static void zary_dice_row_init (ZaryDiceRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

/* Takes @title. */
static void identify_field (ZaryInput *field, const char *key, char *title)
{
  g_object_set (field, "name", key, "accessible-title", title, NULL);
  g_free (title);
}

ZaryDiceRow *zary_dice_row_new (ZaryDiceModel *model, guint slot)
{
  ZaryDiceRow *self = g_object_new (ZARY_TYPE_DICE_ROW, NULL);

  self->model = model;
  self->slot = slot;
  zary_dice_mark_set_series (self->mark, slot);
  identify_field (self->expression_field, zary_dice_expression_key (slot),
                  g_strdup_printf (_ ("Expression %u"), slot + 1));
  identify_field (self->name_field, zary_dice_name_key (slot),
                  g_strdup_printf (_ ("Name of expression %u"), slot + 1));
  return self;
}

/* Returns whether @refusal blames the field. */
static gboolean update_field (ZaryInput *field, const char *text, const GError *refusal)
{
  gboolean blamed =
      g_strcmp0 (zary_error_get_field (refusal), gtk_widget_get_name (GTK_WIDGET (field))) == 0;

  zary_input_set_text (field, text);
  zary_input_show_error (field, blamed ? refusal : NULL);
  return blamed;
}

gboolean zary_dice_row_update (ZaryDiceRow *self)
{
  const ZaryDiceDraft *draft = zary_dice_model_get_draft (self->model);
  const ZaryDiceLine *line = &draft->lines[self->slot];
  const GError *refusal = zary_page_model_get_refusal (ZARY_PAGE_MODEL (self->model));
  gboolean comparing = draft->count > 1;
  gboolean selected = self->slot == zary_dice_model_get_chart (self->model).look.selected;

  gtk_widget_set_visible (GTK_WIDGET (self), self->slot < draft->count);
  if (self->slot >= draft->count)
    return FALSE;
  gtk_widget_set_visible (GTK_WIDGET (self->mark), comparing);
  gtk_widget_set_visible (GTK_WIDGET (self->name_field), comparing || *line->name != '\0');
  gtk_widget_set_visible (self->remove_button, comparing);
  zary_widget_set_css_class (GTK_WIDGET (self), "current", comparing && selected);
  gboolean blamed = update_field (self->expression_field, line->text, refusal);
  return update_field (self->name_field, line->name, refusal) || blamed;
}

void zary_dice_row_focus (ZaryDiceRow *self)
{
  GtkEntry *entry = zary_input_get_entry (self->expression_field);

  gtk_entry_grab_focus_without_selecting (entry);
  gtk_editable_set_position (GTK_EDITABLE (entry), -1);
}
