/* The rolls of a nardy match record, through the reader that the Game page uses. */
#pragma once

#include "core/base/work.h"

/* Names a player of a game, before its rolls and the left column first. */
typedef void (*ZaryFairMatchPlayerFunc) (gpointer sink, const char *player);
/* @player is NULL if the record names nobody. */
typedef void (*ZaryFairMatchRollFunc) (gpointer sink, const char *player, guint first,
                                       guint second);

/* Looks only at the start of @text. Also TRUE for the forms that are refused by name. */
gboolean zary_fair_match_recognize (const char *text);
/* Gives @add_roll the rolls in order, whether or not their plays are legal. Those that open a game
 * of short nardy cannot be doubles, and are only counted, in @opening_rolls. */
gboolean zary_fair_match_read (const char *text, ZaryFairMatchPlayerFunc add_player,
                               ZaryFairMatchRollFunc add_roll, gpointer sink, guint *opening_rolls,
                               ZaryWork *work, GError **error);
