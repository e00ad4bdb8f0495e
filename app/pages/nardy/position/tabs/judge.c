#include "app/pages/nardy/position/tabs/judge.h"

#include <glib/gi18n-lib.h>

#include "core/nardy/judge/describe.h"
#include "core/number/format.h"
#include "widgets/helpers.h"

struct _ZaryJudgeTab {
  ZaryPositionPart parent_instance;

  GtkWidget *judge_tools;
  GtkButton *rollout_button;
  GtkProgressBar *rollout_progress;
  GtkWidget *wins_switch;
  GtkLabel *method_note;
};

G_DEFINE_FINAL_TYPE (ZaryJudgeTab, zary_judge_tab, ZARY_TYPE_POSITION_PART)

static char *describe_rollout (int games)
{
  g_autofree char *number = zary_format_int (games);

  return g_strdup_printf (ngettext ("Roll out %s game", "Roll out %s games", games), number);
}

static void show_rollout (ZaryJudgeTab *self, const ZaryJudging *judging)
{
  double done = zary_judging_get_progress (judging);
  int games = zary_judging_get_next_games (judging);
  g_autofree char *offer = describe_rollout (games);

  gtk_button_set_label (self->rollout_button, done >= 0 ? C_ ("a rollout", "Stop") : offer);
  gtk_widget_set_visible (GTK_WIDGET (self->rollout_button), done >= 0 || games > 0);
  gtk_progress_bar_set_fraction (self->rollout_progress, MAX (done, 0));
  gtk_widget_set_visible (GTK_WIDGET (self->rollout_progress), done >= 0);
  gtk_widget_set_visible (self->wins_switch, done < 0);
}

static void zary_judge_tab_show_answer (ZaryPositionPart *part, ZaryPositionModel *model,
                                        ZaryNardyAnswer *answer)
{
  ZaryJudgeTab *self = ZARY_JUDGE_TAB (part);
  const ZaryJudgement *judgement = zary_nardy_answer_get_judgement (answer);
  ZaryNardyLook look = zary_position_model_get_look (model);
  const ZaryRankedPlay *ranked =
      zary_nardy_answer_get_ranked (answer, zary_nardy_look_get_play (&look, answer));
  gboolean is_shown = !zary_position_is_over (&zary_nardy_answer_get_question (answer)->position) &&
                      !zary_page_model_is_concealed (ZARY_PAGE_MODEL (model));
  g_autofree char *method =
      judgement != NULL && is_shown
          ? zary_judge_describe_method (ranked != NULL ? &ranked->estimate : &judgement->outlook)
          : NULL;

  gtk_widget_set_visible (self->judge_tools, is_shown);
  show_rollout (self, zary_position_model_get_judging (model));
  zary_label_take_or_hide (self->method_note,
                           g_strjoin (" ", method, zary_judge_describe_limits (), NULL));
}

static void rollout_cb (ZaryJudgeTab *self)
{
  ZaryJudging *judging = zary_position_model_get_judging (zary_position_part_get_model (self));

  if (zary_judging_get_progress (judging) >= 0)
    zary_judging_stop (judging);
  else
    zary_judging_roll_out (judging);
}

static void zary_judge_tab_class_init (ZaryJudgeTabClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ZARY_POSITION_PART_CLASS (klass)->show_answer = zary_judge_tab_show_answer;
  gtk_widget_class_set_template_from_resource (widget_class, ZARY_TEMPLATE ("nardy-judge-tab"));
  gtk_widget_class_bind_template_child (widget_class, ZaryJudgeTab, judge_tools);
  gtk_widget_class_bind_template_child (widget_class, ZaryJudgeTab, rollout_button);
  gtk_widget_class_bind_template_child (widget_class, ZaryJudgeTab, rollout_progress);
  gtk_widget_class_bind_template_child (widget_class, ZaryJudgeTab, wins_switch);
  gtk_widget_class_bind_template_child (widget_class, ZaryJudgeTab, method_note);
  gtk_widget_class_bind_template_callback (widget_class, rollout_cb);
}

static void zary_judge_tab_init (ZaryJudgeTab *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
