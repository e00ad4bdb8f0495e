#include "core/dice/words/table.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "core/dice/range.h"
#include "core/dice/words/describe.h"
#include "core/number/exact.h"

static void add_column (ZaryDiceTable *self, ZaryDiceColumn column)
{
  self->columns[self->column_count++] = column;
}

static void add_chance (ZaryDiceTable *self, guint entry, ZaryRelation relation)
{
  add_column (self, (ZaryDiceColumn){ ZARY_DICE_COLUMN_CHANCE,
                                      zary_dice_describe_relation (relation), entry, relation });
}

static void list_totals (ZaryDiceTable *self, ZaryRelation relation)
{
  const guint count = zary_dice_answer_get_count (self->answer);

  self->keys = zary_dice_totals_list (self->answer);
  add_column (self,
              (ZaryDiceColumn){ ZARY_DICE_COLUMN_KEY, zary_dice_describe_unit (self->answer) });
  if (count > 1) {
    for (guint i = 0; i < count; i++)
      add_chance (self, i, relation);
    return;
  }
  if (zary_dice_entry_has_outcomes (zary_dice_answer_get_entry (self->answer, 0)))
    add_column (self, (ZaryDiceColumn){ ZARY_DICE_COLUMN_WAYS, C_ ("dice", "Ways") });
  for (ZaryRelation each = 0; each <= ZARY_RELATION_AT_MOST; each++)
    add_chance (self, 0, each);
}

static void list_values (ZaryDiceTable *self, const ZaryDiceSweep *sweep)
{
  const char *figure = zary_dice_describe_figure_name (self->answer);

  self->keys = g_array_new (FALSE, FALSE, sizeof (gint64));
  g_array_append_vals (self->keys, sweep->values, sweep->count);
  add_column (self, (ZaryDiceColumn){ ZARY_DICE_COLUMN_KEY, sweep->name });
  for (guint i = 0; i < zary_dice_answer_get_count (self->answer); i++)
    add_column (self, (ZaryDiceColumn){ ZARY_DICE_COLUMN_FIGURE, figure, i });
}

ZaryDiceTable *zary_dice_table_new (ZaryDiceAnswer *answer, ZaryRelation relation)
{
  ZaryDiceTable *self = g_new0 (ZaryDiceTable, 1);

  self->answer = g_object_ref (answer);
  if (zary_dice_answer_get_sweep (answer) != NULL)
    list_values (self, zary_dice_answer_get_sweep (answer));
  else
    list_totals (self, relation);
  return self;
}

void zary_dice_table_free (ZaryDiceTable *self)
{
  g_array_unref (self->keys);
  g_object_unref (self->answer);
  g_free (self);
}

gint64 zary_dice_table_get_key (const ZaryDiceTable *self, guint row)
{
  return g_array_index (self->keys, gint64, row);
}

guint zary_dice_table_count_rows (const ZaryDiceTable *self, ZaryDiceRange range)
{
  guint count = 0;

  for (guint row = 0; row < self->keys->len; row++)
    count += zary_dice_range_contains (range, zary_dice_table_get_key (self, row)) ? 1 : 0;
  return count;
}

static gboolean is_target (ZaryDiceAnswer *answer, gint64 total)
{
  for (guint i = 0; i < zary_dice_answer_get_count (answer); i++) {
    const ZaryDiceChance *chance = zary_dice_answer_get_entry (answer, i)->chance;

    if (chance != NULL &&
        (total == chance->test.value ||
         (chance->test.relation >= ZARY_RELATION_BETWEEN && total == chance->test.last)))
      return TRUE;
  }
  return FALSE;
}

/* Adds to @chosen about @most totals of @sums in @range, evenly by rows. Where no total is missing,
 * they are round numbers. */
