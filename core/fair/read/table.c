#include "core/fair/read/table.h"

#include "core/fair/read/list.h"
#include "core/fair/read/meaning.h"

/* Keeps the sample short where one line of a list holds the whole record. */
#define MAX_SAMPLE_BYTES 262144
#define MAX_TITLES_WITH_NUMBERS 2

typedef struct {
  guint kinds[ZARY_CELL_KIND_COUNT];
  guint filled;
  guint worded; /* cells with a letter in them, or a "#" */
} RowSummary;

static RowSummary summarize (const ZaryTableRow *row)
{
  RowSummary summary = { 0 };

  for (guint i = 0; i < row->count; i++) {
    ZaryTableCellKind kind = zary_cell_get_kind (row->cells[i]);
    summary.kinds[kind]++;
    summary.filled += kind != ZARY_CELL_EMPTY;
    summary.worded +=
        kind == ZARY_CELL_OTHER && (zary_span_find_letter (row->cells[i]) != NULL ||
                                    zary_words_get_meaning (row->cells[i]) != ZARY_MEANING_UNKNOWN);
  }
  return summary;
}

/* A bad die counts too, so that it is refused rather than skipped as a title. */
static gboolean looks_like_rolls (const RowSummary *row)
{
  guint dice = row->kinds[ZARY_CELL_DIE];

  return row->filled >= 2 && (row->kinds[ZARY_CELL_ROLL] > 0 || dice >= 2 ||
                              (dice == 1 && row->kinds[ZARY_CELL_NUMBER] > 0));
}

static gboolean looks_like_header (const RowSummary *row)
{
  return row->worded >= 2 && row->kinds[ZARY_CELL_DIE] + row->kinds[ZARY_CELL_ROLL] == 0;
}

static gboolean names_dice (const ZaryTableRow *row)
{
  for (guint i = 0; i < row->count; i++)
    if (zary_meaning_names_dice (zary_words_get_meaning (row->cells[i])))
      return TRUE;
  return FALSE;
}

/* A table would lose the rolls past its last cell. */
static gboolean overflows_with_rolls (const ZaryTableRow *row)
{
  return row->count == ZARY_ROW_MAX_CELLS &&
         zary_cell_get_kind (row->cells[row->count - 1]) == ZARY_CELL_ROLL;
}

/* Finds the header and the body, and returns how many rows look like rolls: 0 for no table. */
static guint find_shape (ZarySpan text, ZaryTableShape *shape)
{
  gboolean header_names_dice = FALSE;
  guint rows = 0;
  ZaryTableRow row;

  for (guint i = 0; i < ZARY_READER_SAMPLE_LINES && !zary_span_is_empty (text); i++) {
    zary_row_take (&row, &text, shape->delimiter);
    if (!header_names_dice && overflows_with_rolls (&row))
      return 0;

    RowSummary summary = summarize (&row);
    if (looks_like_rolls (&summary)) {
      if (rows++ == 0)
        shape->body.start = row.text.start;
    } else if (looks_like_header (&summary)) {
      /* A heading such as "Die 1" outranks titles with numbers above it, and units below. */
      gboolean is_sure = names_dice (&row);
      gboolean outranks = is_sure && !header_names_dice && rows <= MAX_TITLES_WITH_NUMBERS;
      if (outranks || (rows == 0 && (is_sure || !header_names_dice))) {
        shape->header = row.text;
        header_names_dice = is_sure;
        rows = 0;
      }
    }
  }
  return rows;
}

/* "1,3,5" twice over is a table; "3-5, 4-6" and "Ivan: 3-5, 4-6" are lines of a list. */
static gboolean reads_as_list (const ZaryTableShape *shape, guint rows)
{
  ZarySpan text = shape->body;
  ZaryTableRow row;

  zary_row_take (&row, &text, shape->delimiter);
  RowSummary summary = summarize (&row);

  /* A table would pass over the roll in a first cell like "1. 3-5". */
  if (zary_cell_get_kind (row.cells[0]) == ZARY_CELL_OTHER &&
      zary_scan_mentions_roll (row.cells[0]) && zary_list_line_has_rolls (row.text))
    return TRUE;
  if (!zary_span_is_empty (shape->header))
    return FALSE;
  if (summary.kinds[ZARY_CELL_OTHER] > 0)
    return zary_list_line_has_rolls (row.text) || zary_scan_rolls (row.text, NULL).count > 0;
  return rows < 2 || summary.filled == 2 || summary.kinds[ZARY_CELL_ROLL] > 0;
}

/* How many lines a list would take rolls from. */
static guint count_list_lines (ZarySpan text)
{
  guint count = 0;
  for (guint i = 0; i < ZARY_READER_SAMPLE_LINES && !zary_span_is_empty (text); i++)
    count += zary_list_line_has_rolls (zary_span_take_line (&text));
  return count;
}

