#include "core/dice/words/report.h"

#include <glib/gi18n-lib.h>

#include "core/dice/words/describe.h"
#include "core/dice/words/figures.h"
#include "core/dice/words/reading.h"

static void append_line (GString *text, char *line)
{
  g_string_append_printf (text, "%s\n", line);
  g_free (line);
}

/* Takes @figures. Where a rounded value has a short exact one behind it, both are given. */
static void append_figures (GString *text, GPtrArray *figures)
{
  for (guint i = 0; i < figures->len; i++) {
    const ZaryDiceFigure *figure = g_ptr_array_index (figures, i);
    g_string_append_printf (text, "  %s: %s", figure->name,
                            figure->rounded ? figure->value : figure->full);
    if (figure->rounded && strchr (figure->full, '/') != NULL && strlen (figure->full) <= 40)
      g_string_append_printf (text, " (%s)", figure->full);
    g_string_append_c (text, '\n');
  }
  g_ptr_array_unref (figures);
}

static void append_cell (GString *text, const char *cell, glong width)
{
  int padding = (int) MAX (width - g_utf8_strlen (cell, -1), 0);
  g_string_append_printf (text, "  %*s%s", padding, "", cell);
}

/* @cells holds whole rows of @columns. */
static void append_grid (GString *text, const GPtrArray *cells, guint columns)
{
  g_autofree glong *widths = g_new0 (glong, columns);
  for (guint i = 0; i < cells->len; i++)
    widths[i % columns] = MAX (widths[i % columns], g_utf8_strlen (cells->pdata[i], -1));
  for (guint i = 0; i < cells->len; i++) {
    if (i % columns == 0)
      g_string_append_c (text, '\n');
    append_cell (text, cells->pdata[i], widths[i % columns]);
  }
  g_string_append_c (text, '\n');
}

static void append_table (GString *text, const char *unit, const ZaryDiceEntry *entry)
{
  const ZarySums *sums = entry->sums;
  gboolean with_ways = zary_dice_entry_has_outcomes (entry);
  g_autoptr (GPtrArray) cells = g_ptr_array_new_with_free_func (g_free);
  g_ptr_array_add (cells, g_strdup (unit));
  if (with_ways)
    g_ptr_array_add (cells, g_strdup (C_ ("dice", "Ways")));
  for (ZaryRelation relation = 0; relation <= ZARY_RELATION_AT_MOST; relation++)
    g_ptr_array_add (cells, g_strdup (zary_dice_describe_relation (relation)));
  guint columns = cells->len;

  ZaryDiceRange shown = zary_sums_get_stats (sums)->shown;
  for (gsize row = zary_sums_find (sums, shown.from), end = zary_sums_find (sums, shown.to + 1);
       row < end; row++) {
    gint64 total = zary_sums_get_total (sums, row);
    g_ptr_array_add (cells, zary_format_int (total));
    if (with_ways)
      g_ptr_array_add (cells, zary_format_count (zary_sums_get_ways (sums, row), ZARY_LENGTH_FULL));
    for (ZaryRelation relation = 0; relation <= ZARY_RELATION_AT_MOST; relation++)
      g_ptr_array_add (cells, zary_dice_describe_share (sums, (ZaryDiceTest){ relation, total }));
  }
  append_grid (text, cells, columns);
}

static void append_reading (GString *text, const ZaryDiceExpr *expr)
{
  append_line (text, zary_dice_describe_reading (expr));
  const GPtrArray *notes = zary_dice_expr_get_notes (expr);
  for (guint i = 0; i < notes->len; i++)
    append_line (text,
                 g_strdup_printf (_ ("Note: %s"), ((const ZaryDiceNote *) notes->pdata[i])->text));
}

static void append_sweep (GString *text, ZaryDiceAnswer *answer, const ZaryDiceSweep *sweep,
                          gboolean table)
{
  guint count = zary_dice_answer_get_count (answer);
  g_autoptr (GPtrArray) cells = g_ptr_array_new_with_free_func (g_free);
  append_line (text, zary_dice_describe_whole_question (answer));
  g_ptr_array_add (cells, g_strdup (sweep->name));
  for (guint i = 0; i < count; i++) {
    const ZaryDiceEntry *entry = zary_dice_answer_get_entry (answer, i);
    append_reading (text, entry->expr);
    g_ptr_array_add (cells,
                     g_strdup (count > 1 ? entry->label : zary_dice_describe_figure_name (answer)));
  }
  for (guint step = 0; step < sweep->count; step++) {
    g_ptr_array_add (cells, zary_format_int (sweep->values[step]));
    for (guint i = 0; i < count; i++)
      g_ptr_array_add (cells,
                       zary_dice_describe_figure (zary_dice_answer_get_step (answer, i, step)));
  }
  append_grid (text, cells, count + 1);

  for (guint i = 0; table && i < count * sweep->count; i++) {
    const ZaryDiceEntry *entry =
        zary_dice_answer_get_step (answer, i / sweep->count, i % sweep->count);
    g_string_append_c (text, '\n');
    append_line (text, zary_dice_describe_question (entry));
    append_table (text, zary_dice_describe_unit (answer), entry);
  }
}

void zary_dice_report_text (ZaryDiceAnswer *answer, gboolean table, GString *text)
{
  if (zary_dice_answer_get_sweep (answer) != NULL) {
    append_sweep (text, answer, zary_dice_answer_get_sweep (answer), table);
    return;
  }
  for (guint i = 0; i < zary_dice_answer_get_count (answer); i++) {
    const ZaryDiceEntry *entry = zary_dice_answer_get_entry (answer, i);
    if (i > 0)
      g_string_append_c (text, '\n');
    append_line (text, zary_dice_describe_question (entry));
    append_reading (text, entry->expr);
    append_figures (text, zary_dice_describe_chance (entry));
    append_figures (text, zary_dice_describe_stats (entry));
    if (table)
      append_table (text, zary_dice_describe_unit (answer), entry);
  }
  if (zary_dice_answer_get_duel (answer) != NULL) {
    g_string_append_printf (text, "\n%s\n", _ ("One roll against the other"));
    append_figures (text, zary_dice_describe_duel (answer));
  }
}
