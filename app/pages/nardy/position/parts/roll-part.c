#include "app/pages/nardy/position/parts/roll-part.h"

#include <glib/gi18n-lib.h>

#include "core/nardy/judge/describe.h"
#include "widgets/helpers.h"
#include "widgets/nardy/roll-grid.h"
#include "widgets/paint/nardy/board/words.h"

struct _ZaryRollPart {
  ZaryPositionPart parent_instance;

  ZaryRollGrid *grid;
  GtkWidget *reason_row;
  GtkLabel *reason;
  GtkWidget *why_button;
  GtkWidget *reason_close;
  gboolean is_large;
};

G_DEFINE_FINAL_TYPE (ZaryRollPart, zary_roll_part, ZARY_TYPE_POSITION_PART)

GtkWidget *zary_roll_part_new_large (void)
{
  ZaryRollPart *self = g_object_new (ZARY_TYPE_ROLL_PART, NULL);

  self->is_large = TRUE;
  zary_roll_grid_expand (self->grid);
  return GTK_WIDGET (self);
}

static void zary_roll_part_show_question (ZaryPositionPart *part, ZaryPositionModel *model)
{
  ZaryRollPart *self = ZARY_ROLL_PART (part);
  ZaryRoll roll = zary_position_model_get_look (model).roll;

  gtk_widget_set_visible (GTK_WIDGET (self),
                          self->is_large == zary_position_model_hides_board (model));
  zary_roll_grid_select (self->grid, roll);
  gtk_widget_set_visible (self->reason_close, zary_roll_is_set (roll));
}

/* The chances after the play on show; without a roll, the mars. */
static char *describe_judged (ZaryNardyAnswer *answer, int play)
{
  const ZaryJudgement *judgement = zary_nardy_answer_get_judgement (answer);
  const ZaryRankedPlay *ranked = zary_nardy_answer_get_ranked (answer, play);

  if (ranked == NULL)
    return judgement != NULL && !judgement->is_over && zary_nardy_answer_get_plays (answer) == NULL
               ? zary_judge_describe_mars (&judgement->outlook)
               : NULL;

  g_autofree char *win = zary_judge_describe_win (&ranked->estimate);
  g_autofree char *equity = zary_judge_describe_equity_of (&ranked->estimate);

  return g_strdup_printf (_ ("You win: %s\nEquity: %s"), win, equity);
}

/* Fills the grid, and returns the sentence for under it. */
static char *show_rolls (ZaryRollPart *self, ZaryPositionModel *model, ZaryNardyAnswer *answer)
{
  ZaryBoardScene scene = zary_position_model_get_scene (model);
  ZaryNardyLook look = zary_position_model_get_look (model);

  if (zary_nardy_tab_is_judged (look.tab)) {
    zary_roll_grid_show_luck (self->grid, zary_nardy_answer_get_judgement (answer));
    return describe_judged (answer, zary_nardy_look_get_play (&look, answer));
  }
  if (zary_nardy_answer_get_risk (answer) != NULL) {
    zary_roll_grid_show_risk (self->grid, zary_nardy_answer_get_risk (answer));
    return zary_board_describe_exposure (&scene);
  }
  if (zary_nardy_look_get_figure (&look, answer) == ZARY_NARDY_FIGURE_PROGRESS)
    zary_roll_grid_show_pips (self->grid, zary_nardy_answer_get_grid (answer));
  else
    zary_roll_grid_show_verdicts (self->grid, answer);
  return zary_roll_is_set (scene.roll) ? zary_board_describe_verdict (answer, &scene) : NULL;
}

static void zary_roll_part_show_answer (ZaryPositionPart *part, ZaryPositionModel *model,
                                        ZaryNardyAnswer *answer)
{
  ZaryRollPart *self = ZARY_ROLL_PART (part);
  g_autofree char *reason = NULL;

  if (answer == NULL || zary_page_model_is_concealed (ZARY_PAGE_MODEL (model)))
    zary_roll_grid_show_ticks (self->grid, 0);
  else
    reason = show_rolls (self, model, answer);
  zary_label_set_or_hide (self->reason, reason);
  gtk_widget_set_visible (self->reason_row, reason != NULL);
  gtk_widget_set_visible (self->why_button,
                          zary_nardy_tab_is_judged (zary_position_model_get_look (model).tab) &&
                              g_list_model_get_n_items (zary_position_model_get_plays (model)) > 1);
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
  gtk_widget_class_bind_template_child (widget_class, ZaryRollPart, why_button);
  gtk_widget_class_bind_template_child (widget_class, ZaryRollPart, reason_close);
  gtk_widget_class_bind_template_callback (widget_class, chosen_cb);
  gtk_widget_class_bind_template_callback (widget_class, dismissed_cb);
}

static void zary_roll_part_init (ZaryRollPart *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
