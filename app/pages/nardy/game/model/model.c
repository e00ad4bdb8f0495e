#include "app/pages/nardy/game/model/model.h"

#include <glib/gi18n-lib.h>

#include "core/base/str.h"
#include "core/document/course.h"
#include "core/nardy/formats/clipboard.h"
#include "core/nardy/game/dice.h"
#include "core/nardy/game/live.h"
#include "core/nardy/question.h"
#include "core/nardy/record/mat-writer.h"
#include "core/nardy/record/record.h"
#include "core/nardy/record/replay.h"
#include "core/nardy/review/answer.h"
#include "core/nardy/review/topic.h"
#include "widgets/paint/nardy/game/views.h"
#include "widgets/paint/nardy/look.h"

#define EXAMPLE "game-turning-point"

struct _ZaryGameModel {
  ZaryPageModel parent_instance;

  char *record;
  int depth;
  ZaryReview *review; /* holds the match; NULL until the record is read */
  ZaryGameLook look;
  const ZaryView *view;
  ZaryTable *table;
};

G_DEFINE_FINAL_TYPE (ZaryGameModel, zary_game_model, ZARY_TYPE_PAGE_MODEL)

/* Takes @record. @match is what it says, or NULL if the answer is to tell. */
static void set_record (ZaryGameModel *self, char *record, ZaryMatch *match)
{
  g_autoptr (ZaryReview) previous = g_steal_pointer (&self->review);

  if (match != NULL)
    self->review = zary_review_new_inherited (match, self->depth, previous);
  else if (g_strcmp0 (record, self->record) == 0)
    self->review = g_steal_pointer (&previous);
  zary_str_take (&self->record, record);
}

static void write_table (ZaryGameModel *self, const char *const *names)
{
  ZaryGame *game = zary_table_get_game (self->table);
  g_autoptr (ZaryMatch) match =
      zary_match_new (zary_game_get_start (game)->position.variant, names[0], names[1]);

  zary_match_add_game (match, game);
  set_record (self, zary_mat_write (match), match);
  self->look = (ZaryGameLook){ .turn = ZARY_GAME_END, .home_left = self->look.home_left };
}

/* @user matters only against an opponent. */
static void sit_down (ZaryGameModel *self, ZaryGame *game, ZarySeating seating, ZaryPlayer user,
                      const char *const *names)
{
  const char *seated[] = { names[0], names[1] };

  seating.opponent = zary_player_other (user);
  if (seating.has_opponent) {
    seated[user] = "";
    seated[seating.opponent] = ZARY_OWN_NAME;
  }
  zary_table_sit (self->table, game, &seating);
  write_table (self, seated);
  self->view = &zary_game_turn_view;
}

static void table_moved_cb (ZaryGameModel *self, gboolean by_user)
{
  g_autoptr (ZaryReview) before = zary_review_ref (self->review);

  write_table (self, (const char *const *) zary_review_get_match (before)->names);
  /* So that undo passes over the opponent's turn, which would only be played again. */
  if (by_user)
    zary_page_model_note_edit (ZARY_PAGE_MODEL (self), NULL);
  else
    zary_page_model_note_view (ZARY_PAGE_MODEL (self));
  g_signal_emit_by_name (self, "changed");
}

static void table_changed_cb (ZaryGameModel *self)
{
  self->look.shows_best = FALSE;
  zary_page_model_note_view (ZARY_PAGE_MODEL (self));
  g_signal_emit_by_name (self, "changed");
}

/* A question from Position starts a game there, with its roll and against the last opponent. */
static void load_position (ZaryGameModel *self, const ZaryFields *question, const ZaryFields *view)
{
  static const char *const no_names[] = { "", "" };
  ZaryNardyQuestion set_up;
  ZaryNardyLook look;

  zary_nardy_question_read (&set_up, question, NULL);
  zary_nardy_look_load (&look, view);

  ZaryBoard start = { set_up.position, look.board.on_roll };
  g_autoptr (ZaryGame) game = zary_game_new (&start, set_up.rules);
  gboolean is_on = zary_game_get_result (game).win == ZARY_WIN_NONE;
  gboolean can_roll = is_on && zary_roll_is_set (set_up.roll) &&
                      !(zary_live_is_opening (game) && zary_roll_is_double (set_up.roll));
  g_autoptr (ZaryGame) rolled =
      can_roll ? zary_game_roll (game, set_up.roll) : zary_game_ref (game);

  sit_down (self, rolled, *zary_table_get_seating (self->table), start.on_roll, no_names);
}

