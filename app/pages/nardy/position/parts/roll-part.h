/* The grid of rolls, and a sentence about the selected one. */
#pragma once

#include "app/pages/nardy/position/parts/part.h"

#define ZARY_TYPE_ROLL_PART (zary_roll_part_get_type ())
G_DECLARE_FINAL_TYPE (ZaryRollPart, zary_roll_part, ZARY, ROLL_PART, ZaryPositionPart)

/* The one that takes the board's place. It is visible only then, and the others only otherwise. */
GtkWidget *zary_roll_part_new_large (void);
