/* Rolls as people write them: "3 5", "3-5", "3:5" or "35", any number in a row. Dates, times and
 * remarks in brackets or after "#" are passed over. */
#pragma once

#include "core/fair/read/span.h"
#include "core/fair/record/tally.h"

typedef enum {
  ZARY_SCAN_OK,
  ZARY_SCAN_BAD_FACE,   /* 3-7 */
  ZARY_SCAN_HALF_ROLL,  /* 3 5 2 */
  ZARY_SCAN_NOT_A_ROLL, /* 120 */
  ZARY_SCAN_MIXED,      /* 12 3 5: is that two rolls, or roll number 12? */
} ZaryScanStatus;

typedef struct {
  ZaryScanStatus status;
  ZarySpan culprit;     /* unless all is well */
  guint count;          /* of whole rolls, up to any fault */
  gboolean has_compact; /* some are written like "35" */
} ZaryScan;

/* Replaces the ZaryFairRoll elements of @rolls, which may be NULL, with those in @text. */
ZaryScan zary_scan_rolls (ZarySpan text, GArray *rolls);

/* Whether two lone digits, such as "3-5" or "3 5", stand anywhere among other things in @text. */
gboolean zary_scan_mentions_roll (ZarySpan text);

static inline gboolean zary_scan_is_face (char digit)
{
  return digit >= '1' && digit <= '0' + ZARY_FAIR_FACES;
}
