#include "core/fair/read/table/table.h"

#include <glib/gi18n-lib.h>

#include "core/base/error.h"
#include "core/fair/read/table/roles.h"

typedef struct {
  guint count;
  guint indexes[ZARY_TABLE_MAX_COLUMNS];
} Indexes;

typedef struct {
  ZaryReader *reader;
  const ZaryColumns *columns;
  Indexes rolls, counts;
  guint player, size;   /* columns, or ZARY_NO_COLUMN */
  guint cells_to_throw; /* 2 where each of two dice has a column */
  gboolean headings_are_counted;
  ZarySpan owners[ZARY_TABLE_MAX_COLUMNS]; /* where each player has a column, its heading */
  gboolean is_unread[ZARY_TABLE_MAX_COLUMNS];

  ZaryTableRow row;
  ZarySpan name; /* a merged cell holds it only in its first row */
  ZarySpan size_name;
} Table;

static ZarySpan get_value (const Table *self, guint column)
{
  return zary_table_cell_undress (zary_table_row_get_cell (&self->row, column));
}

static ZarySpan get_player (const Table *self, guint column)
{
  return zary_span_is_empty (self->name) ? self->owners[column] : self->name;
}

/* Scans the dice in the columns of rolls from @first on. Leaves no outcomes if all are empty. */
static gboolean scan_dice (const Table *self, guint first, GError **error)
{
  ZaryReader *reader = self->reader;
  ZaryScan fault = { .status = ZARY_SCAN_INCOMPLETE };

  g_array_set_size (reader->outcomes, 0);
  for (guint i = first; i < first + self->cells_to_throw; i++) {
    ZarySpan cell = get_value (self, self->rolls.indexes[i]);
    gint64 value = 0;
    if (zary_span_is_empty (cell))
      continue;

    guint found = zary_token_is_number (cell, &value)
                      ? zary_fair_dice_find_outcome (&reader->record->dice, value)
                      : ZARY_FAIR_NO_OUTCOME;
    fault.culprit = cell;
    if (found == ZARY_FAIR_NO_OUTCOME) {
      fault.status = ZARY_SCAN_IMPOSSIBLE;
      return zary_reader_refuse_scan (reader, &fault, error);
    }
    g_array_append_vals (reader->outcomes, &(ZaryFairOutcome){ (ZaryFairOutcome) found }, 1);
  }
  return reader->outcomes->len % self->cells_to_throw == 0 ||
         zary_reader_refuse_scan (reader, &fault, error);
}

/* The throw that begins in the column of rolls @first. */
static gboolean add_throw (const Table *self, guint first, guint times, ZarySpan player,
                           GError **error)
{
  if (self->cells_to_throw > 1)
    return scan_dice (self, first, error) &&
           zary_reader_add_scanned (self->reader, times, player, error);
  return zary_reader_add_throws (self->reader, get_value (self, self->rolls.indexes[first]), times,
                                 player, error);
}

static gboolean add_count (const Table *self, guint column, GError **error)
{
  ZaryReader *reader = self->reader;
  ZarySpan cell = get_value (self, column);
  ZarySpan player = get_player (self, column);
  guint count = 0;

  if (self->rolls.count == 0 && !self->headings_are_counted)
    return zary_reader_add_bare_count (reader, cell, player, error);
  if (!zary_reader_read_count (reader, cell, &count, error))
    return FALSE;
  if (count == 0)
    return TRUE;
  if (self->headings_are_counted)
    return zary_reader_add_throws (reader, self->columns->items[column].heading, count, player,
                                   error);
  return add_throw (self, 0, count, player, error) &&
         (reader->outcomes->len > 0 ||
          zary_reader_refuse (reader, cell, error, _ ("Nothing says what “%s” counts.")));
}

static gboolean add_row (const Table *self, GError **error)
{
  for (guint i = 0; i < self->counts.count; i++)
    if (!add_count (self, self->counts.indexes[i], error))
      return FALSE;
  for (guint i = 0; i < self->rolls.count && self->counts.count == 0; i += self->cells_to_throw)
    if (!add_throw (self, i, 1, get_player (self, self->rolls.indexes[i]), error))
      return FALSE;
  return TRUE;
}

static gboolean has_numbers (const Table *self, const Indexes *columns)
{
  for (guint i = 0; i < columns->count; i++) {
    ZarySpan cell = get_value (self, columns->indexes[i]);
    ZarySpan rest = cell;
    ZaryTokenKind first = zary_token_take (&rest, FALSE).kind;
    if (g_ascii_isdigit (zary_span_peek (cell, 0)) || first == ZARY_TOKEN_NUMBER ||
        first == ZARY_TOKEN_DOUBLE || zary_tokens_mention_roll (cell) || zary_token_is_date (cell))
      return TRUE;
  }
  return FALSE;
}

