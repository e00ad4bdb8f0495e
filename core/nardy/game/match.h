/* Games between two players, with all that a record says around them. Counted, and immutable once
 * its maker has handed it on. */
#pragma once

#include "core/nardy/game/game.h"

#define ZARY_OWN_NAME "Zary" /* as a player, in every language's records */

typedef enum {
  ZARY_CUBE_DOUBLE,
  ZARY_CUBE_BEAVER,
  ZARY_CUBE_RACCOON,
  ZARY_CUBE_TAKE,
  ZARY_CUBE_DROP,
} ZaryCubeKind;

/* Listed, and never judged. */
typedef struct {
  ZaryCubeKind kind;
  ZaryPlayer player;
  int value;  /* of the cube, once it is taken */
  guint turn; /* the one that it comes before */
} ZaryCubeAction;

typedef struct {
  ZaryGame *game;
  GArray *cube_actions;       /* of ZaryCubeAction */
  int scores[ZARY_N_PLAYERS]; /* before the game */
  int points; /* that @winner got, also by a drop or a resignation; 0 if unfinished */
  ZaryPlayer winner;
} ZaryMatchGame;

typedef struct {
  guint game, turn; /* from 0; the turn may be one past the last */
  char *text;
} ZaryWarning;

typedef struct {
  ZaryVariant variant;
  char *names[ZARY_N_PLAYERS]; /* may be empty */
  int length;                  /* in points; 0 for no set length */
  GArray *games;               /* of ZaryMatchGame; at least one */
  GArray *warnings;            /* of ZaryWarning, in order */
} ZaryMatch;

/* With no games yet. */
ZaryMatch *zary_match_new (ZaryVariant variant, const char *white, const char *black);
/* Adds a reference to @game, whose board gives the winner and the points. */
ZaryMatchGame *zary_match_add_game (ZaryMatch *self, ZaryGame *game);
ZaryMatch *zary_match_ref (ZaryMatch *self);
void zary_match_unref (ZaryMatch *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (ZaryMatch, zary_match_unref)

const ZaryMatchGame *zary_match_get_game (const ZaryMatch *self, guint index);
/* For walking a game: the cube action number @next, which is then counted up, if it comes before
 * @turn; else NULL. */
const ZaryCubeAction *zary_match_game_next_action (const ZaryMatchGame *self, guint turn,
                                                   guint *next);
/* The name for a record: the colour, in English, stands in for an empty one. */
const char *zary_match_get_written_name (const ZaryMatch *self, ZaryPlayer player);
/* The same in the user's language. */
const char *zary_match_get_name (const ZaryMatch *self, ZaryPlayer player);
/* The first warning at a turn, or NULL. */
const char *zary_match_find_warning (const ZaryMatch *self, guint game, guint turn);
