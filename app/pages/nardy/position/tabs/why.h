/* A play against the best: the counts that differ, and each reply of the opponent. */
#pragma once

#include "app/pages/nardy/position/parts/part.h"

#define ZARY_TYPE_WHY_TAB (zary_why_tab_get_type ())
G_DECLARE_FINAL_TYPE (ZaryWhyTab, zary_why_tab, ZARY, WHY_TAB, ZaryPositionPart)
