/* What some cells hold: those of a column, of a row, or the lines of a list. Every choice of a
 * reading is made from such a survey of a record's beginning. */
#pragma once

#include "core/fair/record/dice.h"
#include "core/fair/text/span.h"

/* A survey goes this far. */
#define ZARY_SURVEY_LINES 500
#define ZARY_SURVEY_BYTES 262144

/* Starts out zeroed. */
typedef struct {
  guint filled;  /* cells that are not empty; of those: */
  guint singles; /* one whole number */
  guint faces;   /* one number that a die of the probe can show */
  guint throws;  /* whole throws of the probe, like "3-5" or "35" */
  guint groups;  /* several numbers */
  guint dates;
  guint worded; /* anything else with a letter in it */

  guint numbers, strangers; /* in all those cells; those that are no part of the probe's throws */
  gint64 min, max;
  guint64 pips;

  gint64 first, last;          /* of the singles */
  guint rises, falls, repeats; /* from one to the next: by one, by one, and not at all */

  guint length;  /* the numbers in the first group */
  guint as_long; /* groups with that many */
  guint sorted;  /* groups in order of size */
} ZarySurvey;

/* @probe is the dice to try, written down one by one. */
void zary_survey_add (ZarySurvey *self, ZarySpan cell, const ZaryFairDice *probe);

static inline guint zary_survey_count_numeric (const ZarySurvey *self)
{
  return self->singles + self->groups;
}

/* Whether it is at least @least numbers, each one more than the last. */
gboolean zary_survey_enumerates (const ZarySurvey *self, guint least);
/* The sides of the only usual die that would give these numbers, or 0. */
guint zary_survey_find_sides (const ZarySurvey *self);
