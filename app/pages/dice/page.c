#include "app/pages/dice/page.h"

#include <glib/gi18n-lib.h>

#include "app/pages/dice/answer/explanation.h"
#include "app/pages/dice/answer/results.h"
#include "app/pages/dice/answer/roller.h"
#include "app/pages/dice/answer/stage.h"
#include "app/pages/dice/question/condition.h"
#include "app/pages/dice/question/editor.h"
#include "core/dice/topic.h"
#include "widgets/helpers.h"
#include "widgets/messages.h"

struct _ZaryDicePage {
  ZaryPage parent_instance;

  ZaryDiceEditor *editor;
  ZaryDiceCondition *condition;
  ZaryDiceStage *stage;
  ZaryDiceResults *results;
  ZaryDiceRoller *roller;
  ZaryDiceExplanation *explanation;
};

G_DEFINE_FINAL_TYPE (ZaryDicePage, zary_dice_page, ZARY_TYPE_PAGE)

static void zary_dice_page_show_answer (ZaryPage *page, ZaryAnswer *shown, const GError *error)
{
  ZaryDicePage *self = ZARY_DICE_PAGE (page);
  ZaryDiceAnswer *answer = ZARY_DICE_ANSWER (shown);
  ZaryDiceLook look = { .selected = zary_dice_editor_get_selected (self->editor) };
  const ZaryDiceEntry *entry = answer != NULL ? zary_dice_look_get_entry (&look, answer) : NULL;
  if (zary_dice_editor_show_error (self->editor, error))
    error = NULL;
  zary_dice_explanation_show (self->explanation, answer, entry);
  gtk_widget_set_sensitive (GTK_WIDGET (self->roller), answer != NULL);
  if (answer != NULL) {
    zary_dice_results_show (self->results, answer, entry, zary_page_get_focus (page));
    zary_dice_roller_show (self->roller, answer, entry);
  } else {
    zary_dice_results_show_none (self->results, error != NULL ? error->message : NULL);
  }
  zary_dice_stage_show (self->stage, answer, look.selected, zary_page_is_concealed (page));
}

/* A comparison typed after the only expression, as in "2d6 >= 7", is shown in the controls too. */
static void mirror_comparison (ZaryDicePage *self)
{
  const ZaryDiceExpr *expr = zary_dice_editor_get_only (self->editor);
  ZaryRelation relation;
  mpz_srcptr target = expr != NULL ? zary_dice_expr_get_comparison (expr, &relation) : NULL;

  if (target != NULL)
    zary_dice_condition_set (self->condition, relation, target);
}

static void roll_edited_cb (ZaryDicePage *self)
{
  mirror_comparison (self);
  zary_page_ask (ZARY_PAGE (self));
}

/* The controls take over from such a comparison, or it would overrule them. */
static void condition_edited_cb (ZaryDicePage *self)
{
  const ZaryDiceExpr *expr = zary_dice_editor_get_only (self->editor);

  if (expr != NULL && zary_dice_expr_get_comparison (expr, NULL) != NULL)
    zary_dice_editor_drop_comparison (self->editor);
  zary_page_ask (ZARY_PAGE (self));
}

static void picked_cb (ZaryDicePage *self, gint64 total)
{
  mirror_comparison (self);
  zary_dice_condition_set_target (self->condition, total);
  condition_edited_cb (self);
}

static void roll_selected_cb (ZaryPage *page)
{
  if (zary_page_get_answer (page) != NULL)
    zary_dice_page_show_answer (page, zary_page_get_answer (page), NULL);
  zary_page_touch (page);
}

static void result_selected_cb (ZaryDicePage *self, guint slot)
{
  zary_dice_editor_select (self->editor, slot);
  roll_selected_cb (ZARY_PAGE (self));
}

/* Work that outlasts a frame takes the old headline down. */
static void progress_cb (ZaryPage *page, double done)
{
  if (done >= 0)
    zary_dice_page_show_answer (page, NULL, NULL);
}

static void removing_cb (ZaryPage *page)
{
  zary_page_offer_undo (page, _ ("Expression removed"));
}

static void rolled_cb (ZaryDicePage *self)
{
  zary_dice_stage_show_rolls (self->stage, zary_dice_roller_get_simulation (self->roller));
}

