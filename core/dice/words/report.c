#include "core/dice/words/report.h"

#include <glib/gi18n-lib.h>

#include "core/dice/words/describe.h"
#include "core/dice/words/figures.h"
#include "core/dice/words/reading.h"
#include "core/number/exact.h"
#include "core/number/plain.h"

static void set_total (JsonObject *object, const char *member, gint64 total)
{
  g_auto (ZaryInt) value;
  mpz_init_set_si (value, total);
  zary_json_set_count (object, member, value);
}

static JsonArray *list_table (const ZarySums *sums)
{
  JsonArray *table = json_array_new ();
  for (gsize i = 0; i < zary_sums_get_length (sums); i++) {
    JsonObject *row = json_object_new ();
    set_total (row, "sum", zary_sums_get_total (sums, i));
    zary_json_set_count (row, "ways", zary_sums_get_ways (sums, i));
    json_array_add_object_element (table, row);
  }
  return table;
}

static void write_entry_json (const ZaryDiceEntry *entry, gboolean table, JsonObject *object)
{
  const ZaryDiceStats *stats = zary_sums_get_stats (entry->sums);
  json_object_set_string_member (object, "expression", zary_dice_expr_get_text (entry->expr));
  if (entry->name != NULL)
    json_object_set_string_member (object, "name", entry->name);
  set_total (object, "min", stats->min);
  set_total (object, "max", stats->max);
  zary_json_set_fraction (object, "mean", stats->mean);
  zary_json_set_fraction (object, "variance", stats->variance);
  zary_json_set_count (object, "outcomes", zary_sums_get_outcomes (entry->sums));

  const ZaryDiceChance *chance = entry->chance;
  if (chance != NULL) {
    json_object_set_string_member (object, "condition",
                                   zary_relation_get_id (chance->test.relation));
    zary_json_set_count (object, "target", chance->target);
    zary_json_set_fraction (object, "probability", chance->probability);
    zary_json_set_count (object, "favourable", chance->favourable);
  }
  if (table)
    json_object_set_array_member (object, "table", list_table (entry->sums));
}

void zary_dice_report_json (ZaryDiceAnswer *answer, gboolean table, JsonObject *object)
{
  guint count = zary_dice_answer_get_count (answer);
  if (count == 1) {
    write_entry_json (zary_dice_answer_get_entry (answer, 0), table, object);
    return;
  }

  JsonArray *answers = json_array_new ();
  for (guint i = 0; i < count; i++) {
    JsonObject *entry = json_object_new ();
    write_entry_json (zary_dice_answer_get_entry (answer, i), table, entry);
    json_array_add_object_element (answers, entry);
  }
  json_object_set_array_member (object, "answers", answers);

  const ZaryDiceDuel *duel = zary_dice_answer_get_duel (answer);
  for (ZaryDuelEnd end = 0; duel != NULL && end < ZARY_DUEL_END_COUNT; end++)
    zary_json_set_fraction (object, zary_duel_end_get_id (end), duel->chances[end]);
}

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

static char *format_chance (const ZarySums *sums, ZaryRelation relation, gint64 total)
{
  g_auto (ZaryRatio) chance;
  mpq_init (chance);
  zary_sums_chance (sums, (ZaryDiceTest){ relation, total }, chance);
  return zary_format_percent (chance);
}

static GStrv format_row (const ZarySums *sums, gsize row)
{
  gint64 total = zary_sums_get_total (sums, row);
  char *cells[] = {
    zary_format_int (total),
    zary_format_count (zary_sums_get_ways (sums, row), ZARY_LENGTH_FULL),
    format_chance (sums, ZARY_RELATION_EXACTLY, total),
    format_chance (sums, ZARY_RELATION_AT_LEAST, total),
    format_chance (sums, ZARY_RELATION_AT_MOST, total),
    NULL,
  };
  return g_memdup2 (cells, sizeof cells);
}

static void append_table (GString *text, const ZarySums *sums)
{
  const char *header[] = {
    C_ ("dice", "Total"),
    C_ ("dice", "Ways"),
    zary_dice_describe_relation (ZARY_RELATION_EXACTLY),
    zary_dice_describe_relation (ZARY_RELATION_AT_LEAST),
    zary_dice_describe_relation (ZARY_RELATION_AT_MOST),
    NULL,
  };
  glong widths[G_N_ELEMENTS (header)] = { 0 };
  g_autoptr (GPtrArray) rows = g_ptr_array_new_with_free_func ((GDestroyNotify) g_strfreev);
  g_ptr_array_add (rows, g_strdupv ((char **) header));
  for (gsize i = 0; i < zary_sums_get_length (sums); i++)
    g_ptr_array_add (rows, format_row (sums, i));

  for (guint i = 0; i < rows->len; i++) {
    char **cells = g_ptr_array_index (rows, i);
    for (gsize column = 0; cells[column] != NULL; column++)
      widths[column] = MAX (widths[column], g_utf8_strlen (cells[column], -1));
  }
  for (guint i = 0; i < rows->len; i++) {
    char **cells = g_ptr_array_index (rows, i);
    g_string_append_c (text, '\n');
    for (gsize column = 0; cells[column] != NULL; column++)
      append_cell (text, cells[column], widths[column]);
  }
  g_string_append_c (text, '\n');
}

void zary_dice_report_text (ZaryDiceAnswer *answer, gboolean table, GString *text)
{
  for (guint i = 0; i < zary_dice_answer_get_count (answer); i++) {
    const ZaryDiceEntry *entry = zary_dice_answer_get_entry (answer, i);
    if (i > 0)
      g_string_append_c (text, '\n');
    append_line (text, zary_dice_describe_question (entry));
    append_line (text, zary_dice_describe_reading (entry->expr));
    append_figures (text, zary_dice_describe_chance (entry));
    append_figures (text, zary_dice_describe_stats (entry));
    if (table)
      append_table (text, entry->sums);
  }
  if (zary_dice_answer_get_duel (answer) != NULL) {
    g_string_append_printf (text, "\n%s\n", _ ("One roll against the other"));
    append_figures (text, zary_dice_describe_duel (answer));
  }
}
