/* Lists and sentences. The caller frees each result. */
#pragma once

#include "core/dice/tree/relation.h"

typedef enum {
  ZARY_RUNS_AND,
  ZARY_RUNS_OR,
} ZaryConjunction;

/* "a, b and c", from an array of at least one string. */
char *zary_runs_join (const GPtrArray *items, ZaryConjunction conjunction);
/* "1 to 6", or "3" where both ends are the same. */
char *zary_runs_describe_range (gint64 first, gint64 last);
/* "1, 2 and 5 to 9", from at least one number, in rising order. A long list loses its middle. */
char *zary_runs_describe (const gint64 *numbers, gsize count, ZaryConjunction conjunction);
/* The same from ranges that rise and lie apart. */
char *zary_runs_describe_ranges (const ZaryDiceRange *ranges, gsize count,
                                 ZaryConjunction conjunction);

/* Appends a sentence, after a space unless it is the first. */
void zary_say (GString *text, const char *format, ...) G_GNUC_PRINTF (2, 3);
