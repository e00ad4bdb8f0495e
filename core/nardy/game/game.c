#include "core/nardy/game/game.h"

struct ZaryGame {
  ZaryBoard start;
  ZaryRules rules;
  guint n_turns;
  ZaryTurn turns[];
};

/* With room for @n_turns, of which the first @n_copied are those of @turns. */
static ZaryGame *allocate (const ZaryBoard *start, ZaryRules rules, const ZaryTurn *turns,
                           guint n_copied, guint n_turns)
{
  ZaryGame *self = g_atomic_rc_box_alloc (sizeof (ZaryGame) + n_turns * sizeof (ZaryTurn));

  self->start = *start;
  self->rules = rules;
  self->n_turns = n_turns;
  for (guint i = 0; i < n_copied; i++)
    self->turns[i] = turns[i];
  return self;
}

ZaryGame *zary_game_new (const ZaryBoard *start, ZaryRules rules)
{
  return allocate (start, rules, NULL, 0, 0);
}

ZaryGame *zary_game_new_with_turns (const ZaryBoard *start, ZaryRules rules, const ZaryTurn *turns,
                                    guint n_turns)
{
  return allocate (start, rules, turns, n_turns, n_turns);
}

ZaryGame *zary_game_ref (ZaryGame *self)
{
  return g_atomic_rc_box_acquire (self);
}

void zary_game_unref (ZaryGame *self)
{
  g_atomic_rc_box_release (self);
}

static ZaryGame *end_with (const ZaryGame *self, const ZaryTurn *turn)
{
  guint n_played = zary_game_get_n_played (self);
  ZaryGame *next = allocate (&self->start, self->rules, self->turns, n_played, n_played + 1);

  next->turns[n_played] = *turn;
  return next;
}

ZaryGame *zary_game_roll (const ZaryGame *self, ZaryRoll roll)
{
  g_return_val_if_fail (zary_game_get_result (self).win == ZARY_WIN_NONE, NULL);

  ZaryBoard board = zary_game_get_board (self);
  return end_with (self, &(ZaryTurn){ ZARY_TURN_ROLLED, board, roll, { .after = board.position } });
}

ZaryGame *zary_game_play (const ZaryGame *self, const ZaryRoute *route)
{
  g_return_val_if_fail (zary_roll_is_set (zary_game_get_roll (self)), NULL);

  ZaryTurn turn = self->turns[self->n_turns - 1];
  turn.kind = ZARY_TURN_PLAYED;
  turn.play = (ZaryPlay){ *route, zary_route_apply (route, &turn.board.position, route->n_steps) };
  return end_with (self, &turn);
}

ZaryGame *zary_game_unplay (const ZaryGame *self)
{
  g_return_val_if_fail (self->n_turns > 0, NULL);

  ZaryGame *unplayed = zary_game_truncate (self, self->n_turns);
  ZaryTurn *last = &unplayed->turns[self->n_turns - 1];

  last->kind = ZARY_TURN_ROLLED;
  last->play = (ZaryPlay){ .after = last->board.position };
  return unplayed;
}

ZaryGame *zary_game_truncate (const ZaryGame *self, guint n_turns)
{
  g_return_val_if_fail (n_turns <= self->n_turns, NULL);

  return allocate (&self->start, self->rules, self->turns, n_turns, n_turns);
}

ZaryRules zary_game_get_rules (const ZaryGame *self)
{
  return self->rules;
}

const ZaryBoard *zary_game_get_start (const ZaryGame *self)
{
  return &self->start;
}

guint zary_game_get_n_turns (const ZaryGame *self)
{
  return self->n_turns;
}

guint zary_game_get_n_played (const ZaryGame *self)
{
  return self->n_turns - (zary_roll_is_set (zary_game_get_roll (self)) ? 1 : 0);
}

const ZaryTurn *zary_game_get_turn (const ZaryGame *self, guint index)
{
  g_assert (index < self->n_turns);

  return &self->turns[index];
}

ZaryDecision zary_game_get_decision (const ZaryGame *self, guint index)
{
  if (index == self->n_turns)
    return (ZaryDecision){ zary_game_get_board (self).position, self->rules, ZARY_NO_ROLL };

  const ZaryTurn *turn = zary_game_get_turn (self, index);
  return (ZaryDecision){ turn->board.position, self->rules, turn->roll };
}

ZaryBoard zary_game_get_board (const ZaryGame *self)
{
  return self->n_turns > 0 ? zary_turn_get_next (&self->turns[self->n_turns - 1]) : self->start;
}

ZaryRoll zary_game_get_roll (const ZaryGame *self)
{
  gboolean waits = self->n_turns > 0 && self->turns[self->n_turns - 1].kind == ZARY_TURN_ROLLED;
  return waits ? self->turns[self->n_turns - 1].roll : ZARY_NO_ROLL;
}

ZaryResult zary_game_get_result (const ZaryGame *self)
{
  ZaryBoard board = zary_game_get_board (self);
  return zary_board_get_result (&board);
}

/* What the player who sees @position has lost. */
static ZaryWin get_defeat (const ZaryPosition *position)
{
  ZaryPlaces stragglers = zary_position_get_places (position, ZARY_SIDE_ME, 1) &
                          ~zary_places_up_to (ZARY_N_POINTS - ZARY_N_HOME_POINTS);

  if (zary_position_count_on_board (position, ZARY_SIDE_OPP) > 0)
    return ZARY_WIN_NONE;
  if (zary_position_count_on_board (position, ZARY_SIDE_ME) < ZARY_N_CHECKERS)
    return ZARY_WIN_SINGLE;
  return position->variant == ZARY_VARIANT_SHORT && stragglers != 0 ? ZARY_WIN_BACKGAMMON
                                                                    : ZARY_WIN_MARS;
}

ZaryResult zary_board_get_result (const ZaryBoard *board)
{
  ZaryPosition turned = zary_position_turn (&board->position);
  ZaryWin defeat = get_defeat (&board->position);

  if (defeat != ZARY_WIN_NONE)
    return (ZaryResult){ defeat, zary_player_other (board->on_roll) };
  return (ZaryResult){ get_defeat (&turned), board->on_roll };
}

gboolean zary_board_is_start (const ZaryBoard *board)
{
  ZaryPosition start = zary_position_start (board->position.variant);
  return zary_position_equal (&board->position, &start);
}

ZaryBoard zary_turn_get_next (const ZaryTurn *turn)
{
  if (turn->kind == ZARY_TURN_ROLLED)
    return turn->board;
  return zary_board_turn (&(ZaryBoard){ turn->play.after, turn->board.on_roll });
}
