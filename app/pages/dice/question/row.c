#include "app/pages/dice/question/row.h"

#include <glib/gi18n-lib.h>

#include "core/dice/answer.h"
#include "widgets/dice/mark.h"
#include "widgets/helpers.h"

struct _ZaryDiceRow {
  GtkBox parent_instance;

  ZaryDiceMark *mark;
  ZaryInput *expression_field;
  ZaryInput *name_field;
  GtkWidget *remove_button;

  guint slot;
};

G_DEFINE_FINAL_TYPE (ZaryDiceRow, zary_dice_row, GTK_TYPE_BOX)

static void edited_cb (ZaryDiceRow *self)
{
  g_signal_emit_by_name (self, "edited");
}

static void entered_cb (ZaryDiceRow *self)
{
  g_signal_emit_by_name (self, "entered");
}

static void remove_cb (ZaryDiceRow *self)
{
  g_signal_emit_by_name (self, "remove");
}

static void zary_dice_row_class_init (ZaryDiceRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  zary_class_add_signal (klass, "edited", 0);
  zary_class_add_signal (klass, "entered", 0);
  zary_class_add_signal (klass, "remove", 0);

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

ZaryDiceRow *zary_dice_row_new (guint slot)
{
  ZaryDiceRow *self = g_object_new (ZARY_TYPE_DICE_ROW, NULL);

  self->slot = slot;
  zary_dice_mark_set_series (self->mark, slot);
  identify_field (self->expression_field, zary_dice_expression_key (slot),
                  g_strdup_printf (_ ("Expression %u"), slot + 1));
  identify_field (self->name_field, zary_dice_name_key (slot),
                  g_strdup_printf (_ ("Name of expression %u"), slot + 1));
  return self;
}

guint zary_dice_row_get_slot (ZaryDiceRow *self)
{
  return self->slot;
}

ZaryInput *zary_dice_row_get_expression (ZaryDiceRow *self)
{
  return self->expression_field;
}

ZaryInput *zary_dice_row_get_name (ZaryDiceRow *self)
{
  return self->name_field;
}

void zary_dice_row_set_state (ZaryDiceRow *self, gboolean comparing, gboolean selected)
{
  gboolean named = *zary_input_get_text (self->name_field) != '\0';

  gtk_widget_set_visible (GTK_WIDGET (self->mark), comparing);
  gtk_widget_set_visible (GTK_WIDGET (self->name_field), comparing || named);
  gtk_widget_set_visible (self->remove_button, comparing);
  zary_widget_set_css_class (GTK_WIDGET (self), "current", comparing && selected);
}
