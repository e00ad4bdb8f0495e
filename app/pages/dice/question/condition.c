#include "app/pages/dice/question/condition.h"

#include <glib/gi18n-lib.h>

#include "core/base/error.h"
#include "core/dice/words/describe.h"
#include "widgets/helpers.h"
#include "widgets/input.h"

struct _ZaryDiceCondition {
  GtkGrid parent_instance;

  ZaryDiceModel *model;
  GtkDropDown *relation;
  ZaryInput *target;
  ZaryInput *target_end;
  GtkWidget *band_hint;
};

G_DEFINE_FINAL_TYPE (ZaryDiceCondition, zary_dice_condition, GTK_TYPE_GRID)

static gboolean is_blamed (ZaryDiceCondition *self)
{
  const char *field =
      zary_error_get_field (zary_page_model_get_refusal (ZARY_PAGE_MODEL (self->model)));

  return field != NULL && g_str_has_prefix (field, "target");
}

static const char *name_target (ZaryDiceCondition *self)
{
  ZaryDiceAnswer *answer = zary_dice_model_get_chart (self->model).answer;

  return answer == NULL || zary_dice_answer_get_unit (answer) == ZARY_DICE_UNIT_TOTAL
             ? _ ("_Target")
             : C_ ("successes or another result", "_Target");
}

static void show (ZaryDiceCondition *self)
{
  const ZaryDiceDraft *draft = zary_dice_model_get_draft (self->model);
  const gboolean is_band = draft->relation == ZARY_RELATION_BETWEEN;

  zary_input_set_text (self->target, draft->target);
  zary_input_set_text (self->target_end, draft->target_end);
  gtk_drop_down_set_selected (self->relation, draft->relation);
  g_object_set (self->target, "title", is_band ? C_ ("a total", "From") : name_target (self), NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->target_end), is_band);
  gtk_widget_set_visible (self->band_hint, is_band);
  /* Controls without effect would seem to be the question. */
  gtk_widget_set_visible (GTK_WIDGET (self),
                          !zary_dice_draft_is_overruled (draft) || is_blamed (self));
}

static void edited_cb (ZaryDiceCondition *self)
{
  zary_dice_model_set_condition (self->model, gtk_drop_down_get_selected (self->relation),
                                 zary_input_get_text (self->target),
                                 zary_input_get_text (self->target_end));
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
  gtk_widget_class_bind_template_child (widget_class, ZaryDiceCondition, target_end);
  gtk_widget_class_bind_template_child (widget_class, ZaryDiceCondition, band_hint);
  gtk_widget_class_bind_template_callback (widget_class, edited_cb);
}

static void zary_dice_condition_init (ZaryDiceCondition *self)
{
  g_autoptr (GtkStringList) relations = gtk_string_list_new (NULL);

  gtk_widget_init_template (GTK_WIDGET (self));
  for (ZaryRelation relation = 0; relation <= ZARY_RELATION_BETWEEN; relation++)
    gtk_string_list_append (relations, zary_dice_describe_relation (relation));
  gtk_drop_down_set_model (self->relation, G_LIST_MODEL (relations));
  g_signal_connect_swapped (self->relation, "notify::selected", G_CALLBACK (chosen_cb), self);
}

void zary_dice_condition_bind (ZaryDiceCondition *self, ZaryDiceModel *model)
{
  self->model = model;
  zary_dice_model_watch (model, G_CALLBACK (show), self);
}
