#include "core/fair/read/table/shape.h"

#include "core/fair/text/line.h"
#include "core/fair/text/meaning.h"

#define MAX_TITLES_WITH_NUMBERS 2
#define LEAST_WIDE_HEADINGS 4

static ZarySurvey survey_row (const ZaryTableRow *row, const ZaryFairDice *probe)
{
  ZarySurvey cells = { 0 };
  for (guint i = 0; i < row->count; i++)
    zary_survey_add (&cells, row->cells[i], probe);
  return cells;
}

static gboolean names_dice (const ZaryTableRow *row)
{
  for (guint i = 0; i < row->count; i++)
    if (zary_meaning_names_dice (zary_meaning_of (row->cells[i])))
      return TRUE;
  return FALSE;
}

static gboolean names_counts (const ZaryTableRow *row)
{
  for (guint i = 1; i < row->count; i++)
    if (zary_meaning_of (row->cells[i]) == ZARY_MEANING_COUNT)
      return TRUE;
  return FALSE;
}

/* "1,2,3,4,5,6" may as well be a row of throws, so something more must show it for a header. */
static gboolean is_wide_header (const ZaryReader *reader, const ZaryTableRow *row,
                                const ZarySurvey *cells, ZarySpan below, char delimiter)
{
  if (!zary_survey_enumerates (cells, LEAST_WIDE_HEADINGS) || zary_span_is_empty (below))
    return FALSE;
  if (reader->choices->form == ZARY_FAIR_AS_COUNTS || cells->singles > ZARY_FAIR_CUBE_SIDES ||
      zary_span_is_empty (row->cells[0]) || zary_meaning_of (row->cells[0]) != ZARY_MEANING_UNKNOWN)
    return TRUE;

  ZaryTableRow other;
  while (cells->first == 1 && !zary_span_is_empty (below)) {
    zary_table_row_take (&other, &below, delimiter);
    ZarySurvey numbers = survey_row (&other, &reader->probe);
    if (numbers.singles >= LEAST_WIDE_HEADINGS && numbers.faces < numbers.singles)
      return TRUE;
  }
  return FALSE;
}

typedef struct {
  guint rows;        /* of numbers, below the header */
  guint widest;      /* the filled cells of the widest of those */
  guint headings;    /* and of the header */
  gboolean is_sure;  /* the header names the dice */
  gboolean is_tally; /* and counts, which may be left empty */
  gboolean has_rolls;
  gboolean may_be_title; /* the last of the rows */
} Search;

/* A heading such as "Die 1" outranks titles with numbers above it, and units below. */
static gboolean outranks (const Search *search, guint headings, gboolean is_sure)
{
  if (search->rows > MAX_TITLES_WITH_NUMBERS)
    return FALSE;
  if (is_sure && !search->is_sure)
    return TRUE;
  if (search->rows > 0)
    return !search->has_rolls && headings > search->headings && headings >= search->widest;
  return is_sure || !search->is_sure || headings > search->headings;
}

/* Finds the header and the body, and returns how many rows hold numbers: 0 for no table. */
static guint try_delimiter (const ZaryReader *reader, ZaryTableShape *shape)
{
  Search search = { 0 };
  ZaryTableRow row;

  for (ZarySpan text = reader->sample; !zary_span_is_empty (text);) {
    zary_table_row_take (&row, &text, shape->delimiter);
    ZarySurvey cells = survey_row (&row, &reader->probe);
    guint numeric = zary_survey_count_numeric (&cells);
    /* A table would lose what lies past its last column. */
    if (!search.is_sure && cells.filled == ZARY_TABLE_MAX_COLUMNS && numeric > 0)
      return 0;

    gboolean is_wide = !shape->is_wide && search.rows <= MAX_TITLES_WITH_NUMBERS &&
                       cells.filled > MAX (search.widest, search.headings) &&
                       is_wide_header (reader, &row, &cells, text, shape->delimiter);
    gboolean is_worded = cells.worded >= 2 && numeric == 0;
    gboolean is_sure = is_wide || (is_worded && names_dice (&row));
    if (is_wide || (is_worded && outranks (&search, cells.filled, is_sure))) {
      search =
          (Search){ .headings = cells.filled, .is_sure = is_sure, .is_tally = names_counts (&row) };
      shape->header = row.text;
      shape->is_wide = is_wide;
    } else if (numeric + (search.is_sure ? cells.dates : 0) > 0 &&
               (search.is_tally ? row.count : cells.filled) >= 2) {
      /* "Club, 2026" is a title if the rows below it are nothing but numbers. */
      gboolean follows_title = search.rows == 1 && search.headings == 0 && search.may_be_title &&
                               cells.worded == 0 && !zary_span_is_empty (row.cells[0]);
      search.rows -= follows_title;
      search.may_be_title = cells.worded > 0 && cells.faces + cells.throws == 0;
      shape->body = search.rows++ == 0 ? row.text.start : shape->body;
      search.widest = MAX (search.widest, cells.filled);
      search.has_rolls |= cells.throws > 0 || cells.faces >= 2;
    }
  }

  /* Far too short a header is a title with a comma in it. */
  if (search.widest > 2 * search.headings + 1)
    shape->header = (ZarySpan){ 0 };
  return search.rows;
}