static void zary_game_model_load (ZaryPageModel *model, const ZaryFields *question,
                                  const ZaryFields *view)
{
  ZaryGameModel *self = ZARY_GAME_MODEL (model);
  const char *record = zary_fields_get (question, ZARY_GAME_KEY_RECORD, "");
  gboolean home_left = self->look.home_left;
  ZarySeating seating;

  self->depth = (int) zary_fields_get_int (question, ZARY_GAME_KEY_DEPTH, 0, ZARY_JUDGE_MAX_DEPTH,
                                           ZARY_JUDGE_DEFAULT_DEPTH);
  self->look = zary_game_look_load (view);
  /* Which side home is on is a habit, so a record or a lesson that does not say leaves it alone. */
  if (zary_fields_get (view, "home", NULL) == NULL)
    self->look.home_left = home_left;
  self->view = g_str_equal (zary_fields_get (view, "view", ""), zary_game_review_view.name)
                   ? &zary_game_review_view
                   : &zary_game_turn_view;
  if (zary_fields_get (question, ZARY_NARDY_KEY_POSITION, NULL) != NULL) {
    load_position (self, question, view);
    return;
  }

  /* A single game is read in a moment, so it can go on at once. */
  g_autoptr (ZaryMatch) match =
      zary_seating_load (&seating, view) ? zary_replay_text (record, NULL, NULL) : NULL;
  zary_table_sit (self->table,
                  match != NULL && match->games->len == 1 ? zary_match_get_game (match, 0)->game
                                                          : NULL,
                  &seating);
  set_record (self, g_strdup (record), match);
}

static void zary_game_model_save (ZaryPageModel *model, ZaryFields *question, ZaryFields *view)
{
  ZaryGameModel *self = ZARY_GAME_MODEL (model);

  zary_fields_set (question, ZARY_GAME_KEY_RECORD, self->record);
  zary_fields_set_flag (question, ZARY_GAME_KEY_REVIEW, TRUE);
  zary_fields_set_int (question, ZARY_GAME_KEY_DEPTH, self->depth);
  zary_fields_set (view, "view", self->view->name);
  zary_game_look_save (&self->look, view);
  if (zary_table_get_game (self->table) != NULL)
    zary_seating_save (zary_table_get_seating (self->table), view);
}

static void zary_game_model_extend (ZaryPageModel *model, ZaryFields *question)
{
  zary_fields_set_int (question, ZARY_GAME_KEY_FIRST, ZARY_GAME_MODEL (model)->look.game + 1);
}

static void zary_game_model_lighten (ZaryFields *question)
{
  zary_fields_set_flag (question, ZARY_GAME_KEY_REVIEW, FALSE);
}

static void zary_game_model_write_example (ZaryFields *question, ZaryFields *view)
{
  g_autoptr (ZaryDocument) example = zary_course_open (EXAMPLE, NULL);

  zary_fields_set (question, ZARY_GAME_KEY_RECORD,
                   zary_fields_get (example->question, ZARY_GAME_KEY_RECORD, NULL));
  zary_fields_set (view, "turn", zary_fields_get (example->view, "turn", NULL));
}

static void zary_game_model_answered (ZaryPageModel *model)
{
  ZaryGameModel *self = ZARY_GAME_MODEL (model);
  ZaryGameAnswer *answer = ZARY_GAME_ANSWER (zary_page_model_get_answer (model));

  if (answer == NULL)
    return;

  ZaryReview *review = zary_game_answer_get_review (answer);

  g_clear_pointer (&self->review, zary_review_unref);
  self->review = review != NULL ? zary_review_ref (review)
                                : zary_review_new_inherited (zary_game_answer_get_match (answer),
                                                             self->depth, NULL);
}

static ZaryFields *zary_game_model_read_import (GBytes *content, const char *name, ZaryWork *work,
                                                GError **error)
{
  g_autofree char *text = zary_record_decode (content, error);
  g_autoptr (ZaryMatch) match = text != NULL ? zary_replay_text (text, work, error) : NULL;

  return match != NULL ? zary_fields_new_with (ZARY_GAME_KEY_RECORD, text, NULL) : NULL;
}

static const char *zary_game_model_take_import (ZaryPageModel *model, const ZaryFields *imported)
{
  g_autoptr (ZaryFields) view = zary_fields_new_with ("turn", "1", NULL);

  zary_game_model_load (model, imported, view);
  return _ ("Match opened");
}

