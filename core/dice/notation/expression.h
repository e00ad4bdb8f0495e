/* A dice expression that has been read and checked, such as "4d6dl1 + 2 >= 15". Immutable and
 * reference-counted, so it can cross threads. */
#pragma once

#include "core/dice/notation/advice.h"
#include "core/dice/tree/node.h"

typedef struct ZaryDiceExpr ZaryDiceExpr;

/* Quick enough for each keystroke. An error points at its character (zary_error_get_character) and
 * its message offers the right spelling where there is one. */
ZaryDiceExpr *zary_dice_expr_parse (const char *text, GError **error);
ZaryDiceExpr *zary_dice_expr_ref (ZaryDiceExpr *self);
void zary_dice_expr_unref (ZaryDiceExpr *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (ZaryDiceExpr, zary_dice_expr_unref)

/* For a @text that is refused: a new array of ZaryDiceSpelling, perhaps empty. */
GPtrArray *zary_dice_list_spellings (const char *text);

/* Every pointer below is borrowed from @self. */

/* As it was typed, without outer spaces. */
const char *zary_dice_expr_get_text (const ZaryDiceExpr *self);
/* The same from after its sweep on. */
const char *zary_dice_expr_get_body (const ZaryDiceExpr *self);
/* An expression for the same totals, without the test at the end. */
const char *zary_dice_expr_get_roll_text (const ZaryDiceExpr *self);
/* The same without its sweep. */
const char *zary_dice_expr_get_label (const ZaryDiceExpr *self);
/* An array of ZaryDiceNote. */
const GPtrArray *zary_dice_expr_get_notes (const ZaryDiceExpr *self);
const ZaryDiceNode *zary_dice_expr_get_tree (const ZaryDiceExpr *self);
/* Whether both have the same distribution, for being the same roll. */
gboolean zary_dice_expr_rolls_alike (const ZaryDiceExpr *self, const ZaryDiceExpr *other);

/* The test at the end, or NULL. */
const ZaryDiceTest *zary_dice_expr_get_test (const ZaryDiceExpr *self);
/* Its value, at any size. */
mpz_srcptr zary_dice_expr_get_target (const ZaryDiceExpr *self);
/* That value, but only if the test compares with one fixed number. @relation may be NULL. */
mpz_srcptr zary_dice_expr_get_comparison (const ZaryDiceExpr *self, ZaryRelation *relation);
/* Whether it sets one roll against another. The total is then the left less the right, and the test
 * is against 0. */
gboolean zary_dice_expr_is_opposed (const ZaryDiceExpr *self);
/* What stands on either side of the test's relation, as typed. */
void zary_dice_expr_get_sides (const ZaryDiceExpr *self, const char **left, const char **right);

typedef struct {
  const char *name;
  const gint64 *values; /* in the order written */
  guint count;
} ZaryDiceSweep;

/* NULL without one. An expression that has one stands for one of its values, at first the last. */
const ZaryDiceSweep *zary_dice_expr_get_sweep (const ZaryDiceExpr *self);
gint64 zary_dice_expr_get_swept_value (const ZaryDiceExpr *self);
/* Says with which value @error arose, if @self has a sweep. */
void zary_dice_expr_prefix_error (const ZaryDiceExpr *self, GError **error);

/* These return a new reference. */

/* For the value at @step; without a sweep, @self. */
ZaryDiceExpr *zary_dice_expr_at_step (ZaryDiceExpr *self, guint step);
/* With its endless dice followed for at least @depth extra rolls. NULL past a limit. */
ZaryDiceExpr *zary_dice_expr_deepen (const ZaryDiceExpr *self, guint depth, GError **error);

/* The text of a plain roll, such as "3d6", in every language. */
char *zary_dice_spell_plain (guint dice, guint faces);
