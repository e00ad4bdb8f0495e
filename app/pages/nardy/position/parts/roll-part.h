/* The grid of rolls, and a sentence about the selected one. */
#pragma once

#include "app/pages/nardy/position/parts/part.h"

#define ZARY_TYPE_ROLL_PART (zary_roll_part_get_type ())
G_DECLARE_FINAL_TYPE (ZaryRollPart, zary_roll_part, ZARY, ROLL_PART, ZaryPositionPart)