/* Where the throws belong there is nothing, or only words. */
static gboolean skip_remark (const Table *self, ZarySpan label, guint column, GError **error)
{
  ZaryReader *reader = self->reader;

  if (column != self->player && zary_scan_has_throws (label, &reader->probe) &&
      zary_tokens_mention_roll (label))
    return zary_reader_refuse (reader, label, error,
                               _ ("“%s” looks like a roll, but stands in another column."));
  for (guint i = 0; i < self->rolls.count; i++) {
    ZarySpan cell = get_value (self, self->rolls.indexes[i]);
    if (!zary_span_is_empty (cell))
      return zary_reader_skip_words (reader, cell, error);
  }
  zary_reader_skip_line (reader);
  return TRUE;
}

static gboolean repeats_header (const Table *self)
{
  for (guint i = 0; i < self->columns->count; i++)
    if (!zary_span_equal (get_value (self, i), self->columns->items[i].heading))
      return FALSE;
  /* Without a label, "1,2,3,4,5,6" may be a pupil's counts. */
  return zary_span_find_letter (self->row.text) != NULL;
}

static void take_merged (const Table *self, guint column, ZarySpan *value)
{
  ZarySpan cell = zary_table_row_get_cell (&self->row, column);
  *value = zary_span_is_empty (cell) ? *value : cell;
}

/* "Max" may stand in the column of numbering, wherever that is. */
static gboolean has_summary_among_numbers (const Table *self)
{
  for (guint i = 1; i < self->row.count; i++) {
    const ZaryColumn *column = &self->columns->items[i];
    if (column->role == ZARY_FAIR_ROLE_NONE && 2 * column->cells.singles > column->cells.filled &&
        zary_reader_is_summary (self->reader, self->row.cells[i], FALSE))
      return TRUE;
  }
  return FALSE;
}

static gboolean read_row (Table *self, GError **error)
{
  ZaryReader *reader = self->reader;
  guint column = 0;
  ZarySpan label = zary_table_row_get_label (&self->row, &column);
  gboolean may_be_name =
      2 * self->columns->items[column].cells.worded > self->columns->items[column].cells.filled;

  if (repeats_header (self) || zary_reader_is_summary (reader, label, may_be_name) ||
      has_summary_among_numbers (self)) {
    zary_reader_skip_line (reader);
    return TRUE;
  }
  if (!has_numbers (self, self->counts.count > 0 ? &self->counts : &self->rolls) &&
      !(self->counts.count > 0 && has_numbers (self, &self->rolls)))
    return skip_remark (self, label, column, error);

  take_merged (self, self->player, &self->name);
  take_merged (self, self->size, &self->size_name);
  guint sides = zary_words_get_sides (self->size_name);
  if (self->size != ZARY_NO_COLUMN && sides != reader->record->dice.sides &&
      reader->record->dice.sides > 0) {
    zary_reader_skip_line (reader);
    return TRUE;
  }

  if (self->row.count == ZARY_TABLE_MAX_COLUMNS &&
      zary_span_has_digit (self->row.cells[ZARY_TABLE_MAX_COLUMNS - 1]))
    return zary_reader_refuse (reader, self->row.text, error,
                               _ ("The row “%s” is too long: a table may have 255 columns."));
  for (guint i = 0; i < self->row.count; i++)
    self->is_unread[i] =
        self->is_unread[i] || (self->columns->items[i].role == ZARY_FAIR_ROLE_NONE &&
                               zary_span_has_digit (self->row.cells[i]));
  return add_row (self, error);
}

static guint find_column (const ZaryColumns *columns, ZaryFairRole role)
{
  Indexes found;
  return zary_columns_find (columns, role, found.indexes) > 0 ? found.indexes[0] : ZARY_NO_COLUMN;
}

/* Headings name players where each column stands alone, unless they only say "Roll". */
static void find_owners (Table *self)
{
  const ZaryFairDice *dice = &self->reader->record->dice;
  const Indexes *owned = self->counts.count > 0 ? &self->counts : &self->rolls;
  gboolean is_single = zary_fair_dice_count_numbers (dice) == 1;

  if (self->counts.count > 0 ? self->rolls.count == 0
                             : self->cells_to_throw > 1 || self->columns->shape.is_wide)
    return;
  for (guint i = 0; i < owned->count; i++) {
    const ZaryColumn *column = &self->columns->items[owned->indexes[i]];
    if (owned->count > 1 ? is_single || !zary_meaning_names_dice (column->meaning)
                         : is_single && column->meaning <= ZARY_MEANING_PLAYER)
      self->owners[owned->indexes[i]] = column->heading;
  }
}

