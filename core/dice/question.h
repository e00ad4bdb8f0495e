/* A question about dice, read and checked.
 *
 * The question's fields:
 *   expression, expression-2 … expression-6   the first defaults to 2d6; others may be absent
 *   name, name-2 … name-6                     optional labels
 *   condition                                 eq (the default), ge, le, gt, lt or between
 *   target                                    any whole number; absent or blank for no condition
 *   target-end                                the other end, for between; blank for no condition
 *   table                                     a flag: JSON and text list every total
 *
 * An expression that ends in a test ("2d6 >= 7") keeps it in place of the shared condition.
 */
#pragma once

#include "core/base/fields.h"
#include "core/dice/notation/expression.h"

#define ZARY_DICE_MAX_ENTRIES 6

/* Ended by NULL. */
extern const char *const zary_dice_keys[];
/* The keys of the fields in @slot, counted from 0. Static. */
const char *zary_dice_expression_key (guint slot);
const char *zary_dice_name_key (guint slot);
/* Whether @typed, as the field "target", means that there is no condition. */
gboolean zary_dice_target_is_blank (const char *typed);

#define ZARY_DICE_MAX_NAME_LENGTH 100

typedef struct {
  guint slot;
  char *name; /* or NULL */
  ZaryDiceExpr *expr;
} ZaryDiceRoll;

typedef struct {
  ZaryDiceRoll rolls[ZARY_DICE_MAX_ENTRIES];
  guint count;
  const ZaryDiceSweep *sweep; /* that any of them have, or NULL */
  ZaryRelation relation;
  gboolean has_target;
  mpz_t target, target_end; /* of a band, the lower and the higher */
  gboolean table;
} ZaryDiceQuestion;

ZaryDiceQuestion *zary_dice_question_read (const ZaryFields *fields, GError **error);
void zary_dice_question_free (ZaryDiceQuestion *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (ZaryDiceQuestion, zary_dice_question_free)
