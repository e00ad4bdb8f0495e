#include "app/pages/nardy/position/model.h"

#include <glib/gi18n-lib.h>

#include "app/pages/nardy/position/play-item.h"
#include "app/pages/nardy/position/setup.h"
#include "app/pages/nardy/position/tables.h"
#include "core/base/encoding.h"
#include "core/base/str.h"
#include "core/nardy/board/edit.h"
#include "core/nardy/formats/clipboard.h"
#include "core/nardy/topic.h"
#include "widgets/paint/nardy/board-views.h"
#include "widgets/paint/nardy/judge-views.h"
#include "widgets/paint/nardy/race-view.h"

#define EXAMPLE "short me=18,8x2,6x4,5x3,4x3,3x2 opp=22x2,21x2,20x3,19x3,15x2,14x2,11"
#define DEFAULT_TRIES "3"

struct _ZaryPositionModel {
  ZaryPageModel parent_instance;

  ZaryGameTables tables;
  char *tries;

  ZaryNardyLook look; /* but who is on roll is the board's to say, and the focus the scenario's */
  ZaryPosition compared; /* where the play leads that is set against the best */
  ZaryPlayOrder order;
  ZaryPositionTools tools;
  GListStore *plays;
  ZaryJudging *judging;
  guint first_judging; /* an idle source; the first frame does not wait for the judge */
};

G_DEFINE_FINAL_TYPE (ZaryPositionModel, zary_position_model, ZARY_TYPE_PAGE_MODEL)

static ZaryGameTable *get_table (ZaryPositionModel *self)
{
  return &self->tables.of[self->tables.shown];
}

ZaryNardyQuestion zary_position_model_get_question (ZaryPositionModel *self)
{
  ZaryNardyQuestion question = zary_game_tables_ask (&self->tables);
  ZaryNardyTab tab = self->look.tab;

  question.roll = tab == ZARY_NARDY_TAB_RACE ? ZARY_NO_ROLL : self->look.roll;
  question.shots = tab == ZARY_NARDY_TAB_SHOTS;
  question.race = tab == ZARY_NARDY_TAB_RACE &&
                  zary_position_model_get_look (self).focus != ZARY_NARDY_FIGURE_PIPS &&
                  zary_race_check (&question.position, NULL);
  question.judge = zary_nardy_tab_is_judged (tab);
  question.judged = zary_nardy_question_for_judge (&question);
  question.judged.with_rolls = question.judge;
  question.judged.scoring = question.judge ? self->look.scoring : ZARY_SCORING_POINTS;
  if (tab == ZARY_NARDY_TAB_WHY)
    question.judged.named = (ZaryNamedPlays){ 1, { self->compared } };
  return question;
}

ZaryNardyLook zary_position_model_get_look (ZaryPositionModel *self)
{
  ZaryNardyLook look = self->look;

  look.board.on_roll = get_table (self)->board.on_roll;
  look.focus = zary_nardy_figure_from_member (zary_page_model_get_focus (ZARY_PAGE_MODEL (self)));
  /* A comparison would give the best play away. */
  if (look.tab == ZARY_NARDY_TAB_WHY && zary_page_model_is_concealed (ZARY_PAGE_MODEL (self)))
    look.tab = ZARY_NARDY_TAB_JUDGE;
  return look;
}

ZaryNardyAnswer *zary_position_model_get_answer (ZaryPositionModel *self)
{
  return ZARY_NARDY_ANSWER (zary_page_model_get_answer (ZARY_PAGE_MODEL (self)));
}

ZaryBoardScene zary_position_model_get_scene (ZaryPositionModel *self)
{
  ZaryNardyQuestion question = zary_position_model_get_question (self);
  ZaryNardyLook look = zary_position_model_get_look (self);

  return zary_nardy_look_get_scene (&look, &question, zary_position_model_get_answer (self),
                                    zary_page_model_is_concealed (ZARY_PAGE_MODEL (self)));
}

