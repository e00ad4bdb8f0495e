/* What the readers of lists and tables share: their place in the text, the user's choices, the
 * record that they fill, and refusals that name the line. */
#pragma once

#include "core/fair/read/preview.h"
#include "core/fair/read/roster.h"
#include "core/fair/text/scan.h"
#include "core/fair/text/survey.h"

/* The lines that sum a record up lie this near its end. */
#define ZARY_READER_SUMMARY_BYTES 1024

typedef struct {
  ZarySpan text;
  ZarySpan sample; /* its beginning, for surveys */
  ZarySpan rest;   /* not yet read */
  ZarySpan line;   /* being read */
  guint line_number;

  const ZaryFairChoices *choices;
  gboolean knows_dice;
  ZaryFairDice said;  /* if so, those */
  ZaryFairDice probe; /* what a throw of several numbers would be of */

  ZaryFairRecord *record;
  ZaryFairPreview *preview; /* may be NULL */
  ZaryRoster *roster;
  GArray *outcomes;  /* of ZaryFairOutcome: room for a scan */
  guint bare_counts; /* that were told apart by nothing but their order */
  gint64 title_number;
  guint doubtful_lines;

  ZaryWork *work;
  const char *reported; /* how far the work had got when that was last told */
} ZaryReader;

/* Borrows everything. */
void zary_reader_init (ZaryReader *self, ZarySpan text, const ZaryFairChoices *choices,
                       ZaryFairRecord *record, ZaryWork *work);
void zary_reader_clear (ZaryReader *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (ZaryReader, zary_reader_clear)

/* Call only while some text is left. FALSE if the work is cancelled. */
gboolean zary_reader_next_line (ZaryReader *self, GError **error);
/* Passes over the further lines of a row that reaches to @end. */
void zary_reader_finish_row (ZaryReader *self, const char *end);
/* Counted from 1. */
guint zary_reader_find_line (const ZaryReader *self, const char *at);

/* Sets the record's dice for one number to a throw: those that were said, or else the one die that
 * fits @numbers. Otherwise asks. */
gboolean zary_reader_settle_singles (ZaryReader *self, const ZarySurvey *numbers, GError **error);
/* The same for @count bare counts. */
gboolean zary_reader_settle_bare_counts (ZaryReader *self, guint count, GError **error);
gboolean zary_reader_ask_for_dice (const ZarySurvey *numbers, GError **error);

/* These fill the record. @player is empty if it does not say whose throws they are. */

/* Adds each of the outcomes of the last scan, @times over. */
gboolean zary_reader_add_scanned (ZaryReader *self, guint times, ZarySpan player, GError **error);
gboolean zary_reader_add_throws (ZaryReader *self, ZarySpan text, guint times, ZarySpan player,
                                 GError **error);
gboolean zary_reader_read_count (const ZaryReader *self, ZarySpan text, guint *count,
                                 GError **error);
/* Takes @text for the count of the next face or total in turn. */
gboolean zary_reader_add_bare_count (ZaryReader *self, ZarySpan text, ZarySpan player,
                                     GError **error);

/* Whether the current line sums others up, going by its @label. */
gboolean zary_reader_is_summary (const ZaryReader *self, ZarySpan label, gboolean may_be_name);
/* Notes that the current line gave no throw, unless it is blank. */
void zary_reader_skip_line (ZaryReader *self);
/* The same for a line of unknown words, which is refused if it looks like a throw after all. */
gboolean zary_reader_skip_words (ZaryReader *self, ZarySpan words, GError **error);

/* These set @error, naming the line that holds @culprit and pointing at it, and return FALSE. */

/* @format has one %s, for the culprit. */
gboolean zary_reader_refuse (const ZaryReader *self, ZarySpan culprit, GError **error,
                             const char *format);
gboolean zary_reader_refuse_scan (const ZaryReader *self, const ZaryScan *scan, GError **error);
