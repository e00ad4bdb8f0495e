#include "app/pages/nardy/position/parts/play-list.h"

#include <glib/gi18n-lib.h>

#include "app/pages/nardy/position/play-item.h"
#include "core/nardy/judge/describe.h"
#include "core/nardy/words/describe.h"
#include "widgets/helpers.h"

/* However small the window, the list keeps this many rows. */
#define LEAST_ROWS 3
#define ROW_HEIGHT 23

struct _ZaryPlayList {
  ZaryPositionPart parent_instance;

  GtkLabel *hint;
  GtkWidget *play_tools;
  GtkWidget *step_buttons;
  GtkLabel *play_count;
  GtkLabel *step_label;
  GtkWidget *play_order;
  GtkWidget *apply_button;
  GtkWidget *play_scroller;
  GtkWidget *play_view;
  GtkSingleSelection *selection;
};

G_DEFINE_FINAL_TYPE (ZaryPlayList, zary_play_list, ZARY_TYPE_POSITION_PART)

static char *describe_preview (const ZaryBoardScene *scene)
{
  if (scene->steps_made > 0)
    return zary_nardy_describe_step (&scene->route.steps[scene->steps_made - 1]);
  return zary_nardy_describe_gain (&scene->route, scene->roll);
}

static void show_tools (ZaryPlayList *self, ZaryPositionModel *model, gboolean has_play, int count)
{
  ZaryBoardScene scene = zary_position_model_get_scene (model);
  g_autofree char *heading = zary_nardy_describe_play_count (count);

  gtk_label_set_text (self->play_count, heading);
  zary_label_take_or_hide (self->step_label, has_play ? describe_preview (&scene) : NULL);
  gtk_widget_set_visible (self->step_buttons, count > 0);
  gtk_widget_set_sensitive (self->step_buttons, has_play);
  gtk_widget_set_visible (self->play_order, scene.shows_shots && count > 1);
  gtk_widget_set_sensitive (self->apply_button, zary_position_model_can_apply (model));
  gtk_button_set_label (GTK_BUTTON (self->apply_button),
                        count == 0 ? C_ ("the turn", "Pass") : C_ ("a play", "Apply"));
}

/* A lesson has set the board up already. */
static const char *get_hint (ZaryPositionModel *model)
{
  if (zary_position_model_get_look (model).tab != ZARY_NARDY_TAB_PLAYS ||
      zary_page_model_get_lesson (ZARY_PAGE_MODEL (model)) != NULL)
    return _ ("Choose a roll to see its plays.");
  return _ ("Choose a roll to see its plays. To set up the board, drag checkers, or click a point "
            "as high as its stack should be; past the fifth checker, a click adds one. The right "
            "button places the other colour.");
}

static void select_row (ZaryPlayList *self, guint row)
{
  if (row == gtk_single_selection_get_selected (self->selection))
    return;
  gtk_single_selection_set_selected (self->selection, row);
  if (row != GTK_INVALID_LIST_POSITION)
    zary_list_view_reveal (self->play_view, row);
}

static void zary_play_list_show_answer (ZaryPositionPart *part, ZaryPositionModel *model,
                                        ZaryNardyAnswer *answer)
{
  ZaryPlayList *self = ZARY_PLAY_LIST (part);
  ZaryNardyLook look = zary_position_model_get_look (model);
  GListModel *plays = zary_position_model_get_plays (model);
  int count = (int) g_list_model_get_n_items (plays);
  gboolean has_roll = answer != NULL && zary_roll_is_set (look.roll);
  gboolean lists = has_roll && !zary_page_model_is_concealed (ZARY_PAGE_MODEL (model));

  gtk_widget_set_visible (GTK_WIDGET (self), !zary_position_model_hides_board (model));
  zary_label_set_or_hide (
      self->hint, has_roll || zary_position_model_is_ticking (model) ? NULL : get_hint (model));
  gtk_widget_set_visible (self->play_tools, lists);
  gtk_widget_set_visible (self->play_scroller, lists && count > 0);
  if (!lists)
    return;

  int play = zary_nardy_look_get_play (&look, answer);

  show_tools (self, model, play >= 0, count);
  gtk_single_selection_set_model (self->selection, plays);
  select_row (self, zary_play_items_find (plays, play));
  /* A scrollbar has a least height of its own, which would leave a short list half empty. */
  g_object_set (self->play_scroller, "vscrollbar-policy",
                count > LEAST_ROWS ? GTK_POLICY_AUTOMATIC : GTK_POLICY_NEVER, NULL);
  gtk_scrolled_window_set_min_content_height (GTK_SCROLLED_WINDOW (self->play_scroller),
                                              MIN (count, LEAST_ROWS) * ROW_HEIGHT);
}

