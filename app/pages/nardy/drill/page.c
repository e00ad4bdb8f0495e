#include "app/pages/nardy/drill/page.h"

#include <glib/gi18n-lib.h>

#include "app/pages/nardy/drill/model.h"
#include "app/pages/nardy/hand-link.h"
#include "core/nardy/drill/describe.h"
#include "core/nardy/review/describe.h"
#include "core/nardy/words/describe.h"
#include "core/number/format.h"
#include "widgets/headline.h"
#include "widgets/helpers.h"
#include "widgets/input.h"
#include "widgets/nardy/board-view.h"
#include "widgets/nardy/count-table.h"
#include "widgets/nardy/roll-grid.h"

struct _ZaryDrillPage {
  ZaryPage parent_instance;

  ZaryDrillModel *model;

  GtkDropDown *drill_kind, *drill_level;
  ZaryBoardView *drill_board;
  GtkLabel *drill_tally, *drill_note;
  ZaryHeadline *drill_headline;
  ZaryRollGrid *drill_grid;
  GtkGrid *drill_counts;
  ZaryInput *drill_number;
  GtkListBox *drill_mistakes;
  GtkWidget *drill_go, *drill_skip, *drill_reset;

  ZaryRolls listed; /* in drill_mistakes */
};

G_DEFINE_FINAL_TYPE (ZaryDrillPage, zary_drill_page, ZARY_TYPE_PAGE)

static const ZaryDrillRound *get_round (ZaryDrillPage *self)
{
  return zary_drill_model_get_round (self->model);
}

static ZaryRoll get_listed_roll (ZaryDrillPage *self, GtkListBoxRow *row)
{
  ZaryRolls left = self->listed;

  for (int i = gtk_list_box_row_get_index (row); i > 0; i--)
    left &= left - 1;
  return zary_roll_at (g_bit_nth_lsf (left, -1));
}

static void show_mistakes (ZaryDrillPage *self, const ZaryDrillRound *round)
{
  ZaryRolls mistakes = round->mark.missed | round->mark.wrong;
  GtkListBoxRow *row = gtk_list_box_get_selected_row (self->drill_mistakes);

  if (row != NULL && (mistakes == 0 || zary_roll_get_index (get_listed_roll (self, row)) !=
                                           zary_roll_get_index (round->selected)))
    gtk_list_box_unselect_all (self->drill_mistakes);
  gtk_widget_set_visible (GTK_WIDGET (self->drill_mistakes), mistakes != 0);
  if (mistakes == self->listed)
    return;

  while ((row = gtk_list_box_get_row_at_index (self->drill_mistakes, 0)) != NULL)
    gtk_list_box_remove (self->drill_mistakes, GTK_WIDGET (row));
  for (self->listed = mistakes; mistakes != 0; mistakes &= mistakes - 1) {
    g_autofree char *text = zary_drill_describe_roll (&round->mark, round->dealt,
                                                      zary_roll_at (g_bit_nth_lsf (mistakes, -1)));
    gtk_list_box_append (self->drill_mistakes, GTK_WIDGET (zary_label_new_wrapping (text, 20)));
  }
}

static void show_grid (ZaryDrillPage *self, const ZaryDrillRound *round)
{
  gtk_widget_set_visible (GTK_WIDGET (self->drill_grid), round->card.kind < ZARY_DRILL_PIPS);
  if (!round->is_marked)
    zary_roll_grid_show_ticks (self->drill_grid, round->ticked);
  else if (self->listed != 0)
    zary_roll_grid_show_marking (self->drill_grid, round->ticked, round->dealt);
  else
    zary_roll_grid_show_verdicts (self->drill_grid, round->dealt);
  zary_roll_grid_select (self->drill_grid, round->selected);
}

static void show_counts (ZaryDrillPage *self)
{
  ZaryContrast contrast;
  gboolean differs = zary_drill_model_get_contrast (self->model, &contrast);

  gtk_widget_set_visible (GTK_WIDGET (self->drill_counts), differs);
  if (differs)
    zary_count_table_fill (self->drill_counts, &contrast, C_ ("play", "Yours"));
}

/* NULL for none. */
static char *write_note (ZaryDrillPage *self, const ZaryDrillRound *round)
{
  ZaryHand *hand = zary_drill_model_get_hand (self->model);

  if (zary_hand_get_draft (hand) != NULL)
    return zary_hand_describe (hand);
  if (round->is_marked && zary_drill_kind_asks_play (round->card.kind))
    return zary_review_describe_best (&round->turn, &round->review);
  if (!round->is_marked || gtk_list_box_get_selected_row (self->drill_mistakes) != NULL)
    return NULL;
  if (round->card.kind == ZARY_DRILL_PIPS)
    return zary_nardy_describe_pip_sum (&zary_nardy_answer_get_question (round->dealt)->position,
                                        ZARY_SIDE_ME);
  if (zary_roll_is_set (round->selected))
    return zary_drill_describe_roll (&round->mark, round->dealt, round->selected);
  return self->listed == 0 ? g_strdup (_ ("Choose a roll to see it on the board.")) : NULL;
}

