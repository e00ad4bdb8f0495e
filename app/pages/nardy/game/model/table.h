/* A game in progress: the dice, the user's hand, and the opponent, who thinks off the main thread.
 *
 * Signals: "moved" (gboolean by_user), when the game is another; "changed", for anything less. */
#pragma once

#include "app/pages/nardy/game/model/seating.h"
#include "app/pages/nardy/hand.h"

typedef enum {
  ZARY_TABLE_EMPTY, /* nobody is playing */
  ZARY_TABLE_AWAITS_ROLL,
  ZARY_TABLE_AWAITS_PLAY,
  ZARY_TABLE_AWAITS_OPPONENT,
  ZARY_TABLE_OVER,
} ZaryTablePhase;

#define ZARY_TYPE_TABLE (zary_table_get_type ())
G_DECLARE_FINAL_TYPE (ZaryTable, zary_table, ZARY, TABLE, GObject)

/* Goes on with @game, which it references. NULL empties the table. Emits nothing. */
void zary_table_sit (ZaryTable *self, ZaryGame *game, const ZarySeating *seating);

/* All borrowed. An empty table has no game, and keeps its last seating. */
ZaryGame *zary_table_get_game (ZaryTable *self);
const ZarySeating *zary_table_get_seating (ZaryTable *self);
ZaryHand *zary_table_get_hand (ZaryTable *self);
ZaryTablePhase zary_table_get_phase (ZaryTable *self);
/* The first face of a roll that is being typed, or 0. */
int zary_table_get_first_die (ZaryTable *self);
/* Why the last roll typed was refused, or NULL. */
const char *zary_table_get_refusal (ZaryTable *self);

/* Each does nothing when it is not the time for it. */

void zary_table_throw_dice (ZaryTable *self);
/* Two make a roll, which may replace one that is not yet played. */
void zary_table_type_die (ZaryTable *self, int face);
/* @route is a legal play of the roll. */
void zary_table_play (ZaryTable *self, const ZaryRoute *route);
gboolean zary_table_can_take_back (ZaryTable *self);
/* The last die typed, move made or turn of the user's. */
void zary_table_take_back (ZaryTable *self);
