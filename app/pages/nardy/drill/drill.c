/* The drill is either asking, when cells are ticked or a number is typed, or showing how the
 * answer was marked, when a cell explains itself on the board. */
#include "app/pages/nardy/drill/drill.h"

#include <glib/gi18n-lib.h>

#include "core/nardy/drill/describe.h"
#include "core/nardy/words/describe.h"
#include "core/number/format.h"
#include "widgets/headline.h"
#include "widgets/helpers.h"
#include "widgets/input.h"
#include "widgets/messages.h"
#include "widgets/nardy/board-view.h"
#include "widgets/nardy/roll-grid.h"

#define ROLL_INDEX_KEY "zary-roll-index"

struct _ZaryDrill {
  AdwBin parent_instance;

  GtkDropDown *drill_kind, *drill_level;
  ZaryBoardView *drill_board;
  GtkLabel *drill_tally, *drill_trouble, *drill_note;
  ZaryHeadline *drill_headline;
  ZaryRollGrid *drill_grid;
  ZaryInput *drill_number;
  GtkListBox *drill_mistakes;
  GtkWidget *drill_go, *drill_skip, *drill_reset;

  ZaryDrillScore score;
  ZaryNardyAnswer *dealt;
  ZaryRolls ticked;
  gboolean is_marked;
  ZaryDrillMark mark;

  ZaryDrillTally *reset_tally; /* the one in the score that was last reset */
  ZaryDrillTally before_reset;
};

G_DEFINE_FINAL_TYPE (ZaryDrill, zary_drill, ADW_TYPE_BIN)

static gboolean asks_pips (const ZaryDrill *self)
{
  return self->score.card.kind == ZARY_DRILL_PIPS;
}

static void keep_score (ZaryDrill *self)
{
  g_autoptr (GError) error = NULL;
  gboolean saved = zary_drill_score_save (&self->score, &error);
  const ZaryDrillTally *tally = zary_drill_score_get_tally (&self->score);

  zary_label_take_or_hide (self->drill_tally, zary_drill_describe_tally (tally));
  gtk_widget_set_sensitive (self->drill_reset, tally->asked > 0);
  /* Translators: %s is a sentence that gives the cause. */
  zary_label_take_or_hide (
      self->drill_trouble,
      saved ? NULL : g_strdup_printf (_ ("The score cannot be kept. %s"), error->message));
}

/* @roll may be ZARY_NO_ROLL. */
static void show_board (ZaryDrill *self, ZaryRoll roll)
{
  ZaryNardyQuestion question = *zary_nardy_answer_get_question (self->dealt);
  question.roll = roll;
  ZaryBoardScene scene = zary_board_scene_of_question (&question, (ZaryBoardLook){ 0 });

  if (zary_roll_is_set (roll)) {
    g_autoptr (ZaryNardyAnswer) answer = zary_nardy_answer_new (&question, NULL, NULL, NULL);
    ZaryRolls successes = zary_grid_get_successes (zary_nardy_answer_get_grid (answer));
    zary_board_scene_add_play (&scene, answer,
                               successes & ZARY_ROLL_BIT (zary_roll_get_index (roll)) ? 0 : -1);
  }
  scene.hides_pips = asks_pips (self) && !self->is_marked;
  zary_board_view_set_scene (self->drill_board, &scene);
  zary_roll_grid_select (self->drill_grid, roll);
}

static void list_mistakes (ZaryDrill *self, ZaryRolls mistakes)
{
  GtkListBoxRow *row = NULL;

  while ((row = gtk_list_box_get_row_at_index (self->drill_mistakes, 0)) != NULL)
    gtk_list_box_remove (self->drill_mistakes, GTK_WIDGET (row));
  gtk_widget_set_visible (GTK_WIDGET (self->drill_mistakes), mistakes != 0);

  for (int index = 0; index < ZARY_N_ROLLS; index++) {
    if (!(mistakes & ZARY_ROLL_BIT (index)))
      continue;
    g_autofree char *text =
        zary_drill_describe_roll (&self->mark, self->dealt, zary_roll_at (index));
    GtkWidget *label = GTK_WIDGET (zary_label_new_wrapping (text, 20));
    g_object_set_data (G_OBJECT (label), ROLL_INDEX_KEY, GINT_TO_POINTER (index));
    gtk_list_box_append (self->drill_mistakes, label);
  }
}

