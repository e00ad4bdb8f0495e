#include "core/fair/read/table/columns.h"

#include <glib/gi18n-lib.h>

#include "core/base/error.h"

#define MAX_NAMED_COLUMNS 6

static gboolean is_initial (ZarySpan heading)
{
  return zary_span_length (heading) == 1 && g_ascii_isalpha (*heading.start);
}

static void read_headings (ZaryColumns *self)
{
  ZarySpan text = self->shape.header;
  ZaryTableRow row;
  guint initials = 0;
  gboolean numbers_dice = FALSE; /* in "d1,d2,d3,d4" the last is no four-sided die */

  zary_table_row_take (&row, &text, self->shape.delimiter);
  for (guint i = 0; i < row.count; i++) {
    ZarySpan number = row.cells[i];
    initials += is_initial (row.cells[i]);
    numbers_dice |= is_initial (zary_span_take_letters (&number)) &&
                    zary_span_equal (number, zary_span_of ("1"));
  }

  self->count = row.count;
  for (guint i = 0; i < row.count; i++) {
    ZaryColumn *column = &self->items[i];
    column->heading = zary_table_cell_undress (row.cells[i]);
    column->sides = numbers_dice ? 0 : zary_words_get_sides (column->heading);
    self->has_sides[column->sides] = TRUE;
    /* Among players' initials, "D" is no die and "N" no number. */
    if (initials < 2 || !is_initial (column->heading) || *column->heading.start == 'n')
      column->meaning = column->sides > 0 ? ZARY_MEANING_DIE : zary_meaning_of (column->heading);
  }
}

/* Takes the next row that is neither blank nor a summary. */
static gboolean take_row (const ZaryColumns *self, const ZaryReader *reader, ZarySpan *text,
                          ZaryTableRow *row)
{
  while (!zary_span_is_empty (*text)) {
    guint column = 0;
    zary_table_row_take (row, text, self->shape.delimiter);
    ZarySpan label = zary_table_row_get_label (row, &column);
    gboolean is_first = row->text.start == self->shape.body;
    if (zary_span_has_digit (row->text) && !zary_span_equal (row->text, self->shape.header) &&
        (is_first || !zary_reader_is_summary (reader, label, FALSE)))
      return TRUE;
  }
  return FALSE;
}

ZaryColumns *zary_columns_survey (const ZaryReader *reader, const ZaryTableShape *shape)
{
  ZaryColumns *self = g_new0 (ZaryColumns, 1);
  ZarySpan text = { shape->body, reader->sample.end };
  ZaryTableRow row;

  self->shape = *shape;
  if (!zary_span_is_empty (shape->header))
    read_headings (self);
  for (; take_row (self, reader, &text, &row); self->rows++) {
    self->count = MAX (self->count, row.count);
    for (guint i = 0; i < row.count; i++) {
      guint sides = zary_words_get_sides (row.cells[i]);
      zary_survey_add (&self->items[i].cells, row.cells[i], &reader->probe);
      self->items[i].sized += sides > 0;
      self->has_sides[sides] = TRUE;
    }
  }
  while (self->count > 1 && self->items[self->count - 1].cells.filled == 0 &&
         zary_span_is_empty (self->items[self->count - 1].heading))
    self->count--;
  return self;
}

gboolean zary_columns_have_distinct_rows (const ZaryColumns *self, const ZaryReader *reader)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  ZarySpan text = { self->shape.body, reader->sample.end };
  ZarySpan above[ZARY_TABLE_MAX_COLUMNS] = { 0 }; /* for merged cells */
  ZaryTableRow row;

  while (take_row (self, reader, &text, &row)) {
    GString *key = g_string_new (NULL);
    for (guint i = 0; i < row.count; i++) {
      ZaryFairRole role = self->items[i].role;
      above[i] = zary_span_is_empty (row.cells[i]) ? above[i] : row.cells[i];
      if (role != ZARY_FAIR_ROLE_NONE && role != ZARY_FAIR_ROLE_COUNTS)
        g_string_append_len (key, above[i].start, (gssize) zary_span_length (above[i]));
      g_string_append_c (key, '\n');
    }
    if (!g_hash_table_add (seen, g_string_free (key, FALSE)))
      return FALSE;
  }
  return TRUE;
}