const ZaryPositionTools *zary_position_model_get_tools (ZaryPositionModel *self)
{
  return &self->tools;
}

const char *zary_position_model_get_tries (ZaryPositionModel *self)
{
  return self->tries;
}

ZaryJudging *zary_position_model_get_judging (ZaryPositionModel *self)
{
  return self->judging;
}

GListModel *zary_position_model_get_plays (ZaryPositionModel *self)
{
  return G_LIST_MODEL (self->plays);
}

ZaryPlayOrder zary_position_model_get_order (ZaryPositionModel *self)
{
  if (zary_nardy_tab_is_judged (self->look.tab))
    return ZARY_PLAY_ORDER_BEST_FIRST;
  return self->look.tab == ZARY_NARDY_TAB_SHOTS ? self->order : ZARY_PLAY_ORDER_GOAL_FIRST;
}

gboolean zary_position_model_is_ticking (ZaryPositionModel *self)
{
  return get_table (self)->goal.kind == ZARY_GOAL_ROLLS &&
         zary_nardy_tab_has_goal (self->look.tab) &&
         !zary_page_model_is_concealed (ZARY_PAGE_MODEL (self));
}

gboolean zary_position_model_hides_board (ZaryPositionModel *self)
{
  return zary_nardy_look_hides_board (&self->look, &get_table (self)->goal);
}

/* After a change that leaves the chosen play without meaning. */
static void forget_play (ZaryPositionModel *self)
{
  self->look.play = ZARY_PLAY_SUGGESTED;
  self->look.steps = ZARY_STEPS_USUAL;
  if (self->look.tab == ZARY_NARDY_TAB_WHY)
    self->look.tab = ZARY_NARDY_TAB_JUDGE;
}

static void note_edit (ZaryPositionModel *self)
{
  forget_play (self);
  zary_page_model_note_edit (ZARY_PAGE_MODEL (self), NULL);
}

static void note_view (ZaryPositionModel *self)
{
  zary_page_model_note_view (ZARY_PAGE_MODEL (self));
}

/* The tools */

static void set_tools (ZaryPositionModel *self, gboolean picking, const GError *notice)
{
  g_clear_error (&self->tools.notice);
  self->tools.notice = notice != NULL ? g_error_copy (notice) : NULL;
  self->tools.picking = picking;
  g_signal_emit_by_name (self, "tools-changed");
}

void zary_position_model_set_picking (ZaryPositionModel *self, gboolean picking)
{
  set_tools (self, picking, NULL);
}

void zary_position_model_set_notice (ZaryPositionModel *self, const GError *notice)
{
  set_tools (self, FALSE, notice);
}

void zary_position_model_set_placing (ZaryPositionModel *self, ZaryPlayer placing)
{
  self->tools.placing = placing;
  set_tools (self, FALSE, NULL);
}

/* The board */

static void show_variant (ZaryPositionModel *self, ZaryVariant variant)
{
  self->tables.shown = variant;
  if (self->look.tab ==
      (variant == ZARY_VARIANT_LONG ? ZARY_NARDY_TAB_SHOTS : ZARY_NARDY_TAB_RULES))
    self->look.tab = ZARY_NARDY_TAB_PLAYS;
}

void zary_position_model_set_variant (ZaryPositionModel *self, ZaryVariant variant)
{
  if (variant == self->tables.shown)
    return;
  show_variant (self, variant);
  self->look.roll = ZARY_NO_ROLL;
  zary_page_model_drop_focus (ZARY_PAGE_MODEL (self));
  note_edit (self);
}

/* Puts another situation on its variant's table, with a goal that makes sense there. */
static void replace_board (ZaryPositionModel *self, ZaryBoard board, ZaryRoll roll)
{
  show_variant (self, board.position.variant);

  ZaryGameTable *table = get_table (self);

  *table = (ZaryGameTable){
    board, zary_grid_follow_goal (&table->goal, &table->board.position, &board.position), TRUE
  };
  self->look.roll = roll;
  self->look.grid_alone = FALSE;
  forget_play (self);
}

