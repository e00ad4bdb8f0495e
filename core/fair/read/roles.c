#include "core/fair/read/roles.h"

#include <glib/gi18n-lib.h>

#include "core/fair/read/meaning.h"

#define MAX_NAMED_COLUMNS 6

typedef struct {
  ZarySpan heading;
  ZaryMeaning meaning;
  guint kinds[ZARY_CELL_KIND_COUNT]; /* how many cells of each */
  guint numbers;                     /* cells that hold nothing but a whole number */
  guint first_number, last_number;
  guint rises, falls, repeats; /* from one number to the next: by one, by one, and not at all */
} Column;

static void note_number (Column *self, guint number)
{
  if (self->numbers++ == 0) {
    self->first_number = number;
  } else {
    self->rises += number == self->last_number + 1;
    self->falls += number + 1 == self->last_number;
    self->repeats += number == self->last_number;
  }
  self->last_number = number;
}

static void note_cell (Column *self, ZarySpan cell)
{
  ZarySpan rest = zary_cell_undress (cell);
  ZarySpan digits = zary_span_take_digits (&rest);

  self->kinds[zary_cell_get_kind (cell)]++;
  if (!zary_span_is_empty (digits) && zary_span_is_empty (rest))
    note_number (self, zary_span_to_number (digits));
}

static gboolean has_rolls_under_a_letter (const Column *self)
{
  return zary_span_length (self->heading) == 1 && g_ascii_isalpha (*self->heading.start) &&
         self->kinds[ZARY_CELL_ROLL] > self->kinds[ZARY_CELL_DIE] + self->kinds[ZARY_CELL_NUMBER];
}

/* Among players' initials, "D" is no die and "N" no number. */
static void allow_for_initials (Column *columns)
{
  guint initials = 0;
  for (guint i = 0; i < ZARY_ROW_MAX_CELLS; i++)
    initials += has_rolls_under_a_letter (&columns[i]);

  for (guint i = 0; i < ZARY_ROW_MAX_CELLS && initials > 1; i++)
    if (has_rolls_under_a_letter (&columns[i]))
      columns[i].meaning = ZARY_MEANING_UNKNOWN;
}

/* Returns ZARY_ROW_MAX_CELLS columns. */
static Column *survey (const ZaryTableShape *shape)
{
  Column *columns = g_new0 (Column, ZARY_ROW_MAX_CELLS);
  ZarySpan text = shape->header;
  ZaryTableRow row;

  if (!zary_span_is_empty (text)) {
    zary_row_take (&row, &text, shape->delimiter);
    for (guint i = 0; i < row.count; i++) {
      columns[i].heading = row.cells[i];
      columns[i].meaning = zary_words_get_meaning (row.cells[i]);
    }
  }

  text = shape->body;
  for (guint rows = 0; rows < ZARY_READER_SAMPLE_LINES && !zary_span_is_empty (text); rows++) {
    zary_row_take (&row, &text, shape->delimiter);
    for (guint i = 0; i < row.count; i++)
      note_cell (&columns[i], row.cells[i]);
  }
  allow_for_initials (columns);
  return columns;
}

/* 1, 2, 3... A die can do that too, but not for long, unless the table lists every roll in turn. */
static gboolean counts_rows (const Column *self, guint index)
{
  if (self->meaning == ZARY_MEANING_DIE && self->kinds[ZARY_CELL_DIE] == self->numbers)
    return FALSE;

  guint steps = MAX (self->numbers, 1) - 1;
  gboolean leads = index == 0 && self->first_number <= 1 && self->meaning != ZARY_MEANING_DIE;

  return steps >= (leads ? 1 : ZARY_FAIR_FACES) && 4 * MAX (self->rises, self->falls) >= 3 * steps;
}

/* ZARY_CELL_DIE or ZARY_CELL_ROLL if the column may hold those, or else ZARY_CELL_OTHER. A few bad
 * cells do not rule it out: they are refused one by one, with their lines. */
static ZaryTableCellKind judge (const Column *self, guint index)
{
  guint dice = self->kinds[ZARY_CELL_DIE];
  guint rolls = self->kinds[ZARY_CELL_ROLL];
  guint numbers = self->kinds[ZARY_CELL_NUMBER];
  guint filled = dice + rolls + numbers + self->kinds[ZARY_CELL_OTHER];

  if (self->meaning >= ZARY_MEANING_COUNTER || counts_rows (self, index))
    return ZARY_CELL_OTHER;
  if (self->meaning == ZARY_MEANING_DIE && dice + rolls + numbers > 0)
    return rolls > dice ? ZARY_CELL_ROLL : ZARY_CELL_DIE;
  if (3 * dice >= 2 * filled && dice > 0)
    return ZARY_CELL_DIE;
  /* Many a number looks like a roll, so it takes more of those than of cells like 3-5. */
  gboolean has_enough = self->numbers > 0 ? 3 * rolls >= 2 * filled : 2 * rolls >= filled;
  return has_enough && rolls > 0 ? ZARY_CELL_ROLL : ZARY_CELL_OTHER;
}