static guint find_by_heading (const ZaryColumns *self, const char *name)
{
  g_autofree char *wanted = zary_roster_make_key (zary_span_of (name));

  for (guint i = 0; i < self->count && *wanted != '\0'; i++) {
    g_autofree char *key = zary_roster_make_key (self->items[i].heading);
    if (g_str_equal (key, wanted) && !self->items[i].is_listed)
      return i;
  }
  return ZARY_NO_COLUMN;
}

/* By its letter, or its place counted from 1. */
static guint find_by_place (const ZaryColumns *self, const char *name)
{
  for (guint i = 0; i < self->count; i++) {
    g_autofree char *letter = zary_fair_spell_column (i);
    g_autofree char *number = g_strdup_printf ("%u", i + 1);
    if (g_ascii_strcasecmp (name, letter) == 0 || g_str_equal (name, number))
      return i;
  }
  return ZARY_NO_COLUMN;
}

/* Cuts ":rolls" or the like off @entry. */
static gboolean take_role (char *entry, ZaryFairRole *role)
{
  char *colon = strrchr (entry, ':');

  for (*role = 0; colon != NULL && *role < ZARY_FAIR_ROLE_COUNT; (*role)++) {
    if (g_str_equal (colon + 1, zary_fair_role_get_id (*role))) {
      *colon = '\0';
      return TRUE;
    }
  }
  *role = ZARY_FAIR_ROLE_NONE;
  return FALSE;
}

static gboolean refuse_entry (const ZaryColumns *self, const char *entry, GError **error)
{
  guint all[ZARY_TABLE_MAX_COLUMNS];
  for (guint i = 0; i < self->count; i++)
    all[i] = i;

  g_autofree char *name = zary_span_excerpt (zary_span_of (entry));
  g_autofree char *names = zary_columns_name (self, all, self->count);
  zary_refuse (error, _ ("The table has no column “%s”. Its columns are: %s"), name, names);
  return zary_error_blame (error, "columns");
}

gboolean zary_columns_apply_list (ZaryColumns *self, const char *list, GError **error)
{
  g_autofree char *valid = g_utf8_make_valid (list, -1);
  g_auto (GStrv) entries = g_strsplit (valid, ",", -1);

  for (char **entry = entries; *entry != NULL; entry++) {
    ZaryFairRole role = ZARY_FAIR_ROLE_NONE;
    gboolean is_fixed = take_role (g_strstrip (*entry), &role);
    /* The window writes "B:rolls" for the second column, whatever is headed B. */
    guint place = find_by_place (self, *entry);
    guint index = is_fixed && place != ZARY_NO_COLUMN ? place : find_by_heading (self, *entry);

    index = index != ZARY_NO_COLUMN ? index : place;
    if (index == ZARY_NO_COLUMN)
      return refuse_entry (self, *entry, error);
    self->items[index].is_listed = TRUE;
    self->items[index].is_fixed = is_fixed;
    self->items[index].role = role;
  }
  return TRUE;
}

guint zary_columns_find (const ZaryColumns *self, ZaryFairRole role, guint *indexes)
{
  guint count = 0;
  for (guint i = 0; i < self->count; i++) {
    if (self->items[i].role == role && indexes != NULL)
      indexes[count] = i;
    count += self->items[i].role == role;
  }
  return count;
}

char *zary_columns_name (const ZaryColumns *self, const guint *indexes, guint count)
{
  if (count == 0)
    return NULL;

  GString *names = g_string_new (NULL);
  for (guint i = 0; i < MIN (count, MAX_NAMED_COLUMNS); i++) {
    ZarySpan heading = self->items[indexes[i]].heading;
    g_autofree char *name = zary_span_is_empty (heading) ? zary_fair_spell_column (indexes[i])
                                                         : zary_span_excerpt (heading);
    g_string_append_printf (names, "%s%s", i > 0 ? ", " : "", name);
  }
  g_string_append (names, count > MAX_NAMED_COLUMNS ? "…" : "");
  return g_string_free (names, FALSE);
}
