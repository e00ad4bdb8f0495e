/* A sum, opened out into copies of dice and of other rolls, and the quickest way to add them. */
#pragma once

#include "core/dice/count/plan/steps.h"

typedef struct {
  GArray *addends; /* of ZaryAddend */
  gint64 offset;
} ZaryTerms;

ZaryTerms zary_terms_new (void);
/* Takes @part. */
void zary_terms_add (ZaryTerms *self, ZaryPart part, gint64 factor, guint copies);
/* Takes @self. */
ZaryPart zary_terms_add_up (ZaryTerms *self, ZaryPlan *plan);
