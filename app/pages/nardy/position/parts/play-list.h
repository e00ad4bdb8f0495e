/* The legal plays of the selected roll, with buttons that step through the chosen one and apply it.
 */
#pragma once

#include "app/pages/nardy/position/parts/part.h"

#define ZARY_TYPE_PLAY_LIST (zary_play_list_get_type ())
G_DECLARE_FINAL_TYPE (ZaryPlayList, zary_play_list, ZARY, PLAY_LIST, ZaryPositionPart)
