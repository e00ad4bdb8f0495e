/* What each play risks. */
#pragma once

#include "app/pages/nardy/position/parts/part.h"

#define ZARY_TYPE_SHOTS_TAB (zary_shots_tab_get_type ())
G_DECLARE_FINAL_TYPE (ZaryShotsTab, zary_shots_tab, ZARY, SHOTS_TAB, ZaryPositionPart)