static char *zary_game_model_copy (ZaryPageModel *model, const char **message)
{
  ZaryGameModel *self = ZARY_GAME_MODEL (model);

  if (self->review == NULL)
    return NULL;

  ZaryDecision shown = zary_game_get_decision (zary_game_model_get_game (self),
                                               zary_game_model_get_look (self).turn);
  *message = _ ("Position copied");
  return zary_position_to_clipboard_text (&shown.position, shown.roll);
}

static void zary_game_model_dispose (GObject *object)
{
  g_clear_object (&ZARY_GAME_MODEL (object)->table);
  G_OBJECT_CLASS (zary_game_model_parent_class)->dispose (object);
}

static void zary_game_model_finalize (GObject *object)
{
  g_free (ZARY_GAME_MODEL (object)->record);
  g_clear_pointer (&ZARY_GAME_MODEL (object)->review, zary_review_unref);
  G_OBJECT_CLASS (zary_game_model_parent_class)->finalize (object);
}

static void zary_game_model_class_init (ZaryGameModelClass *klass)
{
  ZaryPageModelClass *model_class = ZARY_PAGE_MODEL_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = zary_game_model_dispose;
  G_OBJECT_CLASS (klass)->finalize = zary_game_model_finalize;
  model_class->topic = &zary_game_topic;
  model_class->load = zary_game_model_load;
  model_class->save = zary_game_model_save;
  model_class->extend = zary_game_model_extend;
  model_class->lighten = zary_game_model_lighten;
  model_class->write_example = zary_game_model_write_example;
  model_class->answered = zary_game_model_answered;
  model_class->read_import = zary_game_model_read_import;
  model_class->take_import = zary_game_model_take_import;
  model_class->copy = zary_game_model_copy;
}

static void zary_game_model_init (ZaryGameModel *self)
{
  self->table = g_object_new (ZARY_TYPE_TABLE, NULL);
  g_signal_connect_swapped (self->table, "moved", G_CALLBACK (table_moved_cb), self);
  g_signal_connect_swapped (self->table, "changed", G_CALLBACK (table_changed_cb), self);
}

static gboolean is_concealed (ZaryGameModel *self)
{
  return zary_page_model_is_concealed (ZARY_PAGE_MODEL (self));
}

const ZaryMatch *zary_game_model_get_match (ZaryGameModel *self)
{
  return self->review != NULL ? zary_review_get_match (self->review) : NULL;
}

const ZaryReview *zary_game_model_get_review (ZaryGameModel *self)
{
  return self->review;
}

ZaryGameLook zary_game_model_get_look (ZaryGameModel *self)
{
  ZaryGameLook look = zary_game_look_fit (&self->look, zary_game_model_get_match (self));

  /* A hint is asked for by hand, so it shows all the same. */
  if (is_concealed (self) && zary_game_model_get_phase (self) != ZARY_TABLE_AWAITS_PLAY)
    look.shows_best = FALSE;
  return look;
}

const ZaryGame *zary_game_model_get_game (ZaryGameModel *self)
{
  return zary_match_get_game (zary_game_model_get_match (self),
                              zary_game_model_get_look (self).game)
      ->game;
}

ZaryBoardScene zary_game_model_get_scene (ZaryGameModel *self)
{
  ZaryGameLook look = zary_game_model_get_look (self);
  ZaryBoardScene scene =
      zary_board_scene_of_game (zary_game_model_get_match (self), self->review, &look);

  scene.has_outlook &= !is_concealed (self);

  if (zary_game_model_get_phase (self) != ZARY_TABLE_AWAITS_PLAY)
    return scene;

  ZaryBoardScene drafted = zary_board_scene_of_draft (
      zary_hand_get_draft (zary_table_get_hand (self->table)), scene.look);
  drafted.route = scene.route;
  drafted.has_bar = TRUE;
  drafted.has_outlook = scene.has_outlook;
  drafted.outlook = scene.outlook;
  return drafted;
}

const ZaryTurnReview *zary_game_model_get_turn_review (ZaryGameModel *self)
{
  ZaryGameLook look = zary_game_model_get_look (self);
  return zary_review_get_turn (self->review, look.game, look.turn);
}

const char *zary_game_model_get_record (ZaryGameModel *self)
{
  return self->record;
}

ZaryTable *zary_game_model_get_table (ZaryGameModel *self)
{
  return self->table;
}

ZaryTablePhase zary_game_model_get_phase (ZaryGameModel *self)
{
  const ZaryGame *game = zary_table_get_game (self->table);

  if (game == NULL || self->look.turn < zary_game_get_n_played (game))
    return ZARY_TABLE_EMPTY;
  return zary_table_get_phase (self->table);
}

