/* A count that has been checked against the limits, and how deep it follows endless dice. */
#pragma once

#include "core/dice/count/budget.h"
#include "core/dice/notation/expression.h"

typedef struct {
  ZaryDiceExpr *expr; /* at the depth that was chosen */
  ZaryShape shape;
  double time;
  ZaryBudget before;
  ZaryTally *tally; /* if it was so quick that it is done */
} ZaryBooking;

/* Adds the cost of counting and surveying @expr to @budget. Where that fits, endless dice are
 * followed as deep as makes the chance of @test exact; for NULL, every chance. @self is zeroed. */
gboolean zary_booking_init (ZaryBooking *self, const ZaryDiceExpr *expr, const ZaryDiceTest *test,
                            ZaryBudget *budget, GError **error);
void zary_booking_clear (ZaryBooking *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (ZaryBooking, zary_booking_clear)

/* Only once. NULL with the meter's error set if it fails after all, or is cancelled. */
ZaryTally *zary_booking_count (ZaryBooking *self, ZaryMeter *meter);

/* Of surveying a row whose count is this long. */
double zary_time_to_survey (double limbs);
/* Whether cutting short the dice of @tree leaves the chance of @test as it is; for NULL, every
 * chance. */
gboolean zary_depth_suffices (const ZaryDiceNode *tree, const ZaryDiceTest *test);
