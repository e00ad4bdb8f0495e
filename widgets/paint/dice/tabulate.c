#include "widgets/paint/dice/tabulate.h"

#include <glib/gi18n-lib.h>

#include "core/dice/words/describe.h"
#include "core/dice/words/table.h"
#include "core/number/exact.h"

#define MOST_READ_ROWS 40

/* A slide's heading names a lone roll already. */
static void add_heading (ZaryCsv *csv, const ZaryDiceChart *chart, const ZaryDiceEntry *entry,
                         const char *column)
{
  g_autofree char *heading = g_strdup_printf ("%s: %s", entry->label, column);
  const gboolean is_plain =
      zary_csv_is_for_reading (csv) && zary_dice_answer_get_count (chart->answer) == 1;

  zary_csv_add_text (csv, is_plain ? column : heading);
}

/* Counts too long to take in would crowd out the chances. */
static gboolean wants_column (const ZaryDiceTable *table, guint column, const ZaryCsv *csv)
{
  return !zary_csv_is_for_reading (csv) || table->columns[column].kind != ZARY_DICE_COLUMN_WAYS ||
         zary_dice_has_readable_ways (zary_dice_table_get_entry (table, 0, column)->sums);
}

static void add_headings (const ZaryDiceChart *chart, const ZaryDiceTable *table, ZaryCsv *csv)
{
  zary_csv_add_text (csv, table->columns[0].title);
  for (guint column = 1; column < table->column_count; column++)
    if (wants_column (table, column, csv))
      add_heading (csv, chart, zary_dice_table_get_entry (table, 0, column),
                   table->columns[column].title);
  if (chart->simulation != NULL)
    add_heading (csv, chart, zary_dice_look_get_entry (&chart->look, chart->answer),
                 _ ("Simulated rolls"));
  zary_csv_end_row (csv);
}

static void add_row (const ZaryDiceChart *chart, const ZaryDiceTable *table, guint row,
                     ZaryCsv *csv)
{
  const ZaryDiceTest exactly = { ZARY_RELATION_EXACTLY, zary_dice_table_get_key (table, row) };
  g_auto (ZaryRatio) value;

  mpq_init (value);
  zary_csv_add_int (csv, exactly.value);
  for (guint column = 1; column < table->column_count; column++) {
    if (!wants_column (table, column, csv))
      continue;
    if (zary_csv_is_for_reading (csv)) {
      zary_csv_take_figure (csv,
                            zary_dice_table_describe_cell (table, row, column, ZARY_LENGTH_SHORT));
      continue;
    }
    zary_dice_table_get_value (table, row, column, value);
    if (table->columns[column].kind == ZARY_DICE_COLUMN_WAYS)
      zary_csv_add_count (csv, mpq_numref (value));
    else
      zary_csv_add_ratio (csv, value);
  }
  if (chart->simulation != NULL)
    zary_csv_add_int (csv, (gint64) zary_simulation_count (chart->simulation, exactly));
  zary_csv_end_row (csv);
}

static void add_selection (const ZaryDiceChart *chart, const ZaryDiceTable *table, ZaryCsv *csv)
{
  g_autoptr (GArray) rows = zary_dice_table_select_rows (
      table, zary_dice_look_get_range (&chart->look, chart->answer), MOST_READ_ROWS);

  zary_csv_mark_selection (csv);
  for (guint i = 0; i < rows->len; i++)
    add_row (chart, table, g_array_index (rows, guint, i), csv);
}

void zary_dice_tabulate_chart (const ZaryDiceChart *chart, ZaryCsv *csv)
{
  g_autoptr (ZaryDiceTable) table = zary_dice_table_new (chart->answer, chart->look.relation);
  const gboolean has_totals = zary_dice_answer_get_sweep (chart->answer) == NULL;
  const ZaryDiceRange range = has_totals && chart->look.zoomed
                                  ? zary_dice_look_get_range (&chart->look, chart->answer)
                                  : (ZaryDiceRange){ G_MININT64, G_MAXINT64 };

  add_headings (chart, table, csv);
  if (has_totals && zary_csv_is_for_reading (csv) &&
      zary_dice_table_count_rows (table, range) > MOST_READ_ROWS) {
    add_selection (chart, table, csv);
    return;
  }
  for (guint row = 0; row < table->keys->len && !zary_csv_has_stopped (csv); row++)
    if (zary_dice_range_contains (range, zary_dice_table_get_key (table, row)))
      add_row (chart, table, row, csv);
}

void zary_dice_tabulate_square (const ZarySquare *square, const char *unit, gboolean marked,
                                ZaryCsv *csv)
{
  zary_csv_add_text (csv, _ ("First die"));
  zary_csv_add_text (csv, _ ("Second die"));
  zary_csv_add_text (csv, unit);
  if (marked)
    zary_csv_add_text (csv, C_ ("a roll", "Favourable"));
  zary_csv_end_row (csv);

  for (guint row = 0; row < square->rows; row++) {
    for (guint column = 0; column < square->columns; column++) {
      zary_csv_add_int (csv, row + 1);
      zary_csv_add_int (csv, column + 1);
      zary_csv_add_int (csv, square->cells[row][column].total);
      if (marked)
        zary_csv_add_int (csv, square->cells[row][column].favourable);
      zary_csv_end_row (csv);
    }
  }
}
