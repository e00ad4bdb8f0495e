/* A dice expression that has been read and checked, such as "4d6dl1 + 2 >= 15". Immutable and
 * reference-counted, so it can cross threads. */
#pragma once

#include <gmp.h>

#include "core/dice/tree/relation.h"

#define ZARY_DICE_MAX_DICE 10000
#define ZARY_DICE_MAX_FACES 10000
#define ZARY_DICE_MAX_CHARACTERS 1000
#define ZARY_DICE_MAX_BRACKETS 32
/* No number or total lies further from 0, so a double holds each exactly. */
#define ZARY_DICE_MAX_TOTAL G_GINT64_CONSTANT (1000000000000000)

typedef struct ZaryDiceExpr ZaryDiceExpr;

/* Quick enough for each keystroke. An error points at its character (zary_error_get_character) and
 * its message offers the right spelling where there is one. */
ZaryDiceExpr *zary_dice_expr_parse (const char *text, GError **error);
ZaryDiceExpr *zary_dice_expr_ref (ZaryDiceExpr *self);
void zary_dice_expr_unref (ZaryDiceExpr *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (ZaryDiceExpr, zary_dice_expr_unref)

/* As it was typed, without outer spaces. Borrowed. */
const char *zary_dice_expr_get_text (const ZaryDiceExpr *self);
/* The same without a trailing comparison. Borrowed. */
const char *zary_dice_expr_get_roll_text (const ZaryDiceExpr *self);

/* The trailing comparison's target, borrowed, or NULL if there is none. @relation may be NULL. */
mpz_srcptr zary_dice_expr_get_comparison (const ZaryDiceExpr *self, ZaryRelation *relation);

/* The text of a plain roll, with the die letter of the interface language: "3d6" or "3к6". */
char *zary_dice_spell_plain (guint dice, guint faces);
