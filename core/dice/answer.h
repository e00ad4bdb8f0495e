/* The answer of zary_dice_topic: up to six expressions, each with its distribution and chance.
 *
 * The question's fields:
 *   expression, expression-2 … expression-6   the first defaults to 2d6; others may be absent
 *   name, name-2 … name-6                     optional labels
 *   condition                                 eq (the default), ge, le, gt or lt
 *   target                                    any whole number; absent or blank for no condition
 *   table                                     a flag: JSON and text list every total
 *
 * An expression that ends in a comparison ("2d6 >= 7") keeps it in place of the shared condition.
 * Given a previous answer, only the expressions that changed are computed again. */
#pragma once

#include "core/base/topic.h"
#include "core/dice/count/sums.h"

#define ZARY_DICE_MAX_ENTRIES 6

/* The keys of the fields in @slot, counted from 0. Static. */
const char *zary_dice_expression_key (guint slot);
const char *zary_dice_name_key (guint slot);
/* Whether @typed, as the field "target", means that there is no condition. */
gboolean zary_dice_target_is_blank (const char *typed);

typedef struct {
  mpz_t target;
  /* The relation, with the target brought to within one of ±ZARY_DICE_MAX_TOTAL: it passes the same
   * totals, so zary_dice_test_passes says which bars are favourable. */
  ZaryDiceTest test;
  mpz_t favourable;
  mpq_t probability; /* reduced */
} ZaryDiceChance;

typedef struct {
  guint slot;        /* of the fields that it came from */
  const char *name;  /* as typed, or NULL; plain text, never markup */
  const char *label; /* the name, or else the expression without its comparison */
  ZaryDiceExpr *expr;
  ZarySums *sums;
  const ZaryDiceChance *chance; /* NULL without a condition */
} ZaryDiceEntry;

/* The first of two rolls against the second. Reduced. */
typedef struct {
  mpq_t beats, ties, loses;
} ZaryDiceDuel;

#define ZARY_TYPE_DICE_ANSWER (zary_dice_answer_get_type ())
G_DECLARE_FINAL_TYPE (ZaryDiceAnswer, zary_dice_answer, ZARY, DICE_ANSWER, ZaryAnswer)

/* From 1 to ZARY_DICE_MAX_ENTRIES. Entries and the duel are borrowed from @self. */
guint zary_dice_answer_get_count (ZaryDiceAnswer *self);
const ZaryDiceEntry *zary_dice_answer_get_entry (ZaryDiceAnswer *self, guint index);
/* NULL unless there are exactly two entries. */
const ZaryDiceDuel *zary_dice_answer_get_duel (ZaryDiceAnswer *self);
/* The first entry's chance, if every entry has the same condition; otherwise NULL. */
const ZaryDiceChance *zary_dice_answer_get_shared_condition (ZaryDiceAnswer *self);
/* The lowest and highest total of any entry. */
void zary_dice_answer_get_range (ZaryDiceAnswer *self, gint64 *min, gint64 *max);
