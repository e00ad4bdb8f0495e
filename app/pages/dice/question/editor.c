#include "app/pages/dice/question/editor.h"

#include "app/pages/dice/question/examples.h"
#include "app/pages/dice/question/picker.h"
#include "app/pages/dice/question/row.h"
#include "core/base/error.h"
#include "core/dice/words/describe.h"
#include "core/dice/words/reading.h"
#include "widgets/helpers.h"

#define COLUMNS 2

struct _ZaryDiceEditor {
  GtkBox parent_instance;

  ZaryDicePicker *picker;
  GtkGrid *row_grid;
  GtkWidget *compare_button;
  GtkLabel *reading;
  GtkLabel *refusal;
  ZaryDiceRow *rows[ZARY_DICE_MAX_ENTRIES]; /* built as they are needed, and then kept */

  guint built;
  guint count;
  guint selected;
  ZaryDiceExpr *expr; /* the selected one, if it can be read */
};

G_DEFINE_FINAL_TYPE (ZaryDiceEditor, zary_dice_editor, GTK_TYPE_BOX)

static ZaryInput *get_selected_field (ZaryDiceEditor *self)
{
  return zary_dice_row_get_expression (self->rows[self->selected]);
}

static void update_reading (ZaryDiceEditor *self)
{
  g_autofree char *reading = NULL;

  g_clear_pointer (&self->expr, zary_dice_expr_unref);
  self->expr = zary_dice_expr_parse (zary_input_get_text (get_selected_field (self)), NULL);
  if (self->expr != NULL)
    reading = zary_dice_describe_reading (self->expr);
  zary_label_set_or_hide (self->reading, reading);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->reading), reading);
}

static void follow_selected_text (ZaryDiceEditor *self)
{
  zary_dice_picker_show (self->picker, zary_input_get_text (get_selected_field (self)));
  update_reading (self);
}

static void update_rows (ZaryDiceEditor *self)
{
  for (guint slot = 0; slot < self->built; slot++) {
    gtk_widget_set_visible (GTK_WIDGET (self->rows[slot]), slot < self->count);
    zary_dice_row_set_state (self->rows[slot], self->count > 1, slot == self->selected);
  }
  gtk_widget_set_sensitive (self->compare_button, self->count < ZARY_DICE_MAX_ENTRIES);
  follow_selected_text (self);
}

static void set_row (ZaryDiceEditor *self, guint slot, const char *expression, const char *name)
{
  zary_input_set_text (zary_dice_row_get_expression (self->rows[slot]), expression);
  zary_input_set_text (zary_dice_row_get_name (self->rows[slot]), name);
}

static void focus_selected (ZaryDiceEditor *self)
{
  GtkEntry *entry = zary_input_get_entry (get_selected_field (self));

  gtk_entry_grab_focus_without_selecting (entry);
  gtk_editable_set_position (GTK_EDITABLE (entry), -1);
}

static void picker_edited_cb (ZaryDiceEditor *self)
{
  g_autofree char *expression = zary_dice_picker_spell (self->picker);

  zary_input_set_text (get_selected_field (self), expression);
  update_reading (self);
  g_signal_emit_by_name (self, "edited");
}

static void example_chosen_cb (ZaryDiceEditor *self, const char *expression)
{
  zary_input_set_text (get_selected_field (self), expression);
  follow_selected_text (self);
  focus_selected (self);
  g_signal_emit_by_name (self, "edited");
}

static void row_entered_cb (ZaryDiceEditor *self, ZaryDiceRow *row)
{
  if (zary_dice_row_get_slot (row) == self->selected)
    return;
  zary_dice_editor_select (self, zary_dice_row_get_slot (row));
  g_signal_emit_by_name (self, "selected");
}

static void row_edited_cb (ZaryDiceEditor *self, ZaryDiceRow *row)
{
  row_entered_cb (self, row);
  follow_selected_text (self);
  g_signal_emit_by_name (self, "edited");
}

static void row_remove_cb (ZaryDiceEditor *self, ZaryDiceRow *row)
{
  guint removed = zary_dice_row_get_slot (row);

  g_signal_emit_by_name (self, "removing");
  self->count--;
  for (guint slot = removed; slot < self->count; slot++)
    set_row (self, slot, zary_input_get_text (zary_dice_row_get_expression (self->rows[slot + 1])),
             zary_input_get_text (zary_dice_row_get_name (self->rows[slot + 1])));
  set_row (self, self->count, "", "");
  self->selected = MIN (removed, self->count - 1);
  focus_selected (self);
  update_rows (self);
  g_signal_emit_by_name (self, "edited");
}

static void build_row (ZaryDiceEditor *self, guint slot)
{
  ZaryDiceRow *row = self->rows[slot] = zary_dice_row_new (slot);

  g_signal_connect_swapped (row, "edited", G_CALLBACK (row_edited_cb), self);
  g_signal_connect_swapped (row, "entered", G_CALLBACK (row_entered_cb), self);
  g_signal_connect_swapped (row, "remove", G_CALLBACK (row_remove_cb), self);
  gtk_grid_attach (self->row_grid, GTK_WIDGET (row), (int) slot % COLUMNS, (int) slot / COLUMNS, 1,
                   1);
}

