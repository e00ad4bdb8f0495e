/* One game: its start, its turns and its result. Immutable and counted, so a move gives a new game,
 * taking back is keeping the old one, and a game can cross threads. */
#pragma once

#include "core/nardy/board/board.h"
#include "core/nardy/game/attempt.h"

typedef enum {
  ZARY_TURN_PLAYED,  /* a legal play, or no move where there was none */
  ZARY_TURN_ILLEGAL, /* it broke the rules and stood; its route gives no dice and may be empty */
  ZARY_TURN_ROLLED,  /* not played, or not yet; only the last turn can be */
} ZaryTurnKind;

typedef struct {
  ZaryTurnKind kind;
  ZaryBoard board; /* before the roll */
  ZaryRoll roll;
  ZaryPlay play;
} ZaryTurn;

/* Each is its number of points without a cube. */
typedef enum {
  ZARY_WIN_NONE,
  ZARY_WIN_SINGLE,
  ZARY_WIN_MARS,       /* the loser has borne off nothing */
  ZARY_WIN_BACKGAMMON, /* and is still on the bar or in the winner's home; short nardy only */
} ZaryWin;

typedef struct {
  ZaryWin win;
  ZaryPlayer winner;
} ZaryResult;

typedef struct ZaryGame ZaryGame;

ZaryGame *zary_game_new (const ZaryBoard *start, ZaryRules rules);
/* Copies @turns. Each starts where the last one ended, unless the board was set up anew. */
ZaryGame *zary_game_new_with_turns (const ZaryBoard *start, ZaryRules rules, const ZaryTurn *turns,
                                    guint n_turns);
ZaryGame *zary_game_ref (ZaryGame *self);
void zary_game_unref (ZaryGame *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (ZaryGame, zary_game_unref)

/* These give a new game. A roll needs a game that is not over and replaces a roll not yet played.
 */
ZaryGame *zary_game_roll (const ZaryGame *self, ZaryRoll roll);
/* @route is a legal play of the roll that waits. */
ZaryGame *zary_game_play (const ZaryGame *self, const ZaryRoute *route);
/* With the last turn rolled and not played. */
ZaryGame *zary_game_unplay (const ZaryGame *self);
ZaryGame *zary_game_truncate (const ZaryGame *self, guint n_turns);

ZaryRules zary_game_get_rules (const ZaryGame *self);
const ZaryBoard *zary_game_get_start (const ZaryGame *self);
guint zary_game_get_n_turns (const ZaryGame *self);
/* The same less a roll that waits. */
guint zary_game_get_n_played (const ZaryGame *self);
const ZaryTurn *zary_game_get_turn (const ZaryGame *self, guint index);
/* The roll of a turn, as something to decide. One past the last is the board with no roll. */
ZaryDecision zary_game_get_decision (const ZaryGame *self, guint index);
/* After the last play, with the player whose turn it is. */
ZaryBoard zary_game_get_board (const ZaryGame *self);
/* The roll that waits to be played, or ZARY_NO_ROLL. */
ZaryRoll zary_game_get_roll (const ZaryGame *self);
/* What the board shows: ZARY_WIN_NONE until a side has borne off all its checkers. */
ZaryResult zary_game_get_result (const ZaryGame *self);

ZaryResult zary_board_get_result (const ZaryBoard *board);
/* Whether both sides stand as at the start of their variant. */
gboolean zary_board_is_start (const ZaryBoard *board);
/* The board that @turn leaves. */
ZaryBoard zary_turn_get_next (const ZaryTurn *turn);