void zary_position_model_set_up_start (ZaryPositionModel *self)
{
  replace_board (self, (ZaryBoard){ zary_position_start (self->tables.shown) }, ZARY_NO_ROLL);
  get_table (self)->is_own = FALSE;
  zary_page_model_drop_focus (ZARY_PAGE_MODEL (self));
  zary_page_model_note_replacement (ZARY_PAGE_MODEL (self), _ ("Starting position set up"));
}

/* The goal stays, for the position that is about to be set up. */
void zary_position_model_clear (ZaryPositionModel *self)
{
  *get_table (self) =
      (ZaryGameTable){ { zary_position_empty (self->tables.shown) }, get_table (self)->goal };
  self->look.roll = ZARY_NO_ROLL;
  forget_play (self);
  zary_page_model_drop_focus (ZARY_PAGE_MODEL (self));
  zary_page_model_note_replacement (ZARY_PAGE_MODEL (self), _ ("Board cleared"));
}

void zary_position_model_swap_turn (ZaryPositionModel *self)
{
  replace_board (self, zary_board_turn (&get_table (self)->board), self->look.roll);
  note_edit (self);
}

static void edit_position (ZaryPositionModel *self, const ZaryPosition *position,
                           const GError *refusal)
{
  ZaryGameTable *table = get_table (self);

  if (refusal != NULL) {
    zary_position_model_set_notice (self, refusal);
  } else if (!zary_position_equal (position, &table->board.position)) {
    table->board.position = *position;
    table->is_own = TRUE;
    note_edit (self);
  }
}

static void place (ZaryPositionModel *self, ZaryStack stack)
{
  ZaryPosition position = get_table (self)->board.position;
  g_autoptr (GError) error = NULL;

  zary_setup_place (&position, stack, &error);
  edit_position (self, &position, error);
}

void zary_position_model_click (ZaryPositionModel *self, const ZaryBoardClick *click)
{
  const ZaryGameTable *table = get_table (self);

  if (!self->tools.picking) {
    place (self, zary_setup_read_click (&table->board, self->tools.placing, click));
  } else if (zary_board_place_is_point (click->place)) {
    zary_position_model_set_picking (self, FALSE);
    zary_position_model_set_goal (self, (ZaryGoal){ table->goal.kind, click->place.point });
  }
}

void zary_position_model_type (ZaryPositionModel *self, const ZaryBoardKey *key)
{
  place (self, zary_setup_read_key (&get_table (self)->board, self->tools.placing, key));
}

void zary_position_model_move (ZaryPositionModel *self, const ZaryBoardPlace *from,
                               const ZaryBoardPlace *to)
{
  ZaryPosition position = get_table (self)->board.position;
  g_autoptr (GError) error = NULL;

  zary_position_move (&position, from->side, from->point, to->point, &error);
  edit_position (self, &position, error);
}

/* The rest of the question */

void zary_position_model_set_goal (ZaryPositionModel *self, ZaryGoal goal)
{
  ZaryGoal *current = &get_table (self)->goal;

  if (goal.kind == current->kind && goal.number == current->number && goal.set == current->set)
    return;
  *current = goal;
  if (self->look.tab != ZARY_NARDY_TAB_TRIES)
    zary_page_model_drop_focus (ZARY_PAGE_MODEL (self));
  note_edit (self);
}

void zary_position_model_set_goal_kind (ZaryPositionModel *self, ZaryGoalKind kind)
{
  const ZaryGameTable *table = get_table (self);
  ZaryGoal goal = zary_goal_suggest (kind, &table->board.position);

  /* From one question about a point to another, the point stays. */
  if (zary_goal_get_target (&goal) != 0 && zary_goal_get_target (&table->goal) != 0)
    goal.number = table->goal.number;
  if (kind != table->goal.kind && zary_goal_kind_suits (kind, self->tables.shown))
    zary_position_model_set_goal (self, goal);
}

