#include "app/pages/nardy/position/tabs/plays.h"

#include "core/nardy/words/describe.h"
#include "widgets/helpers.h"

struct _ZaryPlaysTab {
  ZaryPositionPart parent_instance;

  GtkLabel *counting;
  GtkLabel *footnote;
};

G_DEFINE_FINAL_TYPE (ZaryPlaysTab, zary_plays_tab, ZARY_TYPE_POSITION_PART)

static void zary_plays_tab_show_answer (ZaryPositionPart *part, ZaryPositionModel *model,
                                        ZaryNardyAnswer *answer)
{
  ZaryPlaysTab *self = ZARY_PLAYS_TAB (part);
  const ZaryNardyQuestion *question = zary_nardy_answer_get_question (answer);
  ZaryNardyLook look = zary_position_model_get_look (model);
  /* It is about all the rolls, so it leaves its room to the plays of one. */
  g_autofree char *progress =
      zary_roll_is_set (look.roll) || look.focus == ZARY_NARDY_FIGURE_PROGRESS
          ? g_strdup ("")
          : zary_nardy_describe_progress (zary_nardy_answer_get_progress (answer));
  /* For a block, it is a warning under the headline. */
  g_autofree char *block_note = question->goal.kind == ZARY_GOAL_BLOCK
                                    ? NULL
                                    : zary_nardy_describe_block_note (&question->position);
  gboolean hides_board = zary_position_model_hides_board (model);
  ZaryRolls successes = zary_grid_get_successes (zary_nardy_answer_get_grid (answer));

  zary_label_take_or_hide (self->counting,
                           hides_board ? zary_nardy_describe_counting (successes) : NULL);
  zary_label_take_or_hide (
      self->footnote, hides_board ? NULL : g_strchug (g_strjoin (" ", progress, block_note, NULL)));
}

static void zary_plays_tab_class_init (ZaryPlaysTabClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ZARY_POSITION_PART_CLASS (klass)->show_answer = zary_plays_tab_show_answer;
  gtk_widget_class_set_template_from_resource (widget_class, ZARY_TEMPLATE ("nardy-plays-tab"));
  gtk_widget_class_bind_template_child (widget_class, ZaryPlaysTab, counting);
  gtk_widget_class_bind_template_child (widget_class, ZaryPlaysTab, footnote);
}

static void zary_plays_tab_init (ZaryPlaysTab *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