static char *write_solution (const ZaryDrillRound *round)
{
  if (zary_drill_kind_asks_play (round->card.kind))
    return zary_nardy_describe_route (&round->review.best, NULL);
  if (round->card.kind == ZARY_DRILL_PIPS)
    return zary_format_int (round->mark.expected);
  return zary_nardy_describe_count (round->mark.expected);
}

static void show_headline (ZaryDrillPage *self, const ZaryDrillRound *round)
{
  g_autofree char *task = zary_drill_describe_task (round->card.kind, round->dealt);
  g_autofree char *value = round->is_marked ? write_solution (round) : g_strdup ("?");
  g_autofree char *detail = NULL;

  if (round->is_marked)
    detail = zary_drill_describe_mark (round->card.kind, &round->mark);
  else if (round->card.kind == ZARY_DRILL_MISTAKES)
    detail = zary_drill_describe_mistakes_left (zary_drill_model_count_mistakes (self->model));
  else
    detail = g_strdup (zary_drill_describe_level (round->card));
  zary_headline_set (self->drill_headline, task, value, detail);
}

static const char *get_prompt (ZaryDrillKind kind)
{
  if (zary_drill_kind_asks_play (kind))
    return _ ("Make the play on the board, or type it");
  return kind == ZARY_DRILL_PIPS ? _ ("Type the pip count")
                                 : _ ("Tick the rolls, or type how many of 36");
}

static void show_controls (ZaryDrillPage *self, const ZaryDrillRound *round)
{
  const ZaryDrillTally *tally = zary_drill_model_get_tally (self->model);

  gtk_drop_down_set_selected (self->drill_kind, round->card.kind);
  gtk_drop_down_set_selected (self->drill_level, round->card.level);
  gtk_widget_set_visible (GTK_WIDGET (self->drill_level), round->card.kind != ZARY_DRILL_MISTAKES);
  zary_label_take_or_hide (self->drill_tally, zary_drill_describe_tally (tally));
  gtk_widget_set_sensitive (self->drill_reset, tally->asked > 0);

  g_object_set (self->drill_number, "title", get_prompt (round->card.kind), NULL);
  zary_input_set_text (self->drill_number, round->typed);
  zary_input_show_error (self->drill_number, round->refusal);
  gtk_widget_set_visible (GTK_WIDGET (self->drill_number), !round->is_marked);
  gtk_widget_set_visible (self->drill_skip, !round->is_marked);
  gtk_button_set_label (GTK_BUTTON (self->drill_go),
                        round->is_marked ? _ ("Next position") : C_ ("drill", "Check"));
}

static void zary_drill_page_show_question (ZaryPage *page)
{
  ZaryDrillPage *self = ZARY_DRILL_PAGE (page);
  const ZaryDrillRound *round = get_round (self);
  ZaryBoardScene scene = zary_drill_model_get_scene (self->model);
  gboolean is_moving = zary_hand_get_draft (zary_drill_model_get_hand (self->model)) != NULL;

  /* Before the board and the entry drop the focus, so that Enter goes on. */
  if (round->is_marked && gtk_widget_get_visible (GTK_WIDGET (self->drill_number)))
    gtk_widget_grab_focus (self->drill_go);
  zary_board_view_set_mode (self->drill_board,
                            is_moving ? ZARY_BOARD_MODE_MOVE : ZARY_BOARD_MODE_LOOK);
  zary_board_view_set_scene (self->drill_board, &scene);
  show_headline (self, round);
  show_controls (self, round);
  show_mistakes (self, round);
  show_grid (self, round);
  show_counts (self);
  zary_label_take_or_hide (self->drill_note, write_note (self, round));
}

/* The focus moves so that a round is: type, Enter, Enter. */
static void go_cb (ZaryDrillPage *self)
{
  zary_drill_model_go_on (self->model);
  if (!get_round (self)->is_marked)
    gtk_widget_grab_focus (GTK_WIDGET (self->drill_number));
}

static void skip_cb (ZaryDrillPage *self)
{
  zary_drill_model_skip (self->model);
}

static void reset_cb (ZaryDrillPage *self)
{
  gtk_widget_grab_focus (self->drill_go);
  zary_drill_model_reset (self->model);
}

static void open_cb (ZaryDrillPage *self)
{
  g_autoptr (ZaryFields) question = zary_fields_new ();
  g_autoptr (ZaryFields) view = zary_fields_new ();

  zary_page_model_save (ZARY_PAGE_MODEL (self->model), question, view);
  zary_page_send_question (ZARY_PAGE (self), "nardy", question, view);
}

