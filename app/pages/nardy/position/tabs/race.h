/* Who bears off first. */
#pragma once

#include "app/pages/nardy/position/parts/part.h"

#define ZARY_TYPE_RACE_TAB (zary_race_tab_get_type ())
G_DECLARE_FINAL_TYPE (ZaryRaceTab, zary_race_tab, ZARY, RACE_TAB, ZaryPositionPart)