void zary_position_model_set_rules (ZaryPositionModel *self, ZaryRules rules)
{
  self->tables.rules = rules;
  note_edit (self);
}

void zary_position_model_set_tries (ZaryPositionModel *self, const char *text)
{
  zary_str_set (&self->tries, text);
  zary_page_model_note_edit (ZARY_PAGE_MODEL (self), ZARY_NARDY_KEY_TRIES);
}

/* What is on show */

/* Finds the play to set against the best, by its index or else by where it leads; or leaves the tab
 * that does so. */
static void find_compared (ZaryPositionModel *self, const ZaryPosition *named)
{
  ZaryNardyQuestion question = zary_game_tables_ask (&self->tables);
  g_autoptr (GArray) plays = zary_roll_is_set (self->look.roll)
                                 ? zary_goal_plays_list (&question.position, question.rules,
                                                         self->look.roll, &question.goal)
                                 : NULL;
  int count = plays != NULL ? (int) plays->len : 0;

  for (int i = 0; i < count && named != NULL && self->look.play < 0; i++)
    if (zary_position_equal (&g_array_index (plays, ZaryGoalPlay, i).after, named))
      self->look.play = i;
  if (count > 1 && self->look.play >= 0 && self->look.play < count)
    self->compared = g_array_index (plays, ZaryGoalPlay, self->look.play).after;
  else if (self->look.tab == ZARY_NARDY_TAB_WHY)
    self->look.tab = ZARY_NARDY_TAB_JUDGE;
}

void zary_position_model_set_tab (ZaryPositionModel *self, ZaryNardyTab tab)
{
  ZaryNardyAnswer *answer = zary_position_model_get_answer (self);

  self->look.tab = tab;
  self->look.steps = ZARY_STEPS_USUAL;
  self->look.reply = ZARY_NO_ROLL;
  self->look.shows_best = FALSE;
  if (tab == ZARY_NARDY_TAB_WHY && answer != NULL)
    self->look.play = zary_nardy_look_get_play (&self->look, answer);
  if (tab == ZARY_NARDY_TAB_WHY)
    find_compared (self, NULL);
  show_variant (self, self->tables.shown);
  note_view (self);
}

void zary_position_model_set_scoring (ZaryPositionModel *self, ZaryScoring scoring)
{
  self->look.scoring = scoring;
  forget_play (self);
  note_view (self);
}

void zary_position_model_show_side (ZaryPositionModel *self, gboolean best)
{
  self->look.shows_best = best;
  note_view (self);
}

void zary_position_model_choose_reply (ZaryPositionModel *self, ZaryRoll reply)
{
  self->look.reply = reply;
  note_view (self);
}

void zary_position_model_set_home_left (ZaryPositionModel *self, gboolean home_left)
{
  self->look.board.home_left = home_left;
  note_view (self);
}

void zary_position_model_show_board (ZaryPositionModel *self)
{
  self->look.grid_alone = FALSE;
  note_view (self);
}

void zary_position_model_set_order (ZaryPositionModel *self, ZaryPlayOrder order)
{
  self->order = order;
  g_signal_emit_by_name (self, "changed");
}

void zary_position_model_choose_roll (ZaryPositionModel *self, ZaryRoll roll)
{
  ZaryGoal goal = get_table (self)->goal;

  if (zary_roll_is_set (roll) && zary_position_model_is_ticking (self)) {
    goal.set ^= ZARY_ROLL_BIT (zary_roll_get_index (roll));
    self->look.roll = ZARY_NO_ROLL;
    zary_position_model_set_goal (self, goal);
  } else {
    self->look.roll = roll;
    forget_play (self);
    note_view (self);
  }
}

