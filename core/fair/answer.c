#include "core/fair/answer.h"

#include "core/fair/words/describe.h"
#include "core/fair/words/reading.h"
#include "core/number/plain.h"

struct _ZaryFairAnswer {
  ZaryAnswer parent_instance;
  ZaryFairRecord *record;
  ZaryFairFindings findings;
};

G_DEFINE_FINAL_TYPE (ZaryFairAnswer, zary_fair_answer, ZARY_TYPE_ANSWER)

static const char *const p_members[ZARY_FAIR_TEST_COUNT] = {
  [ZARY_FAIR_TEST_FACES] = "faces_p",
  [ZARY_FAIR_TEST_DOUBLES] = "doubles_p",
  [ZARY_FAIR_TEST_RUN] = "longest_doubles_p",
};

gboolean zary_fair_test_from_member (const char *member, ZaryFairTest *test)
{
  for (*test = 0; *test < ZARY_FAIR_TEST_COUNT; (*test)++)
    if (g_strcmp0 (member, p_members[*test]) == 0)
      return TRUE;
  return FALSE;
}

const ZaryFairFindings *zary_fair_answer_get_findings (ZaryAnswer *answer)
{
  return &ZARY_FAIR_ANSWER (answer)->findings;
}

const ZaryFairSeries *zary_fair_answer_get_series (ZaryAnswer *answer, guint player)
{
  const ZaryFairFindings *findings = zary_fair_answer_get_findings (answer);
  return &findings->series[player < findings->series_count ? player : 0];
}

static void write_verdict (JsonObject *object, ZaryFairVerdict verdict)
{
  static const char *const names[] = {
    [ZARY_FAIR_TOO_FEW] = "too-few",
    [ZARY_FAIR_CONSISTENT] = "consistent",
    [ZARY_FAIR_UNUSUAL] = "unusual",
  };
  json_object_set_string_member (object, "verdict", names[verdict]);
}

static void write_series (JsonObject *object, const ZaryFairSeries *series)
{
  const ZaryFairTally *tally = series->tally;
  JsonArray *faces = json_array_new ();
  for (guint i = 0; i < zary_fair_dice_count_outcomes (tally->dice); i++)
    json_array_add_int_element (faces, tally->seen[i]);

  json_object_set_int_member (object, "rolls", tally->throws);
  json_object_set_array_member (object, "faces", faces);
  zary_json_set_double (object, "chi_square", series->fit.chi_square);
  json_object_set_int_member (object, "degrees_of_freedom", series->fit.freedom);
  if (series->test_count > ZARY_FAIR_TEST_DOUBLES)
    json_object_set_int_member (object, "doubles", tally->doubles);
  if (series->test_count > ZARY_FAIR_TEST_RUN)
    json_object_set_int_member (object, "longest_doubles", tally->longest_doubles);
  for (ZaryFairTest test = 0; test < MIN (series->test_count, ZARY_FAIR_TEST_COUNT); test++)
    zary_json_set_double (object, p_members[test], series->p[test]);
}

static void write_dice (JsonObject *object, const ZaryFairDice *dice)
{
  g_autofree char *name = zary_fair_dice_spell (dice);
  JsonArray *values = json_array_new ();
  for (guint i = 0; i < zary_fair_dice_count_outcomes (dice); i++)
    json_array_add_int_element (values, zary_fair_dice_get_value (dice, i));

  json_object_set_string_member (object, "dice", name);
  json_object_set_array_member (object, "values", values);
}

static void write_json (ZaryAnswer *answer, JsonObject *object)
{
  const ZaryFairFindings *findings = zary_fair_answer_get_findings (answer);
  double detectable = zary_fair_find_detectable (findings);
  JsonArray *players = json_array_new ();

  for (guint i = 0; i < findings->record->player_count; i++) {
    /* A sole player's throws are the whole record. */
    const ZaryFairSeries *series = zary_fair_answer_get_series (answer, i + 1);
    JsonObject *player = json_object_new ();
    json_object_set_string_member (player, "name", findings->record->players[i]->name);
    write_series (player, series);
    write_verdict (player, series->verdict);
    json_array_add_object_element (players, player);
  }

  write_dice (object, &findings->record->dice);
  write_series (object, &findings->series[0]);
  write_verdict (object, findings->verdict);
  if (detectable > 0)
    zary_json_set_double (object, "detectable_chance", detectable);
  json_object_set_int_member (object, "tests", findings->tests);
  json_object_set_int_member (object, "skipped_lines", findings->record->skipped_lines);
  json_object_set_int_member (object, "opening_rolls", findings->record->opening_rolls);
  json_object_set_array_member (object, "players", players);
}

static void append_line (GString *text, const char *indent, char *line)
{
  g_string_append_printf (text, "%s%s\n", indent, line);
  g_free (line);
}

static void write_text (ZaryAnswer *answer, GString *text)
{
  const ZaryFairFindings *findings = zary_fair_answer_get_findings (answer);

  append_line (text, "", zary_fair_describe_reading (findings->record));
  for (guint i = 0; i < findings->series_count; i++) {
    const ZaryFairSeries *series = &findings->series[i];
    append_line (text, "\n", zary_fair_describe_series (series));
    append_line (text, "  ", zary_fair_describe_faces (series));
    for (ZaryFairTest test = 0; test < series->test_count; test++)
      append_line (text, "  ", zary_fair_describe_test_line (series, test));
  }
  g_string_append_printf (text, "\n%s\n", zary_fair_describe_verdict (findings->verdict));
  append_line (text, "", zary_fair_describe_grounds (findings));
  if (findings->verdict == ZARY_FAIR_CONSISTENT)
    append_line (text, "", zary_fair_describe_power (findings));
  g_string_append_printf (text, "%s\n", zary_fair_describe_reminder ());
}

static void zary_fair_answer_finalize (GObject *object)
{
  g_clear_pointer (&ZARY_FAIR_ANSWER (object)->record, zary_fair_record_free);
  G_OBJECT_CLASS (zary_fair_answer_parent_class)->finalize (object);
}

static void zary_fair_answer_class_init (ZaryFairAnswerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = zary_fair_answer_finalize;
  ZARY_ANSWER_CLASS (klass)->write_json = write_json;
  ZARY_ANSWER_CLASS (klass)->write_text = write_text;
}

static void zary_fair_answer_init (ZaryFairAnswer *self)
{
}

ZaryAnswer *zary_fair_answer_new (ZaryFairRecord *record, ZaryWork *work, GError **error)
{
  g_autoptr (ZaryFairAnswer) self = g_object_new (ZARY_TYPE_FAIR_ANSWER, NULL);

  self->record = record;
  if (!zary_fair_judge (&self->findings, record, work, error))
    return NULL;
  return ZARY_ANSWER (g_steal_pointer (&self));
}
