/* The user's mistakes, which come back until they are solved: an array of ZaryDecision, the next to
 * be asked first. */
#pragma once

#include "core/base/fields.h"
#include "core/nardy/review/review.h"

enum {
  ZARY_MAX_MISTAKES = 500, /* beyond that, the one that has waited longest makes room */
};

GArray *zary_mistakes_new (void);
/* Those of @player that @review has found. */
GArray *zary_mistakes_of_review (const ZaryReview *review, ZaryPlayer player);

/* Puts @decision last, whether or not it was there. */
void zary_mistakes_add (GArray *self, const ZaryDecision *decision);
void zary_mistakes_remove (GArray *self, const ZaryDecision *decision);

/* As fields "mistake 1" and so on. Reading adds them to @self, passes over what is damaged and
 * returns how many it read. */
void zary_mistakes_write (const GArray *self, ZaryFields *fields);
guint zary_mistakes_read (GArray *self, const ZaryFields *fields);
