#include "app/pages/nardy/game/model/table.h"

#include "app/model/job.h"
#include "core/nardy/game/live.h"

enum {
  PAUSE_MS = 700, /* to see one turn before the opponent's replaces it */
};

struct _ZaryTable {
  GObject parent_instance;

  ZaryGame *game;
  ZarySeating seating;
  ZaryHand *hand;
  int first_die;
  GError *refusal;
  guint pause;
  ZaryJob *thinking;
};

G_DEFINE_FINAL_TYPE (ZaryTable, zary_table, G_TYPE_OBJECT)

/* All that the opponent is told: it cannot know a roll that has not been made. */
typedef struct {
  ZaryDecision decision;
  ZaryStrength strength;
} Task;

static void end_pause (gpointer table);

static ZaryDecision get_decision (ZaryTable *self)
{
  return zary_game_get_decision (self->game, zary_game_get_n_played (self->game));
}

/* Takes @game, which may be NULL. */
static void set_game (ZaryTable *self, ZaryGame *game)
{
  g_clear_pointer (&self->game, zary_game_unref);
  self->game = game;
  if (game != NULL && zary_roll_is_set (zary_game_get_roll (game)) &&
      zary_draft_is_whole (&(ZaryDraft){ get_decision (self) })) {
    self->game = zary_game_play (game, &(ZaryRoute){ 0 });
    zary_game_unref (game);
  }

  self->first_die = 0;
  g_clear_error (&self->refusal);
  g_clear_handle_id (&self->pause, g_source_remove);
  zary_job_cancel (self->thinking);
  zary_hand_start (self->hand, NULL);
  if (zary_table_get_phase (self) == ZARY_TABLE_AWAITS_OPPONENT) {
    self->pause = g_timeout_add_once (PAUSE_MS, end_pause, self);
  } else if (zary_table_get_phase (self) == ZARY_TABLE_AWAITS_PLAY) {
    ZaryDecision decision = get_decision (self);
    zary_hand_start (self->hand, &decision);
  }
}

/* Takes @game. */
static void move (ZaryTable *self, ZaryGame *game, gboolean by_user)
{
  set_game (self, game);
  g_signal_emit_by_name (self, "moved", by_user);
}

static gpointer think (gpointer input, ZaryWork *work, GError **error)
{
  const Task *task = input;
  g_autoptr (GRand) rand = g_rand_new ();
  ZaryRoute route;

  if (!zary_opponent_choose (&route, &task->decision, task->strength, rand, work, error))
    return NULL;
  return g_memdup2 (&route, sizeof route);
}

static void take_choice (gpointer table, gpointer result, const GError *error)
{
  g_autofree ZaryRoute *route = result;
  move (table, zary_game_play (ZARY_TABLE (table)->game, route), FALSE);
}

static void end_pause (gpointer table)
{
  ZaryTable *self = table;

  self->pause = 0;
  if (!zary_roll_is_set (zary_game_get_roll (self->game)))
    move (self, zary_live_throw_dice (self->game), FALSE);
  /* Unless the roll had no move. */
  if (zary_table_get_phase (self) == ZARY_TABLE_AWAITS_OPPONENT) {
    Task task = { get_decision (self), self->seating.strength };
    g_clear_handle_id (&self->pause, g_source_remove);
    zary_job_start (self->thinking, g_memdup2 (&task, sizeof task));
  }
}

static void hand_changed_cb (ZaryTable *self)
{
  self->first_die = 0;
  g_signal_emit_by_name (self, "changed");
}

static void hand_finished_cb (ZaryTable *self)
{
  zary_table_play (self, &zary_hand_get_draft (self->hand)->made);
}

static void zary_table_dispose (GObject *object)
{
  ZaryTable *self = ZARY_TABLE (object);

  g_clear_handle_id (&self->pause, g_source_remove);
  g_clear_pointer (&self->thinking, zary_job_free);
  g_clear_pointer (&self->game, zary_game_unref);
  g_clear_object (&self->hand);
  g_clear_error (&self->refusal);
  G_OBJECT_CLASS (zary_table_parent_class)->dispose (object);
}

