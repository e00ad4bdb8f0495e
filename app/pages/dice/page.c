#include "app/pages/dice/page.h"

#include "app/pages/dice/answer/explanation.h"
#include "app/pages/dice/answer/results.h"
#include "app/pages/dice/answer/roller.h"
#include "app/pages/dice/answer/stage.h"
#include "app/pages/dice/question/condition.h"
#include "app/pages/dice/question/editor.h"
#include "widgets/helpers.h"

#define LOW_WINDOW 700 /* pixels */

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

/* A class may guess, roll, and only then see the answer. */
static GtkWidget *zary_dice_page_create_stage (ZaryPage *page)
{
  ZaryDiceModel *model = ZARY_DICE_MODEL (zary_page_get_model (page));
  ZaryDiceStage *stage = g_object_new (ZARY_TYPE_DICE_STAGE, NULL);
  ZaryDiceRoller *roller = g_object_new (ZARY_TYPE_DICE_ROLLER, NULL);
  GtkBox *column = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, NULL);

  zary_dice_stage_make_bare (stage);
  zary_dice_stage_bind (stage, model);
  zary_dice_roller_make_wide (roller);
  zary_dice_roller_bind (roller, model);
  gtk_box_append (column, GTK_WIDGET (stage));
  gtk_box_append (column, GTK_WIDGET (roller));
  return GTK_WIDGET (column);
}

/* In a low window a lesson's note takes the picker's room, and not the chart's. */
static void fit_editor (ZaryPage *page)
{
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (GTK_WIDGET (page)));
  const ZaryLesson *lesson = zary_page_model_get_lesson (zary_page_get_model (page));

  zary_dice_editor_set_brief (ZARY_DICE_PAGE (page)->editor,
                              gtk_widget_get_height (window) < LOW_WINDOW && lesson != NULL &&
                                  *lesson->document->note != '\0');
}

static GdkSurface *get_surface (GtkWidget *widget)
{
  return gtk_native_get_surface (gtk_widget_get_native (widget));
}

static void zary_dice_page_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (zary_dice_page_parent_class)->map (widget);
  g_signal_connect_object (get_surface (widget), "layout", G_CALLBACK (fit_editor), widget,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

static void zary_dice_page_unmap (GtkWidget *widget)
{
  g_signal_handlers_disconnect_by_data (get_surface (widget), widget);
  GTK_WIDGET_CLASS (zary_dice_page_parent_class)->unmap (widget);
}

static void zary_dice_page_class_init (ZaryDicePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->map = zary_dice_page_map;
  widget_class->unmap = zary_dice_page_unmap;
  ZARY_PAGE_CLASS (klass)->create_stage = zary_dice_page_create_stage;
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
}

static void zary_dice_page_init (ZaryDicePage *self)
{
  ZaryDiceModel *model =
      zary_page_take_model (ZARY_PAGE (self), g_object_new (ZARY_TYPE_DICE_MODEL, NULL));

  gtk_widget_init_template (GTK_WIDGET (self));
  zary_dice_editor_bind (self->editor, model);
  zary_dice_condition_bind (self->condition, model);
  zary_dice_stage_bind (self->stage, model);
  zary_dice_results_bind (self->results, model);
  zary_dice_roller_bind (self->roller, model);
  zary_dice_explanation_bind (self->explanation, model);
}