/* What both states have: the board without a roll, the headline and the controls. */
static void show_state (ZaryDrill *self, const char *value, const char *detail)
{
  g_autofree char *task = zary_drill_describe_task (self->score.card.kind, self->dealt);

  zary_headline_set (self->drill_headline, task, value, detail);
  show_board (self, ZARY_NO_ROLL);
  zary_input_show_error (self->drill_number, NULL);
  gtk_button_set_label (GTK_BUTTON (self->drill_go),
                        self->is_marked ? _ ("Next position") : C_ ("drill", "Check"));
  gtk_widget_set_visible (self->drill_skip, !self->is_marked);
  gtk_widget_set_visible (GTK_WIDGET (self->drill_number), !self->is_marked);
  gtk_widget_set_visible (GTK_WIDGET (self->drill_grid), !asks_pips (self));
  keep_score (self);
}

static void deal (ZaryDrill *self)
{
  g_clear_object (&self->dealt);
  self->dealt = zary_drill_deal (self->score.card);
  self->ticked = 0;
  self->is_marked = FALSE;

  list_mistakes (self, 0);
  zary_label_set_or_hide (self->drill_note, NULL);
  zary_roll_grid_show_ticks (self->drill_grid, 0);
  zary_input_set_text (self->drill_number, "");
  g_object_set (self->drill_number, "title",
                asks_pips (self) ? _ ("Type the pip count")
                                 : _ ("Tick the rolls, or type how many of 36"),
                NULL);
  show_state (self, "?", zary_drill_describe_level (self->score.card));
}

static void show_marking (ZaryDrill *self)
{
  const ZaryPosition *position = &zary_nardy_answer_get_question (self->dealt)->position;
  ZaryRolls mistakes = self->mark.missed | self->mark.wrong;
  g_autofree char *result = zary_drill_describe_mark (&self->mark);
  g_autofree char *value = asks_pips (self) ? zary_format_int (self->mark.expected)
                                            : zary_nardy_describe_count (self->mark.expected);

  show_state (self, value, result);
  list_mistakes (self, mistakes);
  if (mistakes != 0) {
    zary_roll_grid_show_marking (self->drill_grid, self->ticked, self->dealt);
  } else {
    zary_roll_grid_show_verdicts (self->drill_grid, self->dealt);
    zary_label_take_or_hide (self->drill_note,
                             asks_pips (self)
                                 ? zary_drill_describe_pip_sum (position)
                                 : g_strdup (_ ("Choose a roll to see it on the board.")));
  }
}

static gboolean mark_answer (ZaryDrill *self, GError **error)
{
  if (self->ticked == 0)
    return zary_drill_mark_number (&self->mark, self->score.card.kind, self->dealt,
                                   zary_input_get_text (self->drill_number), error);
  self->mark = zary_drill_mark_ticks (self->dealt, self->ticked);
  return TRUE;
}

static void check (ZaryDrill *self)
{
  g_autoptr (GError) error = NULL;

  if (!mark_answer (self, &error)) {
    zary_input_show_error (self->drill_number, error);
    gtk_widget_grab_focus (GTK_WIDGET (self->drill_number));
    return;
  }
  self->is_marked = TRUE;
  zary_drill_score_record (&self->score, self->mark.is_right);
  gtk_widget_grab_focus (self->drill_go);
  show_marking (self);
}

static void go_cb (ZaryDrill *self)
{
  if (!self->is_marked) {
    check (self);
    return;
  }
  deal (self);
  gtk_widget_grab_focus (GTK_WIDGET (self->drill_number));
}

static void skip_cb (ZaryDrill *self)
{
  zary_drill_score_skip (&self->score);
  deal (self);
}

static void reset_undone_cb (ZaryDrill *self)
{
  *self->reset_tally = self->before_reset;
  keep_score (self);
}

/* A toast lies outside the drill, and reaches only the actions of the window. */
static void offer_undo (ZaryDrill *self)
{
  g_autoptr (GSimpleAction) undo = g_simple_action_new ("restore-score", NULL);

  g_signal_connect_object (undo, "activate", G_CALLBACK (reset_undone_cb), self, G_CONNECT_SWAPPED);
  g_action_map_add_action (G_ACTION_MAP (gtk_widget_get_root (GTK_WIDGET (self))), G_ACTION (undo));
  zary_show_toast (GTK_WIDGET (self), _ ("The score of this level is reset"), _ ("Undo"),
                   "win.restore-score");
}

static void reset_cb (ZaryDrill *self)
{
  self->reset_tally = zary_drill_score_get_tally (&self->score);
  self->before_reset = *self->reset_tally;
  *self->reset_tally = (ZaryDrillTally){ 0 };
  gtk_widget_grab_focus (self->drill_go);
  keep_score (self);
  offer_undo (self);
}