static void zary_table_class_init (ZaryTableClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = zary_table_dispose;
  g_signal_new ("moved", ZARY_TYPE_TABLE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                G_TYPE_BOOLEAN);
  g_signal_new ("changed", ZARY_TYPE_TABLE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void zary_table_init (ZaryTable *self)
{
  static const ZaryJobFuncs thinking = { think, take_choice, NULL, g_free, g_free };

  self->seating = (ZarySeating){ .has_opponent = TRUE, .strength = ZARY_STRENGTH_MEDIUM };
  self->thinking = zary_job_new (&thinking, self);
  self->hand = g_object_new (ZARY_TYPE_HAND, NULL);
  g_signal_connect_object (self->hand, "changed", G_CALLBACK (hand_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->hand, "finished", G_CALLBACK (hand_finished_cb), self,
                           G_CONNECT_SWAPPED);
}

void zary_table_sit (ZaryTable *self, ZaryGame *game, const ZarySeating *seating)
{
  if (game != NULL)
    self->seating = *seating;
  set_game (self, game != NULL ? zary_game_ref (game) : NULL);
}

ZaryGame *zary_table_get_game (ZaryTable *self)
{
  return self->game;
}

const ZarySeating *zary_table_get_seating (ZaryTable *self)
{
  return &self->seating;
}

ZaryHand *zary_table_get_hand (ZaryTable *self)
{
  return self->hand;
}

ZaryTablePhase zary_table_get_phase (ZaryTable *self)
{
  if (self->game == NULL)
    return ZARY_TABLE_EMPTY;
  if (zary_game_get_result (self->game).win != ZARY_WIN_NONE)
    return ZARY_TABLE_OVER;

  gboolean is_opponents =
      zary_seating_is_opponent (&self->seating, zary_game_get_board (self->game).on_roll);
  if (zary_roll_is_set (zary_game_get_roll (self->game)))
    return is_opponents ? ZARY_TABLE_AWAITS_OPPONENT : ZARY_TABLE_AWAITS_PLAY;
  if (is_opponents && !self->seating.has_real_dice && !zary_live_is_opening (self->game))
    return ZARY_TABLE_AWAITS_OPPONENT;
  return ZARY_TABLE_AWAITS_ROLL;
}

int zary_table_get_first_die (ZaryTable *self)
{
  return self->first_die;
}

const char *zary_table_get_refusal (ZaryTable *self)
{
  return self->refusal != NULL ? self->refusal->message : NULL;
}

void zary_table_throw_dice (ZaryTable *self)
{
  if (zary_table_get_phase (self) == ZARY_TABLE_AWAITS_ROLL)
    move (self, zary_live_throw_dice (self->game), TRUE);
}

void zary_table_type_die (ZaryTable *self, int face)
{
  ZaryTablePhase phase = zary_table_get_phase (self);
  int first = self->first_die;

  if (phase != ZARY_TABLE_AWAITS_ROLL && phase != ZARY_TABLE_AWAITS_PLAY)
    return;
  g_clear_error (&self->refusal);
  self->first_die = first == 0 ? face : 0;

  ZaryGame *rolled =
      first != 0 ? zary_live_enter_dice (self->game, first, face, &self->refusal) : NULL;
  if (rolled != NULL)
    move (self, rolled, TRUE);
  else
    g_signal_emit_by_name (self, "changed");
}

void zary_table_play (ZaryTable *self, const ZaryRoute *route)
{
  if (zary_table_get_phase (self) == ZARY_TABLE_AWAITS_PLAY)
    move (self, zary_game_play (self->game, route), TRUE);
}

/* NULL if there is no earlier turn to go back to. */
static ZaryGame *take_turn_back (ZaryTable *self)
{
  if (self->game == NULL)
    return NULL;
  if (!self->seating.has_opponent)
    return zary_live_take_back (self->game);
  return zary_live_take_back_for (self->game, zary_player_other (self->seating.opponent));
}

gboolean zary_table_can_take_back (ZaryTable *self)
{
  const ZaryDraft *draft = zary_hand_get_draft (self->hand);
  g_autoptr (ZaryGame) earlier = take_turn_back (self);

  return self->first_die != 0 || (draft != NULL && draft->made.n_steps > 0) || earlier != NULL;
}

void zary_table_take_back (ZaryTable *self)
{
  if (self->first_die != 0) {
    hand_changed_cb (self);
    return;
  }

  ZaryGame *earlier = zary_hand_take_back (self->hand) ? NULL : take_turn_back (self);
  if (earlier != NULL)
    move (self, earlier, TRUE);
}