static void set_count (ZaryDiceEditor *self, guint count)
{
  while (self->built < count)
    build_row (self, self->built++);
  self->count = count;
}

static void compare_cb (ZaryDiceEditor *self)
{
  self->selected = self->count;
  set_count (self, self->count + 1);
  update_rows (self);
  focus_selected (self);
  g_signal_emit_by_name (self, "edited");
}

static void zary_dice_editor_finalize (GObject *object)
{
  g_clear_pointer (&ZARY_DICE_EDITOR (object)->expr, zary_dice_expr_unref);
  G_OBJECT_CLASS (zary_dice_editor_parent_class)->finalize (object);
}

static void zary_dice_editor_class_init (ZaryDiceEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = zary_dice_editor_finalize;
  zary_class_add_signal (klass, "edited", 0);
  zary_class_add_signal (klass, "selected", 0);
  zary_class_add_signal (klass, "removing", 0);

  g_type_ensure (ZARY_TYPE_DICE_EXAMPLES);
  g_type_ensure (ZARY_TYPE_DICE_PICKER);
  gtk_widget_class_set_template_from_resource (widget_class, ZARY_TEMPLATE ("dice-editor"));
  gtk_widget_class_bind_template_child (widget_class, ZaryDiceEditor, picker);
  gtk_widget_class_bind_template_child (widget_class, ZaryDiceEditor, row_grid);
  gtk_widget_class_bind_template_child (widget_class, ZaryDiceEditor, refusal);
  gtk_widget_class_bind_template_child (widget_class, ZaryDiceEditor, compare_button);
  gtk_widget_class_bind_template_child (widget_class, ZaryDiceEditor, reading);
  gtk_widget_class_bind_template_callback (widget_class, picker_edited_cb);
  gtk_widget_class_bind_template_callback (widget_class, example_chosen_cb);
  gtk_widget_class_bind_template_callback (widget_class, compare_cb);
}

static void zary_dice_editor_init (ZaryDiceEditor *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  set_count (self, 1);
}

void zary_dice_editor_load (ZaryDiceEditor *self, const ZaryFields *question)
{
  g_autofree char *usual = zary_dice_spell_plain (2, 6);

  set_count (self, 1);
  self->selected = 0;
  for (guint slot = 0; slot < ZARY_DICE_MAX_ENTRIES; slot++)
    if (zary_fields_get (question, zary_dice_expression_key (slot), NULL) != NULL)
      set_count (self, slot + 1);
  for (guint slot = 0; slot < self->built; slot++)
    set_row (self, slot,
             zary_fields_get (question, zary_dice_expression_key (slot), slot == 0 ? usual : ""),
             zary_fields_get (question, zary_dice_name_key (slot), ""));
  update_rows (self);
}

void zary_dice_editor_save (ZaryDiceEditor *self, ZaryFields *question)
{
  for (guint slot = 0; slot < self->count; slot++) {
    const char *name = zary_input_get_text (zary_dice_row_get_name (self->rows[slot]));

    zary_fields_set (question, zary_dice_expression_key (slot),
                     zary_input_get_text (zary_dice_row_get_expression (self->rows[slot])));
    zary_fields_set (question, zary_dice_name_key (slot), *name != '\0' ? name : NULL);
  }
}

guint zary_dice_editor_get_selected (ZaryDiceEditor *self)
{
  return self->selected;
}

void zary_dice_editor_select (ZaryDiceEditor *self, guint slot)
{
  self->selected = MIN (slot, self->count - 1);
  update_rows (self);
}

const ZaryDiceExpr *zary_dice_editor_get_only (ZaryDiceEditor *self)
{
  return self->count == 1 ? self->expr : NULL;
}

void zary_dice_editor_drop_comparison (ZaryDiceEditor *self)
{
  g_return_if_fail (zary_dice_editor_get_only (self) != NULL);

  zary_input_set_text (get_selected_field (self), zary_dice_expr_get_roll_text (self->expr));
  follow_selected_text (self);
}

/* Returns whether @error blames @field, whose key is @key. */
static gboolean mark_if_blamed (ZaryInput *field, const char *key, const GError *error)
{
  gboolean blamed = g_strcmp0 (zary_error_get_field (error), key) == 0;

  zary_input_show_error (field, blamed ? error : NULL);
  return blamed;
}

gboolean zary_dice_editor_show_error (ZaryDiceEditor *self, const GError *error)
{
  gboolean taken = FALSE;
  gboolean told;

  for (guint slot = 0; slot < self->built; slot++) {
    ZaryDiceRow *row = self->rows[slot];

    taken |=
        mark_if_blamed (zary_dice_row_get_expression (row), zary_dice_expression_key (slot), error);
    taken |= mark_if_blamed (zary_dice_row_get_name (row), zary_dice_name_key (slot), error);
  }
  /* A refused picker names the real cause; the "?" that it wrote is only the effect. */
  told = taken && !zary_dice_picker_is_refused (self->picker);
  zary_label_set_or_hide (self->refusal, told ? error->message : NULL);
  return taken;
}
