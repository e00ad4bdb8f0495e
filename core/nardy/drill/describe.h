/* The words of the drill, in the user's language. The caller frees what is not const. */
#pragma once

#include "core/nardy/drill/score.h"

/* "Entries from the bar" */
const char *zary_drill_describe_kind (ZaryDrillKind kind);
/* "With which rolls can you hit a blot?" */
char *zary_drill_describe_task (ZaryDrillKind kind, ZaryNardyAnswer *dealt);
/* What sets this level apart. */
const char *zary_drill_describe_level (ZaryDrillCard card);
/* How many of the user's mistakes are still to be solved. */
char *zary_drill_describe_mistakes_left (guint count);
/* "✓ Right!", or how the answer differs. */
char *zary_drill_describe_mark (ZaryDrillKind kind, const ZaryDrillMark *mark);
/* "6-1 was missed. 13/6* does it." for a roll that @mark has as missed or wrong; for any other,
 * just the roll and its reason. */
char *zary_drill_describe_roll (const ZaryDrillMark *mark, ZaryNardyAnswer *dealt, ZaryRoll roll);
/* "Right: 7 of 9. In a row: 3, best 5." */
char *zary_drill_describe_tally (const ZaryDrillTally *tally);
