/* The practice drill. It has no question to save or export, so it is not a ZaryPage. */
#pragma once

#include <adwaita.h>

#define ZARY_TYPE_DRILL (zary_drill_get_type ())
G_DECLARE_FINAL_TYPE (ZaryDrill, zary_drill, ZARY, DRILL, AdwBin)
