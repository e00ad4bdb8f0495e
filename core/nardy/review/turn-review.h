/* What was luck and what was skill in one turn. */
#pragma once

#include "core/nardy/game/game.h"
#include "core/nardy/judge/judgement.h"

/* Something that a roll can do, counted exactly. */
typedef struct {
  guint8 cells; /* of 36 that could have done it */
  guint8 is_rolled, is_made;
} ZaryOpportunity;

/* Chances and points are those of the turn's player, and estimates. */
typedef struct {
  double win_before;  /* the roll */
  ZaryEstimate after; /* the play; the best one, if none was made */
  ZaryEstimate after_best;
  double luck, luck_variance;
  gboolean is_decision; /* a legal play was made, and there were others */
  double loss;          /* 0 unless it is a decision */
  ZaryGrade grade;
  ZaryRoute best; /* the play made, if none is better; of no steps if there is no move */
  ZaryOpportunity hit, entry; /* of a legal play only */
} ZaryTurnReview;

/* Fails only when cancelled. */
gboolean zary_turn_review_compute (ZaryTurnReview *self, const ZaryTurn *turn, ZaryRules rules,
                                   int depth, const ZaryCrew *crew, GError **error);

static inline double zary_turn_review_get_win (const ZaryTurnReview *self)
{
  return zary_chances_get_win (self->after.chances, 1);
}

static inline gboolean zary_turn_review_is_mistake (const ZaryTurnReview *self)
{
  return self->grade >= ZARY_GRADE_MISTAKE;
}
