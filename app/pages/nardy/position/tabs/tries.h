/* The same goal over several rolls. */
#pragma once

#include "app/pages/nardy/position/parts/part.h"

#define ZARY_TYPE_TRIES_TAB (zary_tries_tab_get_type ())
G_DECLARE_FINAL_TYPE (ZaryTriesTab, zary_tries_tab, ZARY, TRIES_TAB, ZaryPositionPart)
