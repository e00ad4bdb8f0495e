/* Which part of a match is on show. */
#pragma once

#include "core/base/fields.h"
#include "core/nardy/game/match.h"

#define ZARY_GAME_END G_MAXUINT

typedef struct {
  guint game;
  guint turn;          /* ZARY_GAME_END for the board as the game has left it */
  gboolean shows_best; /* in place of the play that was made */
  gboolean home_left;
} ZaryGameLook;

/* The settings "game" and "turn" count from 1. */
ZaryGameLook zary_game_look_load (const ZaryFields *settings);
void zary_game_look_save (const ZaryGameLook *self, ZaryFields *settings);
/* With a game that @match has, and a turn up to zary_game_get_n_played, which stands for the end.
 */
ZaryGameLook zary_game_look_fit (const ZaryGameLook *self, const ZaryMatch *match);
