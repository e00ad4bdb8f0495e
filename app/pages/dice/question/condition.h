/* What the total is tested against: a relation and a target.
 *
 * Signal: "edited". The functions below do not emit it. */
#pragma once

#include <gmp.h>
#include <gtk/gtk.h>

#include "core/base/fields.h"
#include "core/dice/tree/relation.h"

#define ZARY_TYPE_DICE_CONDITION (zary_dice_condition_get_type ())
G_DECLARE_FINAL_TYPE (ZaryDiceCondition, zary_dice_condition, ZARY, DICE_CONDITION, GtkBox)

void zary_dice_condition_load (ZaryDiceCondition *self, const ZaryFields *question);
void zary_dice_condition_save (ZaryDiceCondition *self, ZaryFields *question);

void zary_dice_condition_set (ZaryDiceCondition *self, ZaryRelation relation, mpz_srcptr target);
void zary_dice_condition_set_target (ZaryDiceCondition *self, gint64 target);
