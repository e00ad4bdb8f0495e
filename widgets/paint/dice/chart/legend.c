#include "widgets/paint/dice/chart/legend.h"

#include <glib/gi18n-lib.h>

#include "core/dice/words/describe.h"
#include "widgets/paint/legend.h"

static void clear_item (gpointer item)
{
  g_free ((char *) ((ZaryLegendItem *) item)->label);
}

static void add_item (GArray *items, ZarySample sample, ZaryColor color, guint series,
                      const char *label)
{
  g_array_set_size (items, items->len + 1);
  g_array_index (items, ZaryLegendItem, items->len - 1) =
      (ZaryLegendItem){ sample, color, g_strdup (label), series };
}

static char *format_mean (const ZaryDiceEntry *entry)
{
  return zary_dice_describe_mean (zary_sums_get_stats (entry->sums));
}

static void add_bars (GArray *items, const ZaryDiceChart *chart, const ZaryTheme *theme)
{
  const ZaryDiceEntry *entry = zary_dice_answer_get_entry (chart->answer, 0);
  const ZaryDiceTest *test = zary_dice_chart_get_test (chart);
  g_autofree char *mean = format_mean (entry);
  g_autofree char *mean_label = g_strdup_printf (_ ("Mean %s"), mean);

  if (test != NULL) {
    add_item (items, ZARY_SAMPLE_STRIPED_BOX, theme->accent, 0,
              C_ ("bars of a chart", "Favourable"));
    add_item (items, ZARY_SAMPLE_BOX, theme->neutral, 0, C_ ("bars of a chart", "Other"));
  } else {
    add_item (items, ZARY_SAMPLE_BOX, theme->neutral, 0, entry->label);
  }
  if (!chart->concealed)
    add_item (items, ZARY_SAMPLE_DASHED_LINE, theme->marker, 0, mean_label);
}

static void add_curves (GArray *items, const ZaryDiceChart *chart, const ZaryTheme *theme)
{
  for (guint i = 0; i < zary_dice_answer_get_count (chart->answer); i++) {
    const ZaryDiceEntry *entry = zary_dice_answer_get_entry (chart->answer, i);
    g_autofree char *mean = format_mean (entry);
    /* Translators: a name or a dice expression, then a number. */
    g_autofree char *with_mean = g_strdup_printf (_ ("%s, mean %s"), entry->label, mean);

    add_item (items, ZARY_SAMPLE_SERIES, theme->series[entry->slot], entry->slot,
              chart->concealed ? entry->label : with_mean);
  }
  if (!chart->concealed)
    add_item (items, ZARY_SAMPLE_DASHED_LINE, theme->neutral, 0, _ ("Means"));
}

static char *describe_rolls (const ZaryDiceChart *chart)
{
  guint64 rolls = zary_simulation_get_rolls (chart->simulation);
  g_autofree char *count = zary_format_int ((gint64) rolls);

  /* Translators: a number, then a name or a dice expression. */
  return g_strdup_printf (ngettext ("%s simulated roll of %s", "%s simulated rolls of %s", rolls),
                          count, zary_dice_look_get_entry (&chart->look, chart->answer)->label);
}

static GArray *list_items (const ZaryDiceChart *chart, const ZaryTheme *theme)
{
  GArray *items = g_array_new (FALSE, TRUE, sizeof (ZaryLegendItem));

  g_array_set_clear_func (items, clear_item);
  if (zary_dice_answer_get_count (chart->answer) == 1)
    add_bars (items, chart, theme);
  else
    add_curves (items, chart, theme);
  if (zary_dice_chart_has_rolls (chart)) {
    g_autofree char *rolls = describe_rolls (chart);

    add_item (items, ZARY_SAMPLE_MARK, theme->text, 0, rolls);
  }
  return items;
}

double zary_dice_chart_measure_legend (const ZaryDiceChart *self, const ZaryCanvas *canvas,
                                       double width)
{
  g_autoptr (GArray) items = list_items (self, canvas->theme);

  return zary_legend_measure (canvas, width, &g_array_index (items, ZaryLegendItem, 0), items->len);
}

void zary_dice_chart_paint_legend (const ZaryDiceChart *self, const ZaryCanvas *canvas,
                                   ZaryRect area)
{
  g_autoptr (GArray) items = list_items (self, canvas->theme);

  zary_legend_paint (canvas, area, &g_array_index (items, ZaryLegendItem, 0), items->len);
}
