/* What the readers of lists, tables and match files share: their place in the text, the record that
 * they fill, and refusals that name the line. */
#pragma once

#include "core/base/work.h"
#include "core/fair/read/roster.h"
#include "core/fair/read/scan.h"

/* The layout of a record is judged from this many of its first lines. */
#define ZARY_READER_SAMPLE_LINES 500

typedef struct {
  ZarySpan text;
  ZarySpan rest; /* not yet read */
  ZarySpan line; /* being read */
  guint line_number;
  ZaryFairRecord *record;
  ZaryRoster roster;
  GArray *rolls; /* of ZaryFairRoll: room for a scan */
  ZaryWork *work;
  const char *reported; /* how far the work had got when that was last told */
} ZaryReader;

/* Borrows everything. */
void zary_reader_init (ZaryReader *self, const char *text, ZaryFairRecord *record, ZaryWork *work);
void zary_reader_clear (ZaryReader *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (ZaryReader, zary_reader_clear)

/* Call only while some text is left. FALSE if the work is cancelled. */
gboolean zary_reader_next_line (ZaryReader *self, GError **error);
/* Makes the current line reach to @end, for a cell with line breaks in it. */
void zary_reader_extend_line (ZaryReader *self, const char *end);

/* @player is empty if the record does not say whose roll it is. */
void zary_reader_add_roll (ZaryReader *self, ZaryFairRoll roll, ZarySpan player);
/* Adds the rolls of the last scan. */
void zary_reader_add_scanned (ZaryReader *self, ZarySpan player);
/* Notes that the current line gave no roll, unless it is blank. */
void zary_reader_skip_line (ZaryReader *self);

/* These set @error, naming the line that holds @culprit and pointing at it, and return FALSE. */

/* @format has one %s, for the culprit. */
gboolean zary_reader_refuse (const ZaryReader *self, ZarySpan culprit, GError **error,
                             const char *format);
gboolean zary_reader_refuse_scan (const ZaryReader *self, const ZaryScan *scan, GError **error);
