/* The rolls that meet a goal, and their plays. */
#pragma once

#include "app/pages/nardy/position/parts/part.h"

#define ZARY_TYPE_PLAYS_TAB (zary_plays_tab_get_type ())
G_DECLARE_FINAL_TYPE (ZaryPlaysTab, zary_plays_tab, ZARY, PLAYS_TAB, ZaryPositionPart)
