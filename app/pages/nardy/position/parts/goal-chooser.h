/* Chooses a goal: its kind from a menu, and whatever that kind takes. It cannot make a bad one. */
#pragma once

#include "app/pages/nardy/position/parts/part.h"

#define ZARY_TYPE_GOAL_CHOOSER (zary_goal_chooser_get_type ())
G_DECLARE_FINAL_TYPE (ZaryGoalChooser, zary_goal_chooser, ZARY, GOAL_CHOOSER, ZaryPositionPart)
