/* Which totals, or values of a sweep, a chart or a table shows. */
#pragma once

#include "core/dice/answer.h"

gboolean zary_dice_range_contains (ZaryDiceRange self, gint64 total);
gboolean zary_dice_range_equal (ZaryDiceRange self, ZaryDiceRange other);
/* Made @factor times as long about @centre, which keeps its place, and kept within @limits. It
 * changes by at least one total wherever it can. */
ZaryDiceRange zary_dice_range_scale (ZaryDiceRange self, double factor, gint64 centre,
                                     ZaryDiceRange limits);
/* Moved by @distance, as far as @limits allow. */
ZaryDiceRange zary_dice_range_shift (ZaryDiceRange self, gint64 distance, ZaryDiceRange limits);

/* From the lowest total of any entry to the highest, less the far tails of endless dice. */
ZaryDiceRange zary_dice_range_whole (ZaryDiceAnswer *answer);
/* The same, unless tails too low to see would take much of the axis: then those tails are
 * left out, as far as the targets. */
ZaryDiceRange zary_dice_range_fit (ZaryDiceAnswer *answer);

/* Totals that some entry can roll: the nearest to @total, and the next one in @direction, which is
 * 1 or -1. Past the last, the latter gives that last. */
gint64 zary_dice_totals_snap (ZaryDiceAnswer *answer, gint64 total);
gint64 zary_dice_totals_next (ZaryDiceAnswer *answer, gint64 total, int direction);
/* All of them in rising order, as a new array of gint64. */
GArray *zary_dice_totals_list (ZaryDiceAnswer *answer);

/* Where a look at @entry starts: its target, or else its median. */
gint64 zary_dice_entry_get_centre (const ZaryDiceEntry *entry);

/* A sweep's values come in any order. These give the step whose value is nearest to @value, and the
 * one whose value comes next in @direction, which is 1 or -1; past the last, that is @step. */
guint zary_dice_sweep_find (const ZaryDiceSweep *sweep, gint64 value);
guint zary_dice_sweep_find_next (const ZaryDiceSweep *sweep, guint step, int direction);