static void choice_changed_cb (ZaryDrill *self)
{
  self->score.card.kind = gtk_drop_down_get_selected (self->drill_kind);
  self->score.card.level = gtk_drop_down_get_selected (self->drill_level);
  deal (self);
}

/* The number follows the ticks, so there is only ever one answer. */
static void tick (ZaryDrill *self, int index)
{
  self->ticked ^= ZARY_ROLL_BIT (index);

  g_autofree char *count = zary_format_int (zary_rolls_count_cells (self->ticked));
  zary_roll_grid_show_ticks (self->drill_grid, self->ticked);
  zary_input_set_text (self->drill_number, self->ticked != 0 ? count : "");
  zary_input_show_error (self->drill_number, NULL);
}

static void number_edited_cb (ZaryDrill *self)
{
  self->ticked = 0;
  zary_roll_grid_show_ticks (self->drill_grid, 0);
  zary_input_show_error (self->drill_number, NULL);
}

static void roll_chosen_cb (ZaryDrill *self, int index)
{
  if (!self->is_marked) {
    tick (self, index);
    return;
  }
  gtk_list_box_unselect_all (self->drill_mistakes);
  show_board (self, zary_roll_at (index));
  zary_label_take_or_hide (
      self->drill_note, zary_drill_describe_roll (&self->mark, self->dealt, zary_roll_at (index)));
}

static void mistake_selected_cb (ZaryDrill *self, GtkListBoxRow *row)
{
  if (row == NULL)
    return;

  GObject *label = G_OBJECT (gtk_list_box_row_get_child (row));
  show_board (self, zary_roll_at (GPOINTER_TO_INT (g_object_get_data (label, ROLL_INDEX_KEY))));
  zary_label_set_or_hide (self->drill_note, NULL);
}

static void zary_drill_finalize (GObject *object)
{
  g_clear_object (&ZARY_DRILL (object)->dealt);
  G_OBJECT_CLASS (zary_drill_parent_class)->finalize (object);
}

static void zary_drill_class_init (ZaryDrillClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = zary_drill_finalize;
  g_type_ensure (ZARY_TYPE_BOARD_VIEW);
  g_type_ensure (ZARY_TYPE_ROLL_GRID);

  gtk_widget_class_set_template_from_resource (widget_class, ZARY_TEMPLATE ("drill"));
  gtk_widget_class_bind_template_child (widget_class, ZaryDrill, drill_kind);
  gtk_widget_class_bind_template_child (widget_class, ZaryDrill, drill_level);
  gtk_widget_class_bind_template_child (widget_class, ZaryDrill, drill_board);
  gtk_widget_class_bind_template_child (widget_class, ZaryDrill, drill_tally);
  gtk_widget_class_bind_template_child (widget_class, ZaryDrill, drill_trouble);
  gtk_widget_class_bind_template_child (widget_class, ZaryDrill, drill_note);
  gtk_widget_class_bind_template_child (widget_class, ZaryDrill, drill_headline);
  gtk_widget_class_bind_template_child (widget_class, ZaryDrill, drill_grid);
  gtk_widget_class_bind_template_child (widget_class, ZaryDrill, drill_number);
  gtk_widget_class_bind_template_child (widget_class, ZaryDrill, drill_mistakes);
  gtk_widget_class_bind_template_child (widget_class, ZaryDrill, drill_go);
  gtk_widget_class_bind_template_child (widget_class, ZaryDrill, drill_skip);
  gtk_widget_class_bind_template_child (widget_class, ZaryDrill, drill_reset);
  gtk_widget_class_bind_template_callback (widget_class, go_cb);
  gtk_widget_class_bind_template_callback (widget_class, skip_cb);
  gtk_widget_class_bind_template_callback (widget_class, reset_cb);
  gtk_widget_class_bind_template_callback (widget_class, number_edited_cb);
  gtk_widget_class_bind_template_callback (widget_class, roll_chosen_cb);
  gtk_widget_class_bind_template_callback (widget_class, mistake_selected_cb);
}

static void zary_drill_init (ZaryDrill *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->score = zary_drill_score_load ();
  gtk_drop_down_set_selected (self->drill_kind, self->score.card.kind);
  gtk_drop_down_set_selected (self->drill_level, self->score.card.level);
  deal (self);

  g_signal_connect_swapped (self->drill_kind, "notify::selected", G_CALLBACK (choice_changed_cb),
                            self);
  g_signal_connect_swapped (self->drill_level, "notify::selected", G_CALLBACK (choice_changed_cb),
                            self);
  g_signal_connect_swapped (zary_input_get_entry (self->drill_number), "activate",
                            G_CALLBACK (go_cb), self);
}
