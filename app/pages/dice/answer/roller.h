/* "Roll it": simulated rolls of one entry, made a few at a time so that they can be watched.
 *
 * Signals: "rolled", when the simulation has grown or been replaced; "changed", when the user asks
 * for more rolls or clears them. */
#pragma once

#include <gtk/gtk.h>

#include "core/dice/answer.h"
#include "core/dice/simulation.h"

#define ZARY_TYPE_DICE_ROLLER (zary_dice_roller_get_type ())
G_DECLARE_FINAL_TYPE (ZaryDiceRoller, zary_dice_roller, ZARY, DICE_ROLLER, GtkBox)

/* The rolls that @view names are made for the next entry that is shown. */
void zary_dice_roller_load (ZaryDiceRoller *self, const ZaryFields *view);
void zary_dice_roller_save (ZaryDiceRoller *self, ZaryFields *view);

/* References @answer, to which @entry belongs. Rolls of other dice are cleared. */
void zary_dice_roller_show (ZaryDiceRoller *self, ZaryDiceAnswer *answer,
                            const ZaryDiceEntry *entry);
/* NULL before the first roll. Borrowed until the next "rolled". */
const ZarySimulation *zary_dice_roller_get_simulation (ZaryDiceRoller *self);
/* Whether rolls that were asked for are still to be made. */
gboolean zary_dice_roller_is_rolling (ZaryDiceRoller *self);
