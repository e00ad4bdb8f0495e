/* A sum, opened out into copies of dice and of other rolls, and the quickest way to add them. */
#pragma once

#include "core/dice/count/plan/steps.h"

typedef struct {
  GArray *addends; /* of ZaryAddend */
  gint64 offset;
} ZarySumTerms;

ZarySumTerms zary_sum_terms_new (void);
/* Takes @part. */
void zary_sum_terms_add (ZarySumTerms *self, ZaryPart part, gint64 factor, guint copies);
/* Takes @self. */
ZaryPart zary_sum_terms_add_up (ZarySumTerms *self, ZaryPlan *plan);
