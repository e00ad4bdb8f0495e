/* A popover in which the chart's range is typed.
 *
 * Signal: "zoomed" (gint64 from, gint64 to). */
#pragma once

#include <gtk/gtk.h>

#include "core/dice/range.h"

#define ZARY_TYPE_DICE_ZOOM (zary_dice_zoom_get_type ())
G_DECLARE_FINAL_TYPE (ZaryDiceZoom, zary_dice_zoom, ZARY, DICE_ZOOM, GtkPopover)

/* What its fields hold, and the totals that they may name. */
void zary_dice_zoom_set_ranges (ZaryDiceZoom *self, ZaryDiceRange shown, ZaryDiceRange whole);
