/* The user's hand on the board while a roll is played, for any page where that happens.
 *
 * Signals: "changed", and then "finished" when the moves make a whole play. */
#pragma once

#include <glib-object.h>

#include "core/nardy/game/draft.h"

#define ZARY_TYPE_HAND (zary_hand_get_type ())
G_DECLARE_FINAL_TYPE (ZaryHand, zary_hand, ZARY, HAND, GObject)

/* Starts afresh on @decision or, if that is NULL, rests. Emits nothing. */
void zary_hand_start (ZaryHand *self, const ZaryDecision *decision);
/* Borrowed; NULL while it rests. */
const ZaryDraft *zary_hand_get_draft (ZaryHand *self);
/* Why the last move was refused, or else what there is left to do. The caller frees it. */
char *zary_hand_describe (ZaryHand *self);
gboolean zary_hand_was_refused (ZaryHand *self);

/* These do nothing while it rests. */

/* ZARY_PLACE_OFF puts the checker back. */
void zary_hand_lift (ZaryHand *self, int place);
void zary_hand_move (ZaryHand *self, int from, int to);
void zary_hand_click (ZaryHand *self, int place);
/* FALSE if there is no move to take back. */
gboolean zary_hand_take_back (ZaryHand *self);