void zary_position_model_choose_play (ZaryPositionModel *self, int play)
{
  ZaryNardyAnswer *answer = zary_position_model_get_answer (self);

  /* The list of an answer that is being replaced says nothing about the next one. */
  if (answer == NULL || play == zary_nardy_look_get_play (&self->look, answer))
    return;
  forget_play (self);
  self->look.play = play;
  note_view (self);
}

void zary_position_model_step (ZaryPositionModel *self, int direction)
{
  ZaryBoardScene scene = zary_position_model_get_scene (self);
  int stops = scene.route.n_steps + 1;

  self->look.steps = (scene.steps_made + direction + stops) % stops;
  note_view (self);
}

gboolean zary_position_model_can_apply (ZaryPositionModel *self)
{
  ZaryNardyAnswer *answer = zary_position_model_get_answer (self);
  const GArray *plays = answer != NULL ? zary_nardy_answer_get_plays (answer) : NULL;

  return plays != NULL && (plays->len == 0 || zary_nardy_look_get_play (&self->look, answer) >= 0);
}

void zary_position_model_apply (ZaryPositionModel *self)
{
  if (!zary_position_model_can_apply (self))
    return;

  ZaryNardyAnswer *answer = zary_position_model_get_answer (self);
  int play = zary_nardy_look_get_play (&self->look, answer);
  ZaryBoard board = get_table (self)->board;

  if (play >= 0)
    board.position = g_array_index (zary_nardy_answer_get_plays (answer), ZaryGoalPlay, play).after;
  replace_board (self, zary_board_turn (&board), ZARY_NO_ROLL);
  note_edit (self);
}

/* To and from fields */

static void zary_position_model_write_example (ZaryFields *question, ZaryFields *view)
{
  zary_fields_set (question, ZARY_NARDY_KEY_POSITION, EXAMPLE);
  zary_nardy_look_save (
      &(ZaryNardyLook){ .roll = { 4, 3 }, .play = ZARY_PLAY_SUGGESTED, .steps = ZARY_STEPS_USUAL },
      view);
}

static ZaryNardyTab find_asked_tab (const ZaryNardyQuestion *question)
{
  if (question->judge)
    return question->judged.named.count > 0 ? ZARY_NARDY_TAB_WHY : ZARY_NARDY_TAB_JUDGE;
  if (question->race)
    return ZARY_NARDY_TAB_RACE;
  if (question->shots)
    return ZARY_NARDY_TAB_SHOTS;
  return question->tries > 0 ? ZARY_NARDY_TAB_TRIES : ZARY_NARDY_TAB_PLAYS;
}

static void zary_position_model_load (ZaryPageModel *model, const ZaryFields *fields,
                                      const ZaryFields *view)
{
  ZaryPositionModel *self = ZARY_POSITION_MODEL (model);
  gboolean home_left = self->look.board.home_left;
  ZaryNardyQuestion question;

  zary_nardy_question_read (&question, fields, NULL);
  zary_nardy_look_load (&self->look, view);
  zary_game_tables_load (&self->tables, &question, self->look.board.on_roll);
  zary_str_set (&self->tries, zary_fields_get (fields, ZARY_NARDY_KEY_TRIES, DEFAULT_TRIES));

  /* Which side home is on is a habit, so a scenario that does not say leaves it alone. */
  if (zary_fields_get (view, "home", NULL) == NULL)
    self->look.board.home_left = home_left;
  if (self->look.tab == ZARY_NARDY_TAB_UNSET)
    self->look.tab = find_asked_tab (&question);
  if (!zary_roll_is_set (self->look.roll))
    self->look.roll = question.roll;
  if (question.judge)
    self->look.scoring = question.judged.scoring;
  show_variant (self, question.position.variant);
  find_compared (self, question.judged.named.count > 0 ? &question.judged.named.after[0] : NULL);
}

