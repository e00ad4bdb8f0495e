#include "core/document/csv.h"

#include <float.h>
#include <glib/gi18n-lib.h>

#include "core/base/error.h"
#include "core/number/exact.h"
#include "core/number/format.h"
#include "core/number/plain.h"

#define SPREADSHEET_DIGITS 15
#define SPREADSHEET_ROWS 1048576
#define MAX_MIB 256
#define READ_DECIMALS 3
#define READ_HALF_STEP 0.0005

struct ZaryCsv {
  GString *text;
  char decimal_separator;
  char cell_separator;
  gboolean row_started;
  guint rows;
  guint most_rows;
  GCancellable *cancellable;
  GPtrArray *read_rows; /* only in a table for reading, like the next */
  gboolean is_selection;
};

ZaryCsv *zary_csv_new (void)
{
  ZaryCsv *self = g_new0 (ZaryCsv, 1);
  self->text = g_string_new ("\uFEFF");
  self->decimal_separator = zary_format_get_decimal_separator ()[0];
  self->cell_separator = self->decimal_separator == ',' ? ';' : ',';
  self->most_rows = SPREADSHEET_ROWS;
  return self;
}

ZaryCsv *zary_csv_new_for_reading (guint most_rows)
{
  ZaryCsv *self = zary_csv_new ();
  self->most_rows = most_rows;
  self->read_rows = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  return self;
}

void zary_csv_free (ZaryCsv *self)
{
  if (self == NULL)
    return;
  if (self->text != NULL)
    g_string_free (self->text, TRUE);
  g_clear_pointer (&self->read_rows, g_ptr_array_unref);
  g_free (self);
}

void zary_csv_watch (ZaryCsv *self, GCancellable *cancellable)
{
  self->cancellable = cancellable;
}

static void cell_clear (gpointer cell)
{
  g_free ((char *) ((ZaryCsvCell *) cell)->text);
}

/* Takes the text of @cell into a table for reading. */
static void keep_cell (ZaryCsv *self, ZaryCsvCell cell)
{
  if (zary_csv_has_stopped (self)) {
    cell_clear (&cell);
    return;
  }
  if (!self->row_started) {
    GArray *row = g_array_new (FALSE, FALSE, sizeof cell);
    g_array_set_clear_func (row, cell_clear);
    g_ptr_array_add (self->read_rows, row);
  }
  self->row_started = TRUE;
  g_array_append_val (g_ptr_array_index (self->read_rows, self->read_rows->len - 1), cell);
}

gboolean zary_csv_is_for_reading (const ZaryCsv *self)
{
  return self->read_rows != NULL;
}

void zary_csv_take_figure (ZaryCsv *self, char *figure)
{
  keep_cell (self, (ZaryCsvCell){ g_steal_pointer (&figure), TRUE });
}

void zary_csv_mark_selection (ZaryCsv *self)
{
  self->is_selection = TRUE;
}

gboolean zary_csv_is_selection (const ZaryCsv *self)
{
  return self->is_selection;
}

static void add_cell (ZaryCsv *self, const char *cell)
{
  if (zary_csv_has_stopped (self))
    return;
  if (self->row_started)
    g_string_append_c (self->text, self->cell_separator);
  self->row_started = TRUE;
  /* By default LibreOffice splits at commas, semicolons and tabs alike. */
  if (strpbrk (cell, "\",;\t\r\n") == NULL) {
    g_string_append (self->text, cell);
    return;
  }
  g_autoptr (GString) quoted = g_string_new (cell);
  g_string_replace (quoted, "\"", "\"\"", 0);
  g_string_append_printf (self->text, "\"%s\"", quoted->str);
}

static gboolean would_be_reinterpreted (const char *text)
{
  const char *start = text + strspn (text, " \t\r\n");
  const gboolean is_formula = *start != '\0' && strchr ("=+-@", *start) != NULL;
  const gboolean is_number_or_date =
      strpbrk (text, "0123456789") != NULL && text[strspn (text, "0123456789 .,:/+-eE%()")] == '\0';
  return is_formula || is_number_or_date;
}

