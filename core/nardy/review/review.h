/* The turns of a match that have been reviewed so far. Immutable and counted. */
#pragma once

#include "core/nardy/game/match.h"
#include "core/nardy/review/turn-review.h"

typedef struct ZaryReview ZaryReview;

/* Gets a borrowed review that is not yet complete. */
typedef void (*ZaryReviewFunc) (ZaryReview *early, gpointer data);

typedef struct {
  ZaryMatch *match;
  int depth;
  guint first_game;        /* the others follow it, round the end */
  ZaryReview *previous;    /* whose turns need no second look; may be NULL */
  ZaryReviewFunc on_early; /* called at once and then several times a second; may be NULL */
  gpointer data;
} ZaryReviewOrder;

/* Fails only when cancelled. @work may be NULL. */
ZaryReview *zary_review_new (const ZaryReviewOrder *order, ZaryWork *work, GError **error);
/* Only what @previous, which may be NULL, already knows of @match. Takes no time. */
ZaryReview *zary_review_new_inherited (ZaryMatch *match, int depth, const ZaryReview *previous);
ZaryReview *zary_review_ref (ZaryReview *self);
void zary_review_unref (ZaryReview *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (ZaryReview, zary_review_unref)

const ZaryMatch *zary_review_get_match (const ZaryReview *self);
int zary_review_get_depth (const ZaryReview *self);
gboolean zary_review_is_complete (const ZaryReview *self);
/* NULL if it has not got there, or @self is NULL. A game's turns are reviewed in order. */
const ZaryTurnReview *zary_review_get_turn (const ZaryReview *self, guint game, guint turn);

/* Moves @game and @turn to the nearest mistake in the direction @step, 1 or -1, if there is one. */
gboolean zary_review_find_mistake (const ZaryReview *self, guint *game, guint *turn, int step);
