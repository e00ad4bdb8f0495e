/* What a person tries to play: it is legal, or the refusal says which rule stops it. */
#pragma once

#include "core/nardy/moves/hops.h"
#include "core/nardy/moves/plays.h"

/* A roll that is to be played. */
typedef struct {
  ZaryPosition position;
  ZaryRules rules;
  ZaryRoll roll;
} ZaryDecision;

/* The legal play that @hops make. No hops are the play of a roll with no move, whose route has no
 * steps. A checker hits on its way only where that is written or cannot be avoided. */
gboolean zary_attempt_play (ZaryPlay *play, const ZaryDecision *decision, const ZaryHops *hops,
                            GError **error);
/* The same for a play as it is typed; see zary_hops_parse. */
gboolean zary_attempt_text (ZaryPlay *play, const ZaryDecision *decision, const char *text,
                            GError **error);

/* A play that is made move by move. @made holds the moves so far, and starts with none. */

/* Where the checker on @from can go next, with one die or several, so that a legal play remains. */
ZaryPlaces zary_attempt_get_landings (const ZaryDecision *decision, const ZaryRoute *made,
                                      int from);
/* The places that have landings. With none, @made is a whole legal play. */
ZaryPlaces zary_attempt_get_sources (const ZaryDecision *decision, const ZaryRoute *made);
/* Adds the steps of @hop to @made. On a refusal, @obstacles gets the places that it is about. */
gboolean zary_attempt_move (const ZaryDecision *decision, ZaryRoute *made, ZaryHop hop,
                            ZaryPlaces *obstacles, GError **error);
