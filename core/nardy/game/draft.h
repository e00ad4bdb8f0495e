/* A play that is being made on the board, move by move. A plain value. */
#pragma once

#include "core/nardy/game/attempt.h"

typedef struct {
  ZaryDecision decision;
  ZaryRoute made;
  int picked;           /* the place whose checker is to move next, or ZARY_PLACE_OFF for none */
  ZaryPlaces obstacles; /* what the last refusal was about */
} ZaryDraft;

/* The checkers as they stand now. */
ZaryPosition zary_draft_get_position (const ZaryDraft *self);
/* Whether it is a whole legal play; a roll with no move is that from the start. */
gboolean zary_draft_is_whole (const ZaryDraft *self);
/* The larger of the dice that are left. */
int zary_draft_get_next_die (const ZaryDraft *self);
/* Where the picked checker can go. */
ZaryPlaces zary_draft_get_landings (const ZaryDraft *self);

/* Each refusal says which rule stops the move, and leaves the moves made as they were. */
gboolean zary_draft_move (ZaryDraft *self, int from, int to, GError **error);
/* Moves the picked checker to @place, or else picks or puts down the checker there. One that has a
 * single landing goes there at once. */
gboolean zary_draft_click (ZaryDraft *self, int place, GError **error);
/* FALSE if there is no move to take back. */
gboolean zary_draft_take_back (ZaryDraft *self);