/* "1,3,5" twice over is a table; "3-5, 4-6" and "Ivan: 3-5, 4-6" are lines of a list. */
static gboolean reads_as_list (const ZaryReader *reader, const ZaryTableShape *shape, guint rows)
{
  const ZaryFairDice *dice = reader->said.count == 1 ? &reader->said : &reader->probe;
  ZarySpan text = { shape->body, reader->sample.end };
  ZaryTableRow row;
  ZarySurvey first = { 0 };

  zary_table_row_take (&row, &text, shape->delimiter);
  zary_survey_add (&first, row.cells[0], &reader->probe);
  ZarySurvey cells = survey_row (&row, &reader->probe);

  /* A table would pass over the throw in a first cell like "1. 3-5" or "Ivan: 3". */
  ZaryListLine line = zary_list_line_split (row.cells[0], dice);
  if (first.throws == 0 && (line.is_numbered || line.has_colon) &&
      zary_span_has_digit (line.body) &&
      (zary_span_is_empty (shape->header) || zary_list_line_has_throws (row.text, dice)))
    return TRUE;
  if (first.throws == 0 && zary_tokens_mention_roll (row.cells[0]) &&
      zary_list_line_has_throws (row.text, dice))
    return TRUE;
  if (!zary_span_is_empty (shape->header))
    return FALSE;
  if (zary_survey_count_numeric (&cells) < cells.filled)
    return zary_list_line_has_throws (row.text, dice) ||
           zary_scan_throws (row.text, dice, NULL).count > 0;
  return rows < 2 || cells.filled == 2 || cells.throws + cells.groups > 0;
}

/* How many lines a list would take throws from. */
static guint count_list_lines (const ZaryReader *reader)
{
  const ZaryFairDice *single = &(ZaryFairDice){ .count = 1, .sides = ZARY_FAIR_MAX_OUTCOMES };
  guint count = 0;

  for (ZarySpan text = reader->sample; !zary_span_is_empty (text);) {
    ZarySpan line = zary_span_take_line (&text);
    gint64 number = 0;
    count += zary_list_line_has_throws (line, &reader->probe) ||
             zary_list_line_has_throws (line, single) ||
             zary_token_is_number (zary_span_trim (line), &number);
  }
  return count;
}

gboolean zary_table_find_shape (const ZaryReader *reader, ZaryTableShape *shape)
{
  guint most_rows = 0;
  for (const char *delimiter = "\t;,|"; *delimiter != '\0'; delimiter++) {
    ZaryTableShape tried = { .delimiter = *delimiter };
    guint rows = try_delimiter (reader, &tried);
    /* Decimal commas can split every row of a table, but not its header. */
    gboolean loses_header =
        most_rows > 0 && !zary_span_is_empty (shape->header) && zary_span_is_empty (tried.header);
    if (rows > (loses_header ? 2 * most_rows : most_rows)) {
      most_rows = rows;
      *shape = tried;
    }
  }
  if (most_rows == 0 || reader->choices->columns != NULL)
    return most_rows > 0;
  return 2 * most_rows >= count_list_lines (reader) && !reads_as_list (reader, shape, most_rows);
}