static void prepare (Table *self)
{
  const ZaryColumns *columns = self->columns;
  gint64 value = 0;

  self->rolls.count = zary_columns_find (columns, ZARY_FAIR_ROLE_ROLLS, self->rolls.indexes);
  self->counts.count = zary_columns_find (columns, ZARY_FAIR_ROLE_COUNTS, self->counts.indexes);
  self->player = find_column (columns, ZARY_FAIR_ROLE_PLAYER);
  self->size = find_column (columns, ZARY_FAIR_ROLE_SIZE);
  self->cells_to_throw =
      columns->die_to_a_column ? zary_fair_dice_count_numbers (&self->reader->record->dice) : 1;

  self->headings_are_counted = self->rolls.count == 0;
  for (guint i = 0; i < self->counts.count; i++)
    self->headings_are_counted &=
        zary_token_is_number (columns->items[self->counts.indexes[i]].heading, &value);
  find_owners (self);
}

static void name_columns (const Table *self)
{
  Indexes read = { 0 };
  Indexes unread = { 0 };

  for (guint i = 0; i < ZARY_TABLE_MAX_COLUMNS; i++) {
    ZaryFairRole role = self->columns->items[i].role;
    if (role == ZARY_FAIR_ROLE_ROLLS || role == ZARY_FAIR_ROLE_COUNTS)
      read.indexes[read.count++] = i;
    else if (self->is_unread[i])
      unread.indexes[unread.count++] = i;
  }
  self->reader->record->columns = zary_columns_name (self->columns, read.indexes, read.count);
  self->reader->record->unread_columns =
      zary_columns_name (self->columns, unread.indexes, unread.count);
}

/* Rows straight under a header are throws, however bad they look. */
static const char *find_first_row (const ZaryTableShape *shape)
{
  return zary_span_is_empty (shape->header) ? shape->body : shape->header.end;
}

static void fill_preview (const ZaryReader *reader, const ZaryColumns *columns,
                          ZaryFairPreview *preview)
{
  ZarySpan text = { find_first_row (&columns->shape), reader->sample.end };
  ZaryTableRow row;

  preview->column_count = columns->count;
  preview->headings = g_new0 (char *, columns->count + 1);
  preview->roles = g_new (ZaryFairRole, columns->count);
  for (guint i = 0; i < columns->count; i++) {
    preview->headings[i] = zary_columns_name (columns, &i, 1);
    preview->roles[i] = columns->items[i].role;
  }
  while (!zary_span_is_empty (text) && preview->row_count < ZARY_FAIR_PREVIEW_ROWS) {
    guint column = 0;
    zary_table_row_take (&row, &text, columns->shape.delimiter);
    if (!zary_span_is_empty (zary_table_row_get_label (&row, &column)))
      zary_fair_preview_add_row (preview, zary_reader_find_line (reader, row.text.start), row.cells,
                                 row.count);
  }
}

/* A tally sheet that is not yet filled in lists each outcome once, and those are no throws. */
static gboolean check_counts_given (const ZaryColumns *columns, const ZaryFairChoices *choices,
                                    GError **error)
{
  guint empty = ZARY_NO_COLUMN;

  for (guint i = 0; i < columns->count; i++) {
    if (columns->items[i].meaning != ZARY_MEANING_COUNT)
      continue;
    if (columns->items[i].cells.filled > 0)
      return TRUE;
    empty = i;
  }
  if (empty == ZARY_NO_COLUMN || choices->form != ZARY_FAIR_AS_UNSAID || choices->columns != NULL)
    return TRUE;

  g_autofree char *name = zary_columns_name (columns, &empty, 1);
  zary_refuse (error,
               _ ("The column “%s” is empty. Fill in its counts, or say that the rows are rolls."),
               name);
  return zary_error_blame (error, "as");
}

gboolean zary_table_read (ZaryReader *reader, const ZaryTableShape *shape, GError **error)
{
  g_autofree ZaryColumns *columns = zary_columns_survey (reader, shape);
  gboolean is_chosen = check_counts_given (columns, reader->choices, error) &&
                       zary_columns_choose_roles (columns, reader, error);

  if (reader->preview != NULL)
    fill_preview (reader, columns, reader->preview);
  if (!is_chosen)
    return FALSE;

  Table self = { .reader = reader, .columns = columns };
  prepare (&self);
  while (!zary_span_is_empty (reader->rest)) {
    ZarySpan rest = reader->rest;
    zary_table_row_take (&self.row, &rest, shape->delimiter);
    if (!zary_reader_next_line (reader, error))
      return FALSE;

    if (self.row.text.start >= find_first_row (shape)) {
      if (!read_row (&self, error))
        return FALSE;
    } else if (self.row.text.start != shape->header.start) {
      zary_reader_skip_line (reader);
    }
    zary_reader_finish_row (reader, self.row.text.end);
  }
  name_columns (&self);
  return TRUE;
}
