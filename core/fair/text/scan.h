/* Throws of known dice, as people write them: "3 5", "3-5", "35" or "double 3" for a pair, and a
 * number for one die or a total; any number in a row. */
#pragma once

#include "core/fair/record/tally.h"
#include "core/fair/text/tokens.h"

typedef enum {
  ZARY_SCAN_OK,
  ZARY_SCAN_IMPOSSIBLE,  /* 3-7 */
  ZARY_SCAN_INCOMPLETE,  /* 3 5 2 */
  ZARY_SCAN_NOT_A_THROW, /* 120 */
  ZARY_SCAN_MIXED,       /* 12 3 5: is that two rolls, or roll number 12? */
} ZaryScanStatus;

typedef struct {
  ZaryScanStatus status;
  ZarySpan culprit;     /* unless all is well */
  guint count;          /* of whole throws, up to any fault */
  gboolean has_compact; /* some are written like "35" */
  gboolean has_asides;  /* dates, times or remarks were passed over */
} ZaryScan;

/* Replaces the ZaryFairOutcome elements of @outcomes, which may be NULL, with those in @text. */
ZaryScan zary_scan_throws (ZarySpan text, const ZaryFairDice *dice, GArray *outcomes);
/* Whether @text is one or more whole throws. */
gboolean zary_scan_has_throws (ZarySpan text, const ZaryFairDice *dice);
