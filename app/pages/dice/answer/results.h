/* The answer in figures: the headline, the comparison, the chance in every form, and statistics.
 *
 * Signal: "selected" (guint slot), when another expression is chosen in the comparison. */
#pragma once

#include <gtk/gtk.h>

#include "core/dice/answer.h"

#define ZARY_TYPE_DICE_RESULTS (zary_dice_results_get_type ())
G_DECLARE_FINAL_TYPE (ZaryDiceResults, zary_dice_results, ZARY, DICE_RESULTS, GtkBox)

/* The details are those of @entry, which belongs to @answer. @focus, if it is the id of a figure,
 * makes that figure the headline. */
void zary_dice_results_show (ZaryDiceResults *self, ZaryDiceAnswer *answer,
                             const ZaryDiceEntry *entry, const char *focus);
/* Blanks the headline, with the @reason if there is one. The rest stays, for the page to dim. */
void zary_dice_results_show_none (ZaryDiceResults *self, const char *reason);