typedef struct {
  guint dice, rolls; /* how many columns of each */
  guint numeric;     /* those of bare numbers: 35 beside 3-5 is more likely a stake than a roll */
  gboolean has_constant;
} Candidates;

/* Collects the columns that may hold rolls and whose headings are at least as sure as @least. */
static Candidates collect (ZaryColumns *self, const Column *columns, ZaryMeaning least)
{
  Candidates found = { 0 };

  self->count = 0;
  for (guint i = 0; i < ZARY_ROW_MAX_CELLS; i++) {
    const Column *column = &columns[i];
    ZaryTableCellKind kind = judge (column, i);
    if (kind == ZARY_CELL_OTHER || column->meaning < least)
      continue;

    found.dice += kind == ZARY_CELL_DIE;
    found.rolls += kind == ZARY_CELL_ROLL;
    found.numeric += 2 * column->numbers > column->kinds[kind];
    found.has_constant |= column->repeats >= 2 && column->repeats + 1 == column->numbers;
    self->indexes[self->count++] = i;
  }
  self->hold_dice = found.dice > 0;
  return found;
}

static gboolean has_one_reading (Candidates found, ZaryMeaning least)
{
  gboolean are_alike = found.numeric == 0 || (found.numeric == found.rolls && !found.has_constant);

  if (found.dice == 0)
    return found.rolls == 1 || (found.rolls > 1 && are_alike);
  return found.rolls == 0 &&
         (found.dice == 2 || (found.dice % 2 == 0 && least == ZARY_MEANING_DIE));
}

/* By heading, or else by letter as a spreadsheet would. */
static char *name_columns (const ZaryColumns *self, const Column *columns)
{
  GString *names = g_string_new (NULL);

  for (guint i = 0; i < MIN (self->count, MAX_NAMED_COLUMNS); i++) {
    guint index = self->indexes[i];
    g_autofree char *heading = zary_span_excerpt (columns[index].heading);

    g_string_append (names, i > 0 ? ", " : "");
    if (*heading != '\0') {
      g_string_append (names, heading);
      continue;
    }
    if (index >= 26)
      g_string_append_c (names, (char) ('A' + index / 26 - 1));
    g_string_append_c (names, (char) ('A' + index % 26));
  }
  g_string_append (names, self->count > MAX_NAMED_COLUMNS ? "…" : "");
  return g_string_free (names, FALSE);
}

static void find_players (ZaryColumns *self, const Column *columns)
{
  self->player = ZARY_NO_COLUMN;
  for (guint i = 0; i < ZARY_ROW_MAX_CELLS && self->player == ZARY_NO_COLUMN; i++)
    if (columns[i].meaning == ZARY_MEANING_PLAYER && columns[i].kinds[ZARY_CELL_ROLL] == 0)
      self->player = i;

  for (guint i = 0; i < self->count; i++) {
    const Column *column = &columns[self->indexes[i]];
    gboolean is_owned =
        !self->hold_dice && self->count > 1 && !zary_meaning_names_dice (column->meaning);
    self->owners[i] = is_owned ? column->heading : (ZarySpan){ 0 };
  }
}

static gboolean refuse (const ZaryColumns *self, const ZaryTableShape *shape, ZaryReader *reader,
                        GError **error)
{
  ZarySpan body = shape->body;
  ZarySpan line = zary_span_is_empty (shape->header) ? zary_span_take_line (&body) : shape->header;

  if (self->count < 2)
    return zary_reader_refuse (reader, line, error,
                               _ ("The table that begins with “%s” has no two columns of dice, and "
                                  "no column of rolls like 3-5."));
  return zary_reader_refuse (reader, line, error,
                             _ ("The columns “%s” could be read in two ways. Give two of them, and "
                                "no others, the headings Die 1 and Die 2."));
}

gboolean zary_columns_choose (ZaryColumns *self, const ZaryTableShape *shape, ZaryReader *reader,
                              GError **error)
{
  static const ZaryMeaning surest_first[] = { ZARY_MEANING_DIE, ZARY_MEANING_ROLL,
                                              ZARY_MEANING_UNKNOWN };
  g_autofree Column *columns = survey (shape);

  for (guint i = 0; i < G_N_ELEMENTS (surest_first); i++) {
    if (has_one_reading (collect (self, columns, surest_first[i]), surest_first[i])) {
      find_players (self, columns);
      reader->record->columns = name_columns (self, columns);
      return TRUE;
    }
  }
  return refuse (self, shape, reader, error);
}