static void rolls_changed_cb (ZaryDicePage *self)
{
  if (zary_dice_roller_is_rolling (self->roller))
    zary_dice_stage_open_chart (self->stage);
  zary_page_touch (ZARY_PAGE (self));
}

static void zary_dice_page_write_example (ZaryFields *question, ZaryFields *view)
{
  zary_fields_set (question, "condition", "ge");
  zary_fields_set (question, "target", "8");
}

static void zary_dice_page_load (ZaryPage *page, const ZaryFields *question, const ZaryFields *view)
{
  ZaryDicePage *self = ZARY_DICE_PAGE (page);

  zary_dice_editor_load (self->editor, question);
  zary_dice_editor_select (self->editor, zary_dice_look_load (view).selected);
  zary_dice_condition_load (self->condition, question);
  zary_dice_stage_load (self->stage, view);
  zary_dice_roller_load (self->roller, view);
}

static void zary_dice_page_save (ZaryPage *page, ZaryFields *question, ZaryFields *view)
{
  ZaryDicePage *self = ZARY_DICE_PAGE (page);

  zary_dice_editor_save (self->editor, question);
  zary_dice_condition_save (self->condition, question);
  zary_dice_stage_save (self->stage, view);
  zary_dice_roller_save (self->roller, view);
}

/* The table's selected row, or else the whole answer as the command line prints it. */
static void zary_dice_page_copy (ZaryPage *page)
{
  ZaryAnswer *answer = zary_page_get_answer (page);
  g_autofree char *text = NULL;

  if (answer == NULL || zary_page_is_concealed (page))
    return;
  text = zary_dice_stage_copy (ZARY_DICE_PAGE (page)->stage);
  zary_show_toast (GTK_WIDGET (page), text != NULL ? _ ("Row copied") : _ ("Answer copied"), NULL,
                   NULL);
  if (text == NULL)
    text = zary_answer_to_text (answer);
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (page)), text);
}

static void bind_template (GtkWidgetClass *widget_class)
{
  g_type_ensure (ZARY_TYPE_DICE_CONDITION);
  g_type_ensure (ZARY_TYPE_DICE_EDITOR);
  g_type_ensure (ZARY_TYPE_DICE_EXPLANATION);
  g_type_ensure (ZARY_TYPE_DICE_RESULTS);
  g_type_ensure (ZARY_TYPE_DICE_ROLLER);
  g_type_ensure (ZARY_TYPE_DICE_STAGE);
  gtk_widget_class_set_template_from_resource (widget_class, ZARY_TEMPLATE ("dice-page"));
  gtk_widget_class_bind_template_child (widget_class, ZaryDicePage, editor);
  gtk_widget_class_bind_template_child (widget_class, ZaryDicePage, condition);
  gtk_widget_class_bind_template_child (widget_class, ZaryDicePage, stage);
  gtk_widget_class_bind_template_child (widget_class, ZaryDicePage, results);
  gtk_widget_class_bind_template_child (widget_class, ZaryDicePage, roller);
  gtk_widget_class_bind_template_child (widget_class, ZaryDicePage, explanation);
  gtk_widget_class_bind_template_callback (widget_class, roll_edited_cb);
  gtk_widget_class_bind_template_callback (widget_class, roll_selected_cb);
  gtk_widget_class_bind_template_callback (widget_class, removing_cb);
  gtk_widget_class_bind_template_callback (widget_class, condition_edited_cb);
  gtk_widget_class_bind_template_callback (widget_class, picked_cb);
  gtk_widget_class_bind_template_callback (widget_class, result_selected_cb);
  gtk_widget_class_bind_template_callback (widget_class, rolled_cb);
  gtk_widget_class_bind_template_callback (widget_class, rolls_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, zary_page_touch);
}

static void zary_dice_page_class_init (ZaryDicePageClass *klass)
{
  ZaryPageClass *page_class = ZARY_PAGE_CLASS (klass);

  page_class->topic = &zary_dice_topic;
  page_class->write_example = zary_dice_page_write_example;
  page_class->load = zary_dice_page_load;
  page_class->save = zary_dice_page_save;
  page_class->show_answer = zary_dice_page_show_answer;
  page_class->copy = zary_dice_page_copy;
  bind_template (GTK_WIDGET_CLASS (klass));
}

static void zary_dice_page_init (ZaryDicePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect (self, "progress", G_CALLBACK (progress_cb), NULL);
}