static void choose_totals (GHashTable *chosen, const ZarySums *sums, ZaryDiceRange range,
                           guint most)
{
  const gsize first = zary_sums_find (sums, range.from);
  const gsize end = zary_sums_find (sums, range.to + 1);

  if (first == end)
    return;

  const gint64 step = llround (zary_round_step (MAX ((double) (end - first) / most, 1)));
  const gint64 lowest = zary_sums_get_total (sums, first);

  for (gsize row = first; row < end; row++) {
    const gint64 total = zary_sums_get_total (sums, row);

    if (row == 0 || (lowest + (gint64) (row - first)) % step == 0)
      g_hash_table_add (chosen, g_memdup2 (&total, sizeof total));
  }
}

GArray *zary_dice_table_select_rows (const ZaryDiceTable *self, ZaryDiceRange range, guint most)
{
  const guint count = zary_dice_answer_get_count (self->answer);
  g_autoptr (GHashTable) chosen = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
  GArray *rows = g_array_new (FALSE, FALSE, sizeof (guint));

  /* Each roll has its share, or a wide one would leave a narrow one no rows. */
  for (guint i = 0; i < count; i++)
    choose_totals (chosen, zary_dice_answer_get_entry (self->answer, i)->sums, range, most / count);
  for (guint row = 0; row < self->keys->len; row++) {
    const gint64 total = zary_dice_table_get_key (self, row);

    if (zary_dice_range_contains (range, total) &&
        (g_hash_table_contains (chosen, &total) || is_target (self->answer, total)))
      g_array_append_val (rows, row);
  }
  return rows;
}

const ZaryDiceEntry *zary_dice_table_get_entry (const ZaryDiceTable *self, guint row, guint column)
{
  return zary_dice_answer_get_step (self->answer, self->columns[column].entry,
                                    zary_dice_answer_get_sweep (self->answer) != NULL ? row : 0);
}

static ZaryDiceTest get_test (const ZaryDiceTable *self, guint row, guint column)
{
  return (ZaryDiceTest){ self->columns[column].relation, zary_dice_table_get_key (self, row) };
}

void zary_dice_table_get_value (const ZaryDiceTable *self, guint row, guint column, mpq_ptr value)
{
  const ZaryDiceEntry *entry = zary_dice_table_get_entry (self, row, column);

  mpq_set_si (value, zary_dice_table_get_key (self, row), 1);
  switch (self->columns[column].kind) {
  case ZARY_DICE_COLUMN_KEY:
    break;
  case ZARY_DICE_COLUMN_WAYS:
    zary_sums_count (entry->sums, get_test (self, row, column), mpq_numref (value));
    break;
  case ZARY_DICE_COLUMN_CHANCE:
    zary_sums_chance (entry->sums, get_test (self, row, column), value);
    break;
  case ZARY_DICE_COLUMN_FIGURE:
    mpq_set (value, zary_dice_entry_get_figure (entry));
    break;
  }
}

char *zary_dice_table_describe_cell (const ZaryDiceTable *self, guint row, guint column,
                                     ZaryLength length)
{
  const ZaryDiceEntry *entry = zary_dice_table_get_entry (self, row, column);
  const ZaryDiceColumnKind kind = self->columns[column].kind;

  if (kind == ZARY_DICE_COLUMN_CHANCE)
    return zary_dice_describe_share (entry->sums, get_test (self, row, column));
  if (kind == ZARY_DICE_COLUMN_FIGURE)
    return entry->chance != NULL ? zary_dice_describe_share (entry->sums, entry->chance->test)
                                 : zary_dice_describe_mean_cell (zary_sums_get_stats (entry->sums));

  g_auto (ZaryRatio) whole;
  mpq_init (whole);
  zary_dice_table_get_value (self, row, column, whole);
  return zary_format_count (mpq_numref (whole), length);
}

gboolean zary_dice_table_is_favourable (const ZaryDiceTable *self, guint row, guint column)
{
  const ZaryDiceChance *chance = zary_dice_table_get_entry (self, row, column)->chance;

  return chance != NULL && zary_dice_answer_get_sweep (self->answer) == NULL &&
         zary_dice_test_passes (chance->test, zary_dice_table_get_key (self, row));
}