void zary_game_model_go_to (ZaryGameModel *self, guint game, guint turn)
{
  if (self->review == NULL)
    return;

  ZaryGameLook before = zary_game_model_get_look (self);
  ZaryGameLook look =
      zary_game_look_fit (&(ZaryGameLook){ game, turn, .home_left = before.home_left },
                          zary_game_model_get_match (self));

  if (look.game == before.game && look.turn == before.turn)
    return;
  self->look = look;
  if (look.turn == zary_game_get_n_played (zary_game_model_get_game (self)))
    self->look.turn = ZARY_GAME_END;
  zary_page_model_note_view (ZARY_PAGE_MODEL (self));
}

void zary_game_model_step (ZaryGameModel *self, int step)
{
  ZaryGameLook look = zary_game_model_get_look (self);
  guint edge = step > 0 ? zary_game_get_n_played (zary_game_model_get_game (self)) : 0;

  if (look.turn != edge)
    zary_game_model_go_to (self, look.game, look.turn + step);
  else if (look.game + step < zary_game_model_get_match (self)->games->len)
    zary_game_model_go_to (self, look.game + step, step > 0 ? 0 : ZARY_GAME_END);
}

void zary_game_model_go_to_mistake (ZaryGameModel *self, int step)
{
  ZaryGameLook look = zary_game_model_get_look (self);

  if (zary_review_find_mistake (self->review, &look.game, &look.turn, step))
    zary_game_model_go_to (self, look.game, look.turn);
}

gboolean zary_game_model_has_mistake (ZaryGameModel *self, int step)
{
  ZaryGameLook look = zary_game_model_get_look (self);
  return zary_review_find_mistake (self->review, &look.game, &look.turn, step);
}

void zary_game_model_show_best (ZaryGameModel *self, gboolean shows_best)
{
  /* The arrows of a hint start from the board as it was rolled. */
  while (shows_best && zary_hand_take_back (zary_table_get_hand (self->table)))
    continue;
  self->look.shows_best = shows_best;
  zary_page_model_note_view (ZARY_PAGE_MODEL (self));
}

void zary_game_model_set_home_left (ZaryGameModel *self, gboolean home_left)
{
  self->look.home_left = home_left;
  zary_page_model_note_view (ZARY_PAGE_MODEL (self));
}

void zary_game_model_set_view (ZaryGameModel *self, const char *name)
{
  self->view = g_str_equal (name, zary_game_review_view.name) ? &zary_game_review_view
                                                              : &zary_game_turn_view;
  zary_page_model_note_view (ZARY_PAGE_MODEL (self));
}

const char *zary_game_model_get_view (ZaryGameModel *self)
{
  return self->view->name;
}

/* Loading it closes a lesson, and offers to undo only where the user's own work has gone. */
static void replace_with_game (ZaryGameModel *self, ZaryGame *game, const ZarySeating *seating,
                               ZaryPlayer user, const char *const *names)
{
  g_autoptr (ZaryFields) question = zary_fields_new ();
  g_autoptr (ZaryFields) view = zary_fields_new ();

  self->depth = ZARY_JUDGE_DEFAULT_DEPTH;
  sit_down (self, game, *seating, user, names);
  zary_game_model_save (ZARY_PAGE_MODEL (self), question, view);
  zary_page_model_load (ZARY_PAGE_MODEL (self), question, view);
}

void zary_game_model_start (ZaryGameModel *self, ZaryVariant variant, const ZarySeating *seating,
                            const char *const *names)
{
  /* Short nardy has its opening roll; at a real board, White is whoever starts. */
  gboolean draws_lots = variant == ZARY_VARIANT_LONG && seating->has_opponent;
  ZaryBoard start = { zary_position_start (variant), draws_lots && zary_throw_die () % 2 == 0
                                                         ? ZARY_PLAYER_BLACK
                                                         : ZARY_PLAYER_WHITE };
  g_autoptr (ZaryGame) game = zary_game_new (&start, (ZaryRules){ 0 });

  replace_with_game (self, game, seating, ZARY_PLAYER_WHITE, names);
}

void zary_game_model_play_on (ZaryGameModel *self, const ZarySeating *seating,
                              const char *const *names)
{
  g_autoptr (ZaryGame) game =
      zary_live_return_to (zary_game_model_get_game (self), zary_game_model_get_look (self).turn);
  replace_with_game (self, game, seating, zary_game_get_board (game).on_roll, names);
}