/* The user's choice leads on to the answer; the lists also follow the model. */
static void choose (ZaryDrillPage *self, ZaryDrillKind kind, ZaryDrillLevel level)
{
  if (zary_drill_model_choose (self->model, kind, level))
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void kind_chosen_cb (ZaryDrillPage *self)
{
  choose (self, gtk_drop_down_get_selected (self->drill_kind), get_round (self)->card.level);
}

static void level_chosen_cb (ZaryDrillPage *self)
{
  choose (self, get_round (self)->card.kind, gtk_drop_down_get_selected (self->drill_level));
}

static void number_edited_cb (ZaryDrillPage *self)
{
  zary_drill_model_type (self->model, zary_input_get_text (self->drill_number));
}

static void roll_chosen_cb (ZaryDrillPage *self, int index)
{
  zary_drill_model_touch_roll (self->model, zary_roll_at (index));
}

static void mistake_selected_cb (ZaryDrillPage *self, GtkListBoxRow *row)
{
  if (row != NULL)
    zary_drill_model_touch_roll (self->model, get_listed_roll (self, row));
}

static gboolean zary_drill_page_grab_focus (GtkWidget *widget)
{
  ZaryDrillPage *self = ZARY_DRILL_PAGE (widget);

  return gtk_widget_grab_focus (get_round (self)->is_marked ? self->drill_go
                                                            : GTK_WIDGET (self->drill_number));
}

static void zary_drill_page_class_init (ZaryDrillPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ZARY_PAGE_CLASS (klass)->show_question = zary_drill_page_show_question;
  g_type_ensure (ZARY_TYPE_BOARD_VIEW);
  g_type_ensure (ZARY_TYPE_ROLL_GRID);

  widget_class->grab_focus = zary_drill_page_grab_focus;
  gtk_widget_class_set_template_from_resource (widget_class, ZARY_TEMPLATE ("drill-page"));
  gtk_widget_class_bind_template_child (widget_class, ZaryDrillPage, drill_kind);
  gtk_widget_class_bind_template_child (widget_class, ZaryDrillPage, drill_level);
  gtk_widget_class_bind_template_child (widget_class, ZaryDrillPage, drill_board);
  gtk_widget_class_bind_template_child (widget_class, ZaryDrillPage, drill_tally);
  gtk_widget_class_bind_template_child (widget_class, ZaryDrillPage, drill_note);
  gtk_widget_class_bind_template_child (widget_class, ZaryDrillPage, drill_headline);
  gtk_widget_class_bind_template_child (widget_class, ZaryDrillPage, drill_grid);
  gtk_widget_class_bind_template_child (widget_class, ZaryDrillPage, drill_counts);
  gtk_widget_class_bind_template_child (widget_class, ZaryDrillPage, drill_number);
  gtk_widget_class_bind_template_child (widget_class, ZaryDrillPage, drill_mistakes);
  gtk_widget_class_bind_template_child (widget_class, ZaryDrillPage, drill_go);
  gtk_widget_class_bind_template_child (widget_class, ZaryDrillPage, drill_skip);
  gtk_widget_class_bind_template_child (widget_class, ZaryDrillPage, drill_reset);
  gtk_widget_class_bind_template_callback (widget_class, go_cb);
  gtk_widget_class_bind_template_callback (widget_class, skip_cb);
  gtk_widget_class_bind_template_callback (widget_class, reset_cb);
  gtk_widget_class_bind_template_callback (widget_class, open_cb);
  gtk_widget_class_bind_template_callback (widget_class, level_chosen_cb);
  gtk_widget_class_bind_template_callback (widget_class, number_edited_cb);
  gtk_widget_class_bind_template_callback (widget_class, roll_chosen_cb);
  gtk_widget_class_bind_template_callback (widget_class, mistake_selected_cb);
}

static void list_kinds (ZaryDrillPage *self)
{
  g_autoptr (GListModel) names = G_LIST_MODEL (gtk_string_list_new (NULL));

  for (ZaryDrillKind kind = 0; kind < ZARY_N_DRILL_KINDS; kind++)
    gtk_string_list_append (GTK_STRING_LIST (names), zary_drill_describe_kind (kind));
  gtk_drop_down_set_model (self->drill_kind, names);
  g_signal_connect_swapped (self->drill_kind, "notify::selected", G_CALLBACK (kind_chosen_cb),
                            self);
}

static void zary_drill_page_init (ZaryDrillPage *self)
{
  self->model = zary_page_take_model (ZARY_PAGE (self), g_object_new (ZARY_TYPE_DRILL_MODEL, NULL));
  gtk_widget_init_template (GTK_WIDGET (self));
  list_kinds (self);
  zary_hand_link (zary_drill_model_get_hand (self->model), self->drill_board);
  g_signal_connect_swapped (zary_input_get_entry (self->drill_number), "activate",
                            G_CALLBACK (go_cb), self);
}
