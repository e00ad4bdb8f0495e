#include "widgets/paint/dice/tabulate.h"

#include <glib/gi18n-lib.h>

#include "core/dice/words/describe.h"
#include "core/number/exact.h"

static void add_heading (ZaryCsv *csv, const ZaryDiceEntry *entry, const char *column)
{
  g_autofree char *heading = g_strdup_printf ("%s: %s", entry->label, column);

  zary_csv_add_text (csv, heading);
}

static void add_headings (const ZaryDiceChart *chart, ZaryCsv *csv)
{
  zary_csv_add_text (csv, C_ ("dice", "Total"));
  for (guint i = 0; i < zary_dice_answer_get_count (chart->answer); i++) {
    const ZaryDiceEntry *entry = zary_dice_answer_get_entry (chart->answer, i);

    add_heading (csv, entry, C_ ("dice", "Ways"));
    for (ZaryRelation relation = 0; relation <= ZARY_RELATION_AT_MOST; relation++)
      add_heading (csv, entry, zary_dice_describe_relation (relation));
  }
  if (chart->simulation != NULL)
    add_heading (csv, zary_dice_look_get_entry (&chart->look, chart->answer),
                 _ ("Simulated rolls"));
  zary_csv_end_row (csv);
}

static void add_row (const ZaryDiceChart *chart, ZaryCsv *csv, gint64 total)
{
  ZaryDiceTest exactly = { ZARY_RELATION_EXACTLY, total };
  g_auto (ZaryRatio) chance;

  mpq_init (chance);
  zary_csv_add_int (csv, total);
  for (guint i = 0; i < zary_dice_answer_get_count (chart->answer); i++) {
    const ZarySums *sums = zary_dice_answer_get_entry (chart->answer, i)->sums;

    zary_sums_count (sums, exactly, mpq_numref (chance));
    zary_csv_add_count (csv, mpq_numref (chance));
    for (ZaryRelation relation = 0; relation <= ZARY_RELATION_AT_MOST; relation++) {
      zary_sums_chance (sums, (ZaryDiceTest){ relation, total }, chance);
      zary_csv_add_ratio (csv, chance);
    }
  }
  if (chart->simulation != NULL)
    zary_csv_add_int (csv, (gint64) zary_simulation_count (chart->simulation, exactly));
  zary_csv_end_row (csv);
}

void zary_dice_tabulate_chart (const ZaryDiceChart *chart, ZaryCsv *csv)
{
  g_autoptr (GArray) totals = zary_dice_totals_list (chart->answer);
  ZaryDiceRange range = chart->look.zoomed ? zary_dice_look_get_range (&chart->look, chart->answer)
                                           : zary_dice_range_whole (chart->answer);

  add_headings (chart, csv);
  for (guint i = 0; i < totals->len && !zary_csv_has_stopped (csv); i++)
    if (zary_dice_range_contains (range, g_array_index (totals, gint64, i)))
      add_row (chart, csv, g_array_index (totals, gint64, i));
}

void zary_dice_tabulate_square (const ZarySquare *square, gboolean marked, ZaryCsv *csv)
{
  zary_csv_add_text (csv, _ ("First die"));
  zary_csv_add_text (csv, _ ("Second die"));
  zary_csv_add_text (csv, C_ ("dice", "Total"));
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