static const ZaryView *choose_view (ZaryPositionModel *self)
{
  ZaryNardyQuestion question = zary_position_model_get_question (self);

  if (self->look.tab == ZARY_NARDY_TAB_WHY)
    return &zary_nardy_why_view;
  if (question.judge)
    return zary_roll_is_set (question.roll) ? &zary_nardy_ranking_view : &zary_nardy_judge_view;
  if (zary_position_model_hides_board (self))
    return &zary_nardy_rolls_view;
  if (question.race)
    return &zary_nardy_race_view;
  return question.shots ? &zary_nardy_shots_view : &zary_nardy_board_view;
}

/* What the tab and the selected cell add is left to extend: looking is no edit. */
static void zary_position_model_save (ZaryPageModel *model, ZaryFields *fields, ZaryFields *view)
{
  ZaryPositionModel *self = ZARY_POSITION_MODEL (model);
  ZaryNardyQuestion question = zary_game_tables_ask (&self->tables);
  ZaryNardyLook look = self->look;

  look.board.on_roll = get_table (self)->board.on_roll;
  zary_nardy_question_write (&question, fields);
  zary_fields_set (fields, ZARY_NARDY_KEY_TRIES, self->tries);
  zary_fields_set (view, "view", choose_view (self)->name);
  zary_nardy_look_save (&look, view);
}

static void zary_position_model_extend (ZaryPageModel *model, ZaryFields *fields)
{
  ZaryPositionModel *self = ZARY_POSITION_MODEL (model);
  ZaryNardyQuestion question = zary_position_model_get_question (self);

  zary_nardy_question_write (&question, fields);
  if (self->look.tab == ZARY_NARDY_TAB_TRIES)
    zary_fields_set (fields, ZARY_NARDY_KEY_TRIES, self->tries);
}

static void zary_position_model_defer (ZaryFields *fields)
{
  zary_fields_set (fields, ZARY_NARDY_KEY_JUDGE, NULL);
  zary_fields_set (fields, ZARY_NARDY_KEY_GAMMONS, NULL);
  zary_fields_set (fields, ZARY_NARDY_KEY_PLAYS, NULL);
}

static void zary_position_model_save_memory (ZaryPageModel *model, ZaryFields *memory)
{
  zary_game_tables_save_memory (&ZARY_POSITION_MODEL (model)->tables, memory);
}

static void zary_position_model_load_memory (ZaryPageModel *model, const ZaryFields *memory)
{
  zary_game_tables_load_memory (&ZARY_POSITION_MODEL (model)->tables, memory);
}

static gboolean zary_position_model_has_replaced_memory (ZaryPageModel *model,
                                                         const ZaryFields *memory)
{
  return zary_game_tables_replace_memory (&ZARY_POSITION_MODEL (model)->tables, memory);
}

/* The clipboard */

static ZaryFields *zary_position_model_read_import (GBytes *content, const char *name,
                                                    ZaryWork *work, GError **error)
{
  g_autofree char *text = zary_file_decode_text (content, error);
  ZaryNardyQuestion found = { .goal = { ZARY_GOAL_FULL } };

  if (text == NULL || !zary_position_find (&found.position, &found.roll, text, error))
    return NULL;

  ZaryFields *fields = zary_fields_new ();

  zary_nardy_question_write (&found, fields);
  return fields;
}

static const char *zary_position_model_take_import (ZaryPageModel *model,
                                                    const ZaryFields *imported)
{
  ZaryNardyQuestion found;

  zary_nardy_question_read (&found, imported, NULL);
  replace_board (ZARY_POSITION_MODEL (model), (ZaryBoard){ found.position }, found.roll);
  return _ ("Position pasted");
}

static char *zary_position_model_copy (ZaryPageModel *model, const char **message)
{
  ZaryPositionModel *self = ZARY_POSITION_MODEL (model);

  *message = self->tables.shown == ZARY_VARIANT_LONG
                 ? _ ("Position copied as text")
                 : _ ("Position copied as text, GNU Backgammon ID and XGID");
  return zary_position_to_clipboard_text (&get_table (self)->board.position, self->look.roll);
}

/* The object */