gboolean zary_table_recognize (ZarySpan text, ZaryTableShape *shape)
{
  ZarySpan sample = zary_span_shorten (text, MAX_SAMPLE_BYTES);
  guint most_rows = 0;
  for (const char *delimiter = "\t;,|"; *delimiter != '\0'; delimiter++) {
    ZaryTableShape tried = { .delimiter = *delimiter, .body = text };
    guint rows = find_shape (sample, &tried);
    if (rows > most_rows) {
      most_rows = rows;
      *shape = tried;
    }
  }
  return most_rows > 0 && 2 * most_rows >= count_list_lines (sample) &&
         !reads_as_list (shape, most_rows);
}

static ZarySpan get_value (const ZaryTableRow *row, const ZaryColumns *columns, guint index)
{
  return zary_cell_undress (zary_row_get_cell (row, columns->indexes[index]));
}

static gboolean is_total (const ZaryTableRow *row)
{
  ZarySpan first = row->cells[0];
  for (guint i = 1; i < row->count && zary_span_is_empty (first); i++)
    first = row->cells[i];
  return zary_span_find_letter (first) != NULL &&
         zary_words_get_meaning (first) == ZARY_MEANING_TOTAL;
}

/* A remark, or the header once more: where the dice belong there is nothing, or only words. */
static gboolean lacks_numbers (const ZaryTableRow *row, const ZaryColumns *columns)
{
  for (guint i = 0; i < columns->count; i++) {
    ZarySpan cell = get_value (row, columns, i);
    if (g_ascii_isdigit (zary_span_peek (cell, 0)) || zary_scan_mentions_roll (cell))
      return FALSE;
  }
  return TRUE;
}

static gboolean check_die (const ZaryReader *reader, ZarySpan die, ZarySpan other, GError **error)
{
  ZaryScan fault = { .status = ZARY_SCAN_BAD_FACE, .culprit = die };

  if (zary_span_length (die) == 1 && zary_scan_is_face (*die.start))
    return TRUE;
  if (zary_span_is_empty (die))
    fault = (ZaryScan){ .status = ZARY_SCAN_HALF_ROLL, .culprit = other };
  return zary_reader_refuse_scan (reader, &fault, error);
}

static gboolean read_dice (ZaryReader *reader, ZarySpan first, ZarySpan second, ZarySpan player,
                           GError **error)
{
  if (zary_span_is_empty (first) && zary_span_is_empty (second))
    return TRUE;
  if (!check_die (reader, first, second, error) || !check_die (reader, second, first, error))
    return FALSE;

  ZaryFairRoll roll = { (guint8) (*first.start - '0'), (guint8) (*second.start - '0') };
  zary_reader_add_roll (reader, roll, player);
  return TRUE;
}

static gboolean read_rolls (ZaryReader *reader, ZarySpan cell, ZarySpan player, GError **error)
{
  ZaryScan scan = zary_scan_rolls (cell, reader->rolls);

  /* Spreadsheets turn 3-5 into a date, which a list would pass over. */
  if (scan.status == ZARY_SCAN_OK && scan.count == 0 && !zary_span_is_empty (cell))
    scan = (ZaryScan){ .status = ZARY_SCAN_NOT_A_ROLL, .culprit = cell };
  if (scan.status != ZARY_SCAN_OK)
    return zary_reader_refuse_scan (reader, &scan, error);
  zary_reader_add_scanned (reader, player);
  return TRUE;
}

static gboolean read_row (ZaryReader *reader, const ZaryTableRow *row, const ZaryColumns *columns,
                          GError **error)
{
  ZarySpan named = zary_row_get_cell (row, columns->player);

  for (guint i = 0; i < columns->count; i += columns->hold_dice ? 2 : 1) {
    ZarySpan player = zary_span_is_empty (named) ? columns->owners[i] : named;
    ZarySpan value = get_value (row, columns, i);
    gboolean is_read =
        columns->hold_dice
            ? read_dice (reader, value, get_value (row, columns, i + 1), player, error)
            : read_rolls (reader, value, player, error);
    if (!is_read)
      return FALSE;
  }
  return TRUE;
}

gboolean zary_table_read (ZaryReader *reader, const ZaryTableShape *shape, GError **error)
{
  ZaryColumns columns;
  ZaryTableRow row;

  if (!zary_columns_choose (&columns, shape, reader, error))
    return FALSE;

  /* Rows straight under a header are rolls, however bad they look. */
  const char *first = zary_span_is_empty (shape->header) ? shape->body.start : shape->header.end;
  while (!zary_span_is_empty (reader->rest)) {
    ZarySpan rest = reader->rest;
    zary_row_take (&row, &rest, shape->delimiter);
    if (!zary_reader_next_line (reader, error))
      return FALSE;
    zary_reader_extend_line (reader, row.text.end);

    if (row.text.start == shape->header.start)
      continue;
    if (row.text.start < first || is_total (&row) || lacks_numbers (&row, &columns))
      zary_reader_skip_line (reader);
    else if (!read_row (reader, &row, &columns, error))
      return FALSE;
  }
  return TRUE;
}
