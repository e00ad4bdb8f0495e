/* Lays its child out for a small screen, and scales it up to fill a large one. */
#pragma once

#include <adwaita.h>

#define ZARY_TYPE_MAGNIFIER (zary_magnifier_get_type ())
G_DECLARE_FINAL_TYPE (ZaryMagnifier, zary_magnifier, ZARY, MAGNIFIER, AdwBin)

/* Until then it is a plain bin. */
void zary_magnifier_set_active (ZaryMagnifier *self, gboolean active);