/* Brings the judge, the answer and the list of plays into line with the state. */
static void zary_position_model_answered (ZaryPageModel *model)
{
  ZaryPositionModel *self = ZARY_POSITION_MODEL (model);
  ZaryNardyQuestion question = zary_position_model_get_question (self);

  zary_judging_expect (self->judging, &question.judged);
  if (zary_position_model_get_answer (self) == NULL)
    return;
  if (self->first_judging == 0)
    zary_judging_ask (self->judging, &question.judged);

  ZaryNardyAnswer *answer = zary_position_model_get_answer (self);
  ZaryNardyAnswer *judged = zary_judging_complete (self->judging, answer);

  if (judged != NULL)
    zary_page_model_refine_answer (model, ZARY_ANSWER (judged));
  else
    zary_play_items_fill (self->plays, answer, zary_position_model_get_order (self));
}

static void zary_position_model_changed (ZaryPageModel *model)
{
  zary_position_model_set_picking (ZARY_POSITION_MODEL (model), FALSE);
  zary_position_model_answered (model);
}

static void judged_cb (gpointer self)
{
  ZaryNardyAnswer *answer = zary_position_model_get_answer (self);

  if (answer == NULL)
    return;

  ZaryNardyAnswer *judged = zary_judging_complete (ZARY_POSITION_MODEL (self)->judging, answer);

  zary_page_model_refine_answer (self,
                                 ZARY_ANSWER (judged != NULL ? judged : g_object_ref (answer)));
}

static gboolean start_judging_cb (gpointer self)
{
  ZARY_POSITION_MODEL (self)->first_judging = 0;
  zary_position_model_answered (self);
  return G_SOURCE_REMOVE;
}

static void zary_position_model_dispose (GObject *object)
{
  ZaryPositionModel *self = ZARY_POSITION_MODEL (object);

  g_clear_handle_id (&self->first_judging, g_source_remove);
  g_clear_pointer (&self->judging, zary_judging_free);
  G_OBJECT_CLASS (zary_position_model_parent_class)->dispose (object);
}

static void zary_position_model_finalize (GObject *object)
{
  ZaryPositionModel *self = ZARY_POSITION_MODEL (object);

  g_free (self->tries);
  g_clear_error (&self->tools.notice);
  g_object_unref (self->plays);
  G_OBJECT_CLASS (zary_position_model_parent_class)->finalize (object);
}

static void zary_position_model_class_init (ZaryPositionModelClass *klass)
{
  ZaryPageModelClass *model_class = ZARY_PAGE_MODEL_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = zary_position_model_dispose;
  G_OBJECT_CLASS (klass)->finalize = zary_position_model_finalize;
  model_class->topic = &zary_nardy_topic;
  model_class->write_example = zary_position_model_write_example;
  model_class->load = zary_position_model_load;
  model_class->save = zary_position_model_save;
  model_class->extend = zary_position_model_extend;
  model_class->defer = zary_position_model_defer;
  model_class->save_memory = zary_position_model_save_memory;
  model_class->load_memory = zary_position_model_load_memory;
  model_class->has_replaced_memory = zary_position_model_has_replaced_memory;
  model_class->read_import = zary_position_model_read_import;
  model_class->take_import = zary_position_model_take_import;
  model_class->copy = zary_position_model_copy;
  model_class->changed = zary_position_model_changed;
  model_class->answered = zary_position_model_answered;
  g_signal_new ("tools-changed", ZARY_TYPE_POSITION_MODEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
}

static void zary_position_model_init (ZaryPositionModel *self)
{
  self->tables = zary_game_tables_at_start ();
  self->tries = g_strdup (DEFAULT_TRIES);
  self->plays = g_list_store_new (ZARY_TYPE_PLAY_ITEM);
  self->judging = zary_judging_new (judged_cb, self);
  self->first_judging = g_idle_add_full (G_PRIORITY_LOW, start_judging_cb, self, NULL);
}
