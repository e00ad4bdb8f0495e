/* What the methods of explain.h share. */
#pragma once

#include "core/dice/count/sums.h"
#include "core/dice/tree/node.h"

/* Plain text, not markup. */
typedef struct {
  char *heading; /* set on the first step of each method, otherwise NULL */
  char *text;    /* a sentence or two */
  char *formula; /* short lines that belong under the text, or NULL */
} ZaryDiceStep;

/* A sum of more terms than this shows only its first few. */
#define ZARY_STEPS_MOST_TERMS 8
#define ZARY_STEPS_FIRST_TERMS 4

typedef struct {
  GPtrArray *steps;
  const char *heading; /* waits for the next step */

  const ZaryDiceNode *tree;
  const ZarySums *sums;
  ZaryDiceTest test;
  gsize first, end; /* the rows that pass it */

  /* The pool, if the roll is only the sum of at least one plain die and a number. */
  const ZaryPool *plain;
  gint64 bonus;
} ZarySteps;

/* Takes @text and @formula, which may be NULL. */
void zary_steps_add (ZarySteps *self, char *text, GString *formula);
/* Shortened where it is long. */
void zary_steps_append_count (GString *formula, mpz_srcptr count);
void zary_steps_append_int (GString *formula, gint64 value);