void zary_csv_add_text (ZaryCsv *self, const char *text)
{
  if (self->read_rows != NULL) {
    keep_cell (self, (ZaryCsvCell){ g_strdelimit (g_strdup (text), "\r\n", ' ') });
    return;
  }
  g_autofree char *cell = g_strconcat (would_be_reinterpreted (text) ? "'" : "", text, NULL);
  add_cell (self, cell);
}

void zary_csv_add_notation (ZaryCsv *self, const char *text)
{
  g_autoptr (GString) cell = g_string_new (text);
  if (self->read_rows == NULL) {
    g_string_replace (cell, "-", "\u2013", 0);
    g_string_replace (cell, "/", "\u2215", 0);
  }
  zary_csv_add_text (self, cell->str);
}

void zary_csv_add_int (ZaryCsv *self, gint64 value)
{
  g_auto (ZaryInt) count;
  mpz_init_set_si (count, value);
  zary_csv_add_count (self, count);
}

void zary_csv_add_count (ZaryCsv *self, mpz_srcptr value)
{
  if (self->read_rows != NULL) {
    zary_csv_take_figure (self, zary_format_count (value, ZARY_LENGTH_SHORT));
    return;
  }
  g_autofree char *text = zary_plain_count (value);
  if (strlen (text) - (mpz_sgn (value) < 0) > SPREADSHEET_DIGITS)
    zary_csv_add_text (self, text);
  else
    add_cell (self, text);
}

void zary_csv_add_ratio (ZaryCsv *self, mpq_srcptr value)
{
  if (self->read_rows != NULL) {
    zary_csv_take_figure (self, zary_format_decimal_cell (value));
    return;
  }
  g_autofree char *scientific = zary_plain_scientific (value, SPREADSHEET_DIGITS);
  const double nearest = g_ascii_strtod (scientific, NULL);
  if (mpq_sgn (value) == 0 || (ABS (nearest) >= DBL_MIN && ABS (nearest) <= DBL_MAX))
    zary_csv_add_double (self, nearest);
  else /* A spreadsheet would turn 1e-2000 into 0. */
    zary_csv_add_text (self, g_strdelimit (scientific, ".", self->decimal_separator));
}

/* Decimals line up in a column, but nothing reads as 0 or 1 that is not. */
static char *format_double (double value)
{
  g_autofree char *fixed = zary_format_fixed (value, READ_DECIMALS);
  const double gap = MIN (ABS (value), ABS (value - 1));
  return g_strconcat (gap > 0 && gap < READ_HALF_STEP ? "≈\u00A0" : "", fixed, NULL);
}

void zary_csv_add_double (ZaryCsv *self, double value)
{
  if (self->read_rows != NULL) {
    zary_csv_take_figure (self, format_double (value));
    return;
  }
  char text[G_ASCII_DTOSTR_BUF_SIZE];
  g_ascii_formatd (text, sizeof text, "%." G_STRINGIFY (SPREADSHEET_DIGITS) "g", value);
  add_cell (self, g_strdelimit (text, ".", self->decimal_separator));
}

void zary_csv_add_chance (ZaryCsv *self, mpq_srcptr chance)
{
  if (self->read_rows != NULL)
    zary_csv_take_figure (self, zary_format_percent_cell (chance));
  else
    zary_csv_add_ratio (self, chance);
}

void zary_csv_end_row (ZaryCsv *self)
{
  g_string_append (self->text, "\r\n");
  self->row_started = FALSE;
  self->rows++;
}

gboolean zary_csv_has_stopped (const ZaryCsv *self)
{
  return self->rows > self->most_rows || self->text->len > (gsize) MAX_MIB << 20 ||
         g_cancellable_is_cancelled (self->cancellable);
}

const GPtrArray *zary_csv_get_rows (const ZaryCsv *self)
{
  return self->read_rows;
}

GBytes *zary_csv_steal_bytes (ZaryCsv *self, GError **error)
{
  if (g_cancellable_set_error_if_cancelled (self->cancellable, error))
    return NULL;
  if (!zary_csv_has_stopped (self))
    return g_string_free_to_bytes (g_steal_pointer (&self->text));

  g_autofree char *rows = zary_format_int (SPREADSHEET_ROWS);
  zary_refuse_limit (
      error, _ ("This table is too large for a spreadsheet: the limit is %s rows or %d MiB."), rows,
      MAX_MIB);
  return NULL;
}
