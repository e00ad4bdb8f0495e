/* A table that a spreadsheet opens correctly in the user's language: UTF-8 with a byte order mark,
 * and semicolons between cells where the decimal separator is a comma. */
#pragma once

#include <gio/gio.h>
#include <gmp.h>

typedef struct ZaryCsv ZaryCsv;

typedef struct {
  const char *text;
  gboolean is_number;
} ZaryCsvCell;

ZaryCsv *zary_csv_new (void);
/* One that is never written: it keeps its cells, rounded for people, and stops after @most_rows. */
ZaryCsv *zary_csv_new_for_reading (guint most_rows);
void zary_csv_free (ZaryCsv *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (ZaryCsv, zary_csv_free)
/* Lets @cancellable, which is borrowed and may be NULL, stop the table. */
void zary_csv_watch (ZaryCsv *self, GCancellable *cancellable);

/* Text stays text: what a spreadsheet would take for a formula, a date or a number is guarded. */
void zary_csv_add_text (ZaryCsv *self, const char *text);
/* A roll or a play, such as 3-2 or 13/8, with a dash and a slash that no spreadsheet takes for
 * those of a date. */
void zary_csv_add_notation (ZaryCsv *self, const char *text);
void zary_csv_add_int (ZaryCsv *self, gint64 value);
/* Past the 15 digits that a spreadsheet keeps, this is written as text so that none is lost. */
void zary_csv_add_count (ZaryCsv *self, mpz_srcptr value);
/* To 15 significant digits. @value need not be reduced. */
void zary_csv_add_ratio (ZaryCsv *self, mpq_srcptr value);
void zary_csv_add_double (ZaryCsv *self, double value);
/* A ratio from 0 to 1, which people read as a percentage. */
void zary_csv_add_chance (ZaryCsv *self, mpq_srcptr chance);
void zary_csv_end_row (ZaryCsv *self);

/* Whether the table is cancelled or has outgrown what a spreadsheet opens. Further cells are then
 * dropped, so a long loop should stop. */
gboolean zary_csv_has_stopped (const ZaryCsv *self);
gboolean zary_csv_is_for_reading (const ZaryCsv *self);
/* Into a table for reading: takes a @figure that is worded already. */
void zary_csv_take_figure (ZaryCsv *self, char *figure);
/* A table for reading may hold only the rows that matter most, and then says so. */
void zary_csv_mark_selection (ZaryCsv *self);
gboolean zary_csv_is_selection (const ZaryCsv *self);
/* Of a table for reading: a GArray of ZaryCsvCell for each row. Borrowed from @self. */
const GPtrArray *zary_csv_get_rows (const ZaryCsv *self);
/* Takes the table out of @self. NULL, with the cause, if it has stopped. */
GBytes *zary_csv_steal_bytes (ZaryCsv *self, GError **error);
