/* The 6x6 grid of rolls, as 36 buttons named "roll-43" and so on, above a legend. It is one stop
 * for Tab, and the arrow keys move within it. What a click means is up to its owner.
 *
 * Signal: "chosen" (int), with the index of the roll that was clicked. */
#pragma once

#include <gtk/gtk.h>

#include "core/nardy/answer.h"
#include "widgets/paint/nardy/cells.h"

#define ZARY_TYPE_ROLL_GRID (zary_roll_grid_get_type ())
G_DECLARE_FINAL_TYPE (ZaryRollGrid, zary_roll_grid, ZARY, ROLL_GRID, GtkWidget)

/* Which rolls succeed; each cell's tooltip and accessible name give its reason. */
void zary_roll_grid_show_verdicts (ZaryRollGrid *self, ZaryNardyAnswer *answer);
void zary_roll_grid_show_risk (ZaryRollGrid *self, const ZaryRisk *risk);
void zary_roll_grid_show_pips (ZaryRollGrid *self, const ZaryGrid *grid);
/* How good each roll is. @judgement may be NULL. */
void zary_roll_grid_show_luck (ZaryRollGrid *self, const ZaryJudgement *judgement);
/* How two plays differ after each of the opponent's replies. */
void zary_roll_grid_show_gaps (ZaryRollGrid *self, const ZaryContrast *contrast);
/* Plain ticks, with no legend. With none, the grid gives nothing away. */
void zary_roll_grid_show_ticks (ZaryRollGrid *self, ZaryRolls ticked);
/* @ticked marked against @answer: right, missed or wrong, each with its reason. */
void zary_roll_grid_show_marking (ZaryRollGrid *self, ZaryRolls ticked, ZaryNardyAnswer *answer);

/* Outlines the cells of @roll, which may be ZARY_NO_ROLL. */
void zary_roll_grid_select (ZaryRollGrid *self, ZaryRoll roll);
/* Lets the cells grow to fill the height. */
void zary_roll_grid_expand (ZaryRollGrid *self);
