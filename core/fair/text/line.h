/* One line of a list: its throws, perhaps after a number ("12.") or some words ("Ivan:"). */
#pragma once

#include "core/fair/text/scan.h"

typedef struct {
  gboolean is_numbered;
  ZarySpan words; /* may be empty */
  gboolean has_colon;
  ZarySpan body;
} ZaryListLine;

ZaryListLine zary_list_line_split (ZarySpan text, const ZaryFairDice *dice);
gboolean zary_list_line_has_throws (ZarySpan text, const ZaryFairDice *dice);

/* Whether the lines of @text are like "1 3 5" and "2 35", with numbers that have no mark. */
gboolean zary_list_has_bare_numbers (ZarySpan text, const ZaryFairDice *dice);
/* Takes such a number off @line. G_MAXUINT if there is none. */
guint zary_list_line_take_bare_number (ZarySpan *line);
