/* For an answer, whose distributions share one budget and one progress meter. */
#pragma once

#include "core/dice/count/budget.h"
#include "core/dice/count/sums.h"

/* Adds the cost of counting @expr to @budget, and sets @shape to the outline of the result. */
gboolean zary_sums_book (const ZaryDiceExpr *expr, ZaryBudget *budget, ZaryShape *shape,
                         GError **error);
/* Only after that has succeeded. NULL if the work is cancelled. */
ZarySums *zary_sums_new_booked (const ZaryDiceExpr *expr, ZaryMeter *meter);
