/* One roll of an answer, with its distribution and its chance. */
#pragma once

#include "core/dice/count/sums.h"

typedef struct {
  mpz_t target, target_end; /* the latter only of a band or a set */
  /* The relation, with its numbers brought to within one of ±ZARY_DICE_MAX_TOTAL: it passes the
   * same totals, so zary_dice_test_passes says which bars are favourable. */
  ZaryDiceTest test;
  mpz_t favourable;
  mpq_t probability; /* reduced */
  double error;      /* 0, or by how much it may be off, where it is an estimate */
} ZaryDiceChance;

typedef struct {
  guint slot;         /* of the fields that it came from */
  const char *name;   /* as typed, or NULL; plain text, never markup */
  const char *label;  /* the name, or else the expression without its sweep and its test */
  ZaryDiceExpr *expr; /* for one value of any sweep, and as deep as it was counted */
  ZarySums *sums;
  const ZaryDiceChance *chance; /* NULL without a condition */
} ZaryDiceEntry;

/* What a sweep plots: the chance, or without a condition the mean. Borrowed. */
mpq_srcptr zary_dice_entry_get_figure (const ZaryDiceEntry *self);
/* Whether its ways and outcomes count equally likely rolls that a reader would recognise. */
gboolean zary_dice_entry_has_outcomes (const ZaryDiceEntry *self);

/* What a total counts. */
typedef enum {
  ZARY_DICE_UNIT_TOTAL,
  ZARY_DICE_UNIT_SUCCESSES,
  ZARY_DICE_UNIT_DIFFERENCE, /* of an opposed roll */
  ZARY_DICE_UNIT_RESULT,     /* anything else, such as the length of a straight */
} ZaryDiceUnit;

ZaryDiceUnit zary_dice_entry_get_unit (const ZaryDiceEntry *self);
