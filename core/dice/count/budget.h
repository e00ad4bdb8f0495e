/* The cost of everything that one question needs, added up and checked before any of it starts. */
#pragma once

#include "core/dice/count/tally/meter.h"
#include "core/dice/count/tally/shape.h"

typedef struct {
  double time;
  double held_bytes; /* by the results so far */
} ZaryBudget;

/* Adds a piece of work whose result keeps @kept_bytes. FALSE, naming the limit, if that passes one.
 */
gboolean zary_budget_add (ZaryBudget *self, ZaryCost cost, double kept_bytes, GError **error);
/* What one more piece of work may cost. */
ZaryCost zary_budget_get_rest (const ZaryBudget *self);
/* Counts too long to divide or print without a pause are refused as well. */
gboolean zary_budget_check_digits (const ZaryShape *shape, GError **error);