static void selected_cb (ZaryPlayList *self)
{
  const ZaryPlayItem *item = gtk_single_selection_get_selected_item (self->selection);

  if (item != NULL)
    zary_position_model_choose_play (zary_position_part_get_model (self), item->index);
}

static void apply_cb (ZaryPlayList *self)
{
  /* The list goes with the roll, and the grid is where the next one is chosen. */
  gtk_widget_grab_focus (
      gtk_widget_get_first_child (gtk_widget_get_prev_sibling (GTK_WIDGET (self))));
  zary_position_model_apply (zary_position_part_get_model (self));
}

/* What the tab is about: the shots, or the loss. */
static char *describe_figure (const ZaryPlayItem *item, ZaryPlayOrder order)
{
  const GArray *shots = zary_nardy_answer_get_play_shots (item->answer);
  const ZaryRankedPlay *ranked = zary_nardy_answer_get_ranked (item->answer, item->index);

  if (shots != NULL)
    return zary_nardy_describe_shots (g_array_index (shots, int, item->index));
  return ranked != NULL && order == ZARY_PLAY_ORDER_BEST_FIRST
             ? zary_judge_describe_loss (ranked->loss)
             : NULL;
}

static void show_grade (GtkWidget *label, const ZaryRankedPlay *ranked)
{
  static const char *const styles[] = { [ZARY_GRADE_BEST] = "success",
                                        [ZARY_GRADE_CLOSE] = "dim-label",
                                        [ZARY_GRADE_MISTAKE] = "warning",
                                        [ZARY_GRADE_BLUNDER] = "error" };
  ZaryGrade grade = zary_grade_of (ranked != NULL ? ranked->loss : 0);

  zary_label_set_or_hide (GTK_LABEL (label),
                          ranked != NULL ? zary_judge_describe_grade (grade) : NULL);
  gtk_widget_set_css_classes (label, (const char *[]){ "caption", styles[grade], NULL });
}

static void show_row (ZaryPositionModel *model, GtkListItem *row)
{
  const ZaryPlayItem *item = gtk_list_item_get_item (row);

  if (item == NULL)
    return;

  const ZaryGoalPlay *play =
      &g_array_index (zary_nardy_answer_get_plays (item->answer), ZaryGoalPlay, item->index);
  GtkWidget *tick = gtk_widget_get_first_child (gtk_list_item_get_child (row));
  GtkWidget *notation = gtk_widget_get_next_sibling (tick);
  GtkWidget *grade = gtk_widget_get_next_sibling (notation);
  ZaryPlayOrder order = zary_position_model_get_order (model);
  const ZaryGoal *goal = &zary_nardy_answer_get_question (item->answer)->goal;
  g_autofree char *text =
      zary_nardy_describe_route (&play->route, order == ZARY_PLAY_ORDER_GOAL_FIRST ? goal : NULL);

  /* In another order the goal is out of sight, and its tick would be taken for the best play's. */
  gtk_widget_set_visible (tick, order == ZARY_PLAY_ORDER_GOAL_FIRST);
  gtk_widget_set_opacity (tick, play->meets_goal ? 1 : 0);
  zary_widget_set_accessible_label (tick, play->meets_goal ? _ ("Meets the goal")
                                                           : _ ("Does not meet the goal"));
  zary_label_set (GTK_LABEL (notation), text);
  show_grade (grade, zary_nardy_answer_get_ranked (item->answer, item->index));
  zary_label_take_or_hide (GTK_LABEL (gtk_widget_get_next_sibling (grade)),
                           describe_figure (item, order));
}

