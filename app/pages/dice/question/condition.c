#include "app/pages/dice/question/condition.h"

#include "core/dice/words/describe.h"
#include "core/number/plain.h"
#include "widgets/helpers.h"
#include "widgets/input.h"

struct _ZaryDiceCondition {
  GtkBox parent_instance;

  GtkDropDown *relation;
  ZaryInput *target;
};

G_DEFINE_FINAL_TYPE (ZaryDiceCondition, zary_dice_condition, GTK_TYPE_BOX)

static void edited_cb (ZaryDiceCondition *self)
{
  g_signal_emit_by_name (self, "edited");
}

static void set_relation (ZaryDiceCondition *self, ZaryRelation relation)
{
  g_signal_handlers_block_by_func (self->relation, edited_cb, self);
  gtk_drop_down_set_selected (self->relation, relation);
  g_signal_handlers_unblock_by_func (self->relation, edited_cb, self);
}

static void zary_dice_condition_class_init (ZaryDiceConditionClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  zary_class_add_signal (klass, "edited", 0);

  gtk_widget_class_set_template_from_resource (widget_class, ZARY_TEMPLATE ("dice-condition"));
  gtk_widget_class_bind_template_child (widget_class, ZaryDiceCondition, relation);
  gtk_widget_class_bind_template_child (widget_class, ZaryDiceCondition, target);
  gtk_widget_class_bind_template_callback (widget_class, edited_cb);
}

static void zary_dice_condition_init (ZaryDiceCondition *self)
{
  g_autoptr (GtkStringList) relations = gtk_string_list_new (NULL);

  gtk_widget_init_template (GTK_WIDGET (self));
  for (ZaryRelation relation = 0; relation < ZARY_RELATION_COUNT; relation++)
    gtk_string_list_append (relations, zary_dice_describe_relation (relation));
  gtk_drop_down_set_model (self->relation, G_LIST_MODEL (relations));
  g_signal_connect_swapped (self->relation, "notify::selected", G_CALLBACK (edited_cb), self);
}

void zary_dice_condition_load (ZaryDiceCondition *self, const ZaryFields *question)
{
  ZaryRelation relation;

  if (!zary_relation_from_id (zary_fields_get (question, "condition", ""), &relation))
    relation = ZARY_RELATION_EXACTLY;
  set_relation (self, relation);
  zary_input_set_text (self->target, zary_fields_get (question, "target", ""));
}

void zary_dice_condition_save (ZaryDiceCondition *self, ZaryFields *question)
{
  zary_fields_set (question, "condition",
                   zary_relation_get_id (gtk_drop_down_get_selected (self->relation)));
  zary_fields_set (question, "target", zary_input_get_text (self->target));
}

void zary_dice_condition_set (ZaryDiceCondition *self, ZaryRelation relation, mpz_srcptr target)
{
  g_autofree char *text = zary_plain_count (target);

  set_relation (self, relation);
  zary_input_set_text (self->target, text);
}

void zary_dice_condition_set_target (ZaryDiceCondition *self, gint64 target)
{
  g_autofree char *text = g_strdup_printf ("%" G_GINT64_FORMAT, target);

  zary_input_set_text (self->target, text);
}
