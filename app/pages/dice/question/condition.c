#include "app/pages/dice/question/condition.h"

#include "core/dice/words/describe.h"
#include "widgets/helpers.h"
#include "widgets/input.h"

struct _ZaryDiceCondition {
  GtkBox parent_instance;

  ZaryDiceModel *model;
  GtkDropDown *relation;
  ZaryInput *target;
};

G_DEFINE_FINAL_TYPE (ZaryDiceCondition, zary_dice_condition, GTK_TYPE_BOX)

static void show (ZaryDiceCondition *self)
{
  const ZaryDiceDraft *draft = zary_dice_model_get_draft (self->model);

  zary_input_set_text (self->target, draft->target);
  gtk_drop_down_set_selected (self->relation, draft->relation);
}

static void edited_cb (ZaryDiceCondition *self)
{
  zary_dice_model_set_condition (self->model, gtk_drop_down_get_selected (self->relation),
                                 zary_input_get_text (self->target));
}

static void chosen_cb (ZaryDiceCondition *self)
{
  if (gtk_drop_down_get_selected (self->relation) !=
      zary_dice_model_get_draft (self->model)->relation)
    edited_cb (self);
}

static void zary_dice_condition_class_init (ZaryDiceConditionClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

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
  g_signal_connect_swapped (self->relation, "notify::selected", G_CALLBACK (chosen_cb), self);
}

void zary_dice_condition_bind (ZaryDiceCondition *self, ZaryDiceModel *model)
{
  self->model = model;
  zary_dice_model_watch (model, G_CALLBACK (show), self);
}
