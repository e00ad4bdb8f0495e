#include "core/fair/answer.h"

#include "core/fair/question.h"
#include "core/fair/saved-tallies.h"
#include "core/fair/words/describe.h"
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
    if (g_str_equal (member, p_members[*test]))
      return TRUE;
  return FALSE;
}

const ZaryFairFindings *zary_fair_answer_get_findings (ZaryAnswer *answer)
{
  return &ZARY_FAIR_ANSWER (answer)->findings;
}

const ZaryFairSeries *zary_fair_answer_get_series (ZaryAnswer *answer, const ZaryFields *settings)
{
  const ZaryFairFindings *findings = zary_fair_answer_get_findings (answer);
  return &findings
              ->series[zary_fields_get_int (settings, "player", 0, findings->series_count - 1, 0)];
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
  JsonArray *faces = json_array_new ();
  for (guint face = 1; face <= ZARY_FAIR_FACES; face++)
    json_array_add_int_element (faces, zary_fair_tally_count_face (series->tally, face));

  json_object_set_int_member (object, "rolls", series->rolls);
  json_object_set_array_member (object, "faces", faces);
  zary_json_set_double (object, "chi_square", series->chi_square);
  json_object_set_int_member (object, "doubles", zary_fair_tally_count_doubles (series->tally));
  json_object_set_int_member (object, "longest_doubles", series->tally->longest_doubles);
  for (ZaryFairTest test = 0; test < ZARY_FAIR_TEST_COUNT; test++)
    zary_json_set_double (object, p_members[test], series->p[test]);
}

static void write_json (ZaryAnswer *answer, JsonObject *object)
{
  const ZaryFairFindings *findings = zary_fair_answer_get_findings (answer);
  JsonArray *players = json_array_new ();

  for (guint i = 1; i < findings->series_count; i++) {
    JsonObject *player = json_object_new ();
    json_object_set_string_member (player, "name", findings->series[i].player);
    write_series (player, &findings->series[i]);
    write_verdict (player, findings->series[i].verdict);
    json_array_add_object_element (players, player);
  }

  write_series (object, &findings->series[0]);
  write_verdict (object, findings->verdict);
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
    for (ZaryFairTest test = 0; test < ZARY_FAIR_TEST_COUNT; test++)
      append_line (text, "  ", zary_fair_describe_test_line (series, test));
  }
  g_string_append_printf (text, "\n%s\n", zary_fair_describe_verdict (findings->verdict));
  append_line (text, "", zary_fair_describe_grounds (findings));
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

static ZaryAnswer *answer_question (const ZaryFields *question, ZaryAnswer *previous,
                                    ZaryWork *work, GError **error)
{
  g_autoptr (ZaryFairAnswer) self = g_object_new (ZARY_TYPE_FAIR_ANSWER, NULL);

  self->record = zary_fair_question_read (question, work, error);
  if (self->record == NULL || !zary_fair_judge (&self->findings, self->record, work, error))
    return NULL;
  return ZARY_ANSWER (g_steal_pointer (&self));
}

const ZaryTopic zary_fair_topic = {
  .id = "fair",
  .keys = (const char *const[]){ "source", "record", ZARY_FAIR_TALLY_KEYS, NULL },
  .normalize = zary_fair_question_normalize,
  .answer = answer_question,
};
