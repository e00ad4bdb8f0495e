/* A whole expression: its sweep, its names, its roll and the test at its end. */
#pragma once

#include "core/dice/notation/parse/parser.h"

typedef struct {
  char *sweep_name;     /* as typed; NULL without a sweep */
  GArray *sweep_values; /* of gint64 */
  gboolean roll_varies; /* with the swept value */

  ZaryDiceNode *tree;   /* of an opposed roll, the left less the right */
  ZaryDiceNode *ending; /* owns the set of the test */
  gboolean tested, opposed;
  ZaryDiceTest test;
  mpz_t target; /* the value of the test, at any size */

  /* As typed, without outer spaces. */
  char *text;
  char *body;         /* after the sweep */
  char *sweep_text;   /* empty without one */
  char *left, *right; /* on either side of the relation; the latter NULL without a test */
  GPtrArray *notes;
} ZaryDiceQuery;

/* Reads @text with the value at @step of any sweep, and with endless dice followed at least
 * @least_depth deep. @self is zeroed, and must be cleared even after a failure, which sets
 * @spellings, if not NULL, to what is offered. */
gboolean zary_parse_query (ZaryDiceQuery *self, const char *text, guint step, guint least_depth,
                           GPtrArray **spellings, GError **error);
void zary_dice_query_clear (ZaryDiceQuery *self);
