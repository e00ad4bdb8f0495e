#include "app/pages/nardy/position/parts/roll-part.h"

#include "widgets/helpers.h"
#include "widgets/nardy/roll-grid.h"
#include "widgets/paint/nardy/board/words.h"

struct _ZaryRollPart {
  ZaryPositionPart parent_instance;

  ZaryRollGrid *grid;
  GtkWidget *reason_row;
  GtkLabel *reason;
  GtkWidget *reason_close;
};

G_DEFINE_FINAL_TYPE (ZaryRollPart, zary_roll_part, ZARY_TYPE_POSITION_PART)

static void zary_roll_part_show_question (ZaryPositionPart *part, ZaryPositionModel *model)
{
  ZaryRollPart *self = ZARY_ROLL_PART (part);
  ZaryRoll roll = zary_position_model_get_look (model).roll;

  zary_roll_grid_select (self->grid, roll);
  gtk_widget_set_visible (self->reason_close, zary_roll_is_set (roll));
}

/* A roll's reason, or the shots at the board as shown. */
static char *describe_selection (ZaryPositionModel *model, ZaryNardyAnswer *answer)
{
  ZaryBoardScene scene = zary_position_model_get_scene (model);

  if (zary_nardy_answer_get_risk (answer) != NULL)
    return zary_board_describe_exposure (&scene);
  return zary_roll_is_set (scene.roll) ? zary_board_describe_verdict (answer, &scene) : NULL;
}

static void zary_roll_part_show_answer (ZaryPositionPart *part, ZaryPositionModel *model, ZaryNardyAnswer *answer)
{
  ZaryRollPart *self = ZARY_ROLL_PART (part);
  g_autofree char *reason = NULL;

  if (answer == NULL || zary_page_model_is_concealed (ZARY_PAGE_MODEL (model))) {
    zary_roll_grid_show_ticks (self->grid, 0);
  } else {
    if (zary_nardy_answer_get_risk (answer) != NULL)
      zary_roll_grid_show_risk (self->grid, zary_nardy_answer_get_risk (answer));
    else
      zary_roll_grid_show_verdicts (self->grid, answer);
    reason = describe_selection (model, answer);
  }
  zary_label_set_or_hide (self->reason, reason);
  gtk_widget_set_visible (self->reason_row, reason != NULL);
}

static void chosen_cb (ZaryRollPart *self, int index)
{
  zary_position_model_choose_roll (zary_position_part_get_model (self), zary_roll_at (index));
}

static void dismissed_cb (ZaryRollPart *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->grid));
  zary_position_model_choose_roll (zary_position_part_get_model (self), ZARY_NO_ROLL);
}

static void zary_roll_part_class_init (ZaryRollPartClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ZARY_POSITION_PART_CLASS (klass)->show_question = zary_roll_part_show_question;
  ZARY_POSITION_PART_CLASS (klass)->show_answer = zary_roll_part_show_answer;
  g_type_ensure (ZARY_TYPE_ROLL_GRID);
  gtk_widget_class_set_template_from_resource (widget_class, ZARY_TEMPLATE ("nardy-roll-part"));
  gtk_widget_class_bind_template_child (widget_class, ZaryRollPart, grid);
  gtk_widget_class_bind_template_child (widget_class, ZaryRollPart, reason_row);
  gtk_widget_class_bind_template_child (widget_class, ZaryRollPart, reason);
  gtk_widget_class_bind_template_child (widget_class, ZaryRollPart, reason_close);
  gtk_widget_class_bind_template_callback (widget_class, chosen_cb);
  gtk_widget_class_bind_template_callback (widget_class, dismissed_cb);
}

static void zary_roll_part_init (ZaryRollPart *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