static void bind_row_cb (ZaryPlayList *self, GtkListItem *row)
{
  show_row (zary_position_part_get_model (self), row);
}

static void setup_row_cb (ZaryPlayList *self, GtkListItem *row)
{
  GtkBox *box = g_object_new (GTK_TYPE_BOX, "spacing", 6, NULL);
  GtkWidget *tick = gtk_image_new_from_icon_name ("object-select-symbolic");
  GtkLabel *notation = zary_label_new_wrapping (NULL, 10);
  GtkWidget *figure = gtk_label_new (NULL);

  /* The list finds its height at this width, and would keep room for a second line. */
  gtk_label_set_max_width_chars (notation, -1);
  gtk_widget_add_css_class (tick, "accent");
  gtk_widget_set_css_classes (figure, (const char *[]){ "dim-label", "caption", "numeric", NULL });
  gtk_box_append (box, tick);
  gtk_box_append (box, GTK_WIDGET (notation));
  gtk_box_append (box, gtk_label_new (NULL));
  gtk_box_append (box, figure);
  gtk_list_item_set_child (row, GTK_WIDGET (box));
  /* An item that stays in the list is not bound again. */
  g_signal_connect_object (zary_position_part_get_model (self), "changed", G_CALLBACK (show_row),
                           row, 0);
  g_signal_connect_object (zary_position_part_get_model (self), "answered", G_CALLBACK (show_row),
                           row, 0);
}

/* Left to itself, Tab would visit each of a thousand rows. */
static gboolean zary_play_list_focus (GtkWidget *widget, GtkDirectionType direction)
{
  ZaryPlayList *self = ZARY_PLAY_LIST (widget);
  gboolean in_rows = gtk_widget_get_focus_child (widget) == self->play_scroller;

  if (in_rows && direction == GTK_DIR_TAB_FORWARD)
    return FALSE;
  if (in_rows && direction == GTK_DIR_TAB_BACKWARD)
    return gtk_widget_grab_focus (self->apply_button);
  return GTK_WIDGET_CLASS (zary_play_list_parent_class)->focus (widget, direction);
}

static void zary_play_list_class_init (ZaryPlayListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ZARY_POSITION_PART_CLASS (klass)->show_answer = zary_play_list_show_answer;
  widget_class->focus = zary_play_list_focus;
  gtk_widget_class_set_template_from_resource (widget_class, ZARY_TEMPLATE ("nardy-play-list"));
  gtk_widget_class_bind_template_child (widget_class, ZaryPlayList, hint);
  gtk_widget_class_bind_template_child (widget_class, ZaryPlayList, play_tools);
  gtk_widget_class_bind_template_child (widget_class, ZaryPlayList, step_buttons);
  gtk_widget_class_bind_template_child (widget_class, ZaryPlayList, play_count);
  gtk_widget_class_bind_template_child (widget_class, ZaryPlayList, step_label);
  gtk_widget_class_bind_template_child (widget_class, ZaryPlayList, play_order);
  gtk_widget_class_bind_template_child (widget_class, ZaryPlayList, apply_button);
  gtk_widget_class_bind_template_child (widget_class, ZaryPlayList, play_scroller);
  gtk_widget_class_bind_template_child (widget_class, ZaryPlayList, play_view);
  gtk_widget_class_bind_template_child (widget_class, ZaryPlayList, selection);
  gtk_widget_class_bind_template_callback (widget_class, selected_cb);
  gtk_widget_class_bind_template_callback (widget_class, apply_cb);
  gtk_widget_class_bind_template_callback (widget_class, setup_row_cb);
  gtk_widget_class_bind_template_callback (widget_class, bind_row_cb);
}

static void zary_play_list_init (ZaryPlayList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
