#include "core/dice/words/json.h"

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

static JsonArray *list_ranges (ZaryDiceTest test)
{
  JsonArray *ranges = json_array_new ();
  for (guint i = 0; i < zary_dice_test_count_ranges (test); i++) {
    JsonObject *range = json_object_new ();
    set_total (range, "from", zary_dice_test_get_range (test, i).from);
    set_total (range, "to", zary_dice_test_get_range (test, i).to);
    json_array_add_object_element (ranges, range);
  }
  return ranges;
}

static void set_error (JsonObject *object, double error)
{
  if (error > 0) {
    json_object_set_boolean_member (object, "estimate", TRUE);
    zary_json_set_double (object, "error", error);
  }
}

static void write_chance_json (const ZaryDiceChance *chance, JsonObject *object)
{
  json_object_set_string_member (object, "condition", zary_relation_get_id (chance->test.relation));
  if (chance->test.relation == ZARY_RELATION_ONE_OF)
    json_object_set_array_member (object, "targets", list_ranges (chance->test));
  else
    zary_json_set_count (object, "target", chance->target);
  if (chance->test.relation == ZARY_RELATION_BETWEEN)
    zary_json_set_count (object, "target_end", chance->target_end);
  zary_json_set_fraction (object, "probability", chance->probability);
  zary_json_set_count (object, "favourable", chance->favourable);
  set_error (object, chance->error);
}

static void add_notes (JsonArray *notes, const ZaryDiceExpr *expr)
{
  const GPtrArray *own = zary_dice_expr_get_notes (expr);
  for (guint i = 0; i < own->len; i++)
    json_array_add_string_element (notes, ((const ZaryDiceNote *) own->pdata[i])->text);
}

static void write_heading_json (const ZaryDiceEntry *entry, JsonObject *object)
{
  json_object_set_string_member (object, "expression", zary_dice_expr_get_text (entry->expr));
  if (entry->name != NULL)
    json_object_set_string_member (object, "name", entry->name);
  JsonArray *notes = json_array_new ();
  add_notes (notes, entry->expr);
  json_object_set_array_member (object, "notes", notes);
}

static void write_entry_json (const ZaryDiceEntry *entry, gboolean table, JsonObject *object)
{
  const ZaryDiceStats *stats = zary_sums_get_stats (entry->sums);
  write_heading_json (entry, object);
  set_total (object, "min", stats->min);
  set_total (object, "max", stats->max);
  zary_json_set_fraction (object, "mean", stats->mean);
  zary_json_set_fraction (object, "variance", stats->variance);
  zary_json_set_count (object, "outcomes", zary_sums_get_outcomes (entry->sums));
  if (stats->cut > 0)
    json_object_set_boolean_member (object, "endless", TRUE);
  if (entry->chance != NULL)
    write_chance_json (entry->chance, object);
  if (table)
    json_object_set_array_member (object, "table", list_table (entry->sums));
}

static JsonObject *make_sweep_json (const ZaryDiceSweep *sweep)
{
  JsonArray *values = json_array_new ();
  for (guint i = 0; i < sweep->count; i++)
    json_array_add_int_element (values, sweep->values[i]);
  JsonObject *object = json_object_new ();
  json_object_set_string_member (object, "name", sweep->name);
  json_object_set_array_member (object, "values", values);
  return object;
}

static void write_roll_json (ZaryDiceAnswer *answer, guint index, gboolean table,
                             JsonObject *object)
{
  const ZaryDiceSweep *sweep = zary_dice_answer_get_sweep (answer);
  if (sweep == NULL) {
    write_entry_json (zary_dice_answer_get_entry (answer, index), table, object);
    return;
  }
  JsonArray *answers = json_array_new ();
  for (guint i = 0; i < sweep->count; i++) {
    JsonObject *step = json_object_new ();
    write_entry_json (zary_dice_answer_get_step (answer, index, i), table, step);
    json_array_add_object_element (answers, step);
  }
  write_heading_json (zary_dice_answer_get_entry (answer, index), object);
  json_object_set_object_member (object, "sweep", make_sweep_json (sweep));
  json_object_set_array_member (object, "answers", answers);
}

void zary_dice_report_json (ZaryDiceAnswer *answer, gboolean table, JsonObject *object)
{
  guint count = zary_dice_answer_get_count (answer);
  if (count == 1) {
    write_roll_json (answer, 0, table, object);
    return;
  }

  JsonArray *answers = json_array_new ();
  JsonArray *notes = json_array_new ();
  for (guint i = 0; i < count; i++) {
    JsonObject *roll = json_object_new ();
    write_roll_json (answer, i, table, roll);
    json_array_add_object_element (answers, roll);
    add_notes (notes, zary_dice_answer_get_entry (answer, i)->expr);
  }
  json_object_set_array_member (object, "answers", answers);
  json_object_set_array_member (object, "notes", notes);

  const ZaryDiceDuel *duel = zary_dice_answer_get_duel (answer);
  for (ZaryDuelEnd end = 0; duel != NULL && end < ZARY_DUEL_END_COUNT; end++)
    zary_json_set_fraction (object, zary_duel_end_get_id (end), duel->chances[end]);
  set_error (object, duel != NULL ? duel->error : 0);
}
