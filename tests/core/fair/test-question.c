#include "core/base/error.h"
#include "core/fair/question.h"
#include "core/fair/saved-tallies.h"
#include "core/fair/topic.h"
#include "tests/support/support.h"

static char *answer_in_words (const ZaryFields *question)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (ZaryAnswer) answer = zary_fair_topic.answer (question, NULL, NULL, &error);

  g_assert_no_error (error);
  return zary_answer_to_text (answer);
}

static ZaryFields *import (const char *text, ZaryWork *work, GError **error)
{
  g_autoptr (GBytes) content = g_bytes_new_static (text, strlen (text));
  g_autoptr (ZaryFields) question = zary_fields_new ();

  g_autofree char *decoded = zary_fair_decode (content, error);

  if (decoded == NULL ||
      !zary_fair_question_import (question, decoded, NULL, &(ZaryFairChoices){ 0 }, work, error))
    return NULL;
  return g_steal_pointer (&question);
}

static char *make_long_table (void)
{
  GString *text = g_string_new ("Club: spring\nPlayer;Die 1;Die 2\n");
  for (guint i = 0; i < 30000; i++)
    g_string_append_printf (text, "%s;%d;%d\n", i % 2 ? "Ann: 1" : "Иван",
                            g_test_rand_int_range (1, 7), g_test_rand_int_range (1, 7));
  return g_string_free (text, FALSE);
}

static void test_tallies_give_the_same_answer (void)
{
  g_autofree char *text = make_long_table ();
  g_autoptr (ZaryFields) whole = zary_fields_new_with ("record", text, NULL);
  g_autoptr (ZaryFields) saved = zary_fair_topic.normalize (whole, NULL);
  g_autoptr (ZaryFields) imported = import (text, NULL, NULL);
  g_autoptr (ZaryFields) saved_again = zary_fair_topic.normalize (saved, NULL);

  g_assert_null (zary_fields_get (saved, "record", NULL));
  g_assert_true (zary_fields_equal (saved, imported));
  g_assert_true (zary_fields_equal (saved, saved_again));

  g_autofree char *from_text = answer_in_words (whole);
  g_autofree char *from_tallies = answer_in_words (saved);
  g_assert_cmpstr (from_text, ==, from_tallies);
  test_assert_contains (from_tallies, "Ann: 1: 15,000 rolls");
}

static void test_tallies_of_any_dice (void)
{
  static const struct {
    const char *text, *dice, *form;
  } records[] = {
    { "Ann: 1 20 7\nBob: 7", "d20", NULL },
    { "7 12 7", "2d6", "totals" },
    { "No,Ann,Bob\n1,-4,0\n2,1,1", "4dF", NULL },
    { "1. 3-8 8-8 7-7", "2d8", NULL },
    { "1 2 3\n6 6 1", NULL, NULL },
    { "Roll,Count\n6-6,40\n1-2,3", NULL, NULL },
    { "1 0 0 0 0 9 0 0 0 0 2", "2d6", "counts" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (records); i++) {
    g_autoptr (ZaryFields) whole = zary_fields_new_with ("record", records[i].text, NULL);
    g_autoptr (ZaryFields) saved = zary_fields_new ();
    zary_fields_set (whole, "dice", records[i].dice);
    zary_fields_set (whole, "as", records[i].form);
    g_autofree char *from_text = answer_in_words (whole);
    g_autoptr (ZaryFairRecord) record = zary_fair_question_read (whole, NULL, NULL);

    zary_fair_tallies_write (record, saved);
    g_autofree char *from_tallies = answer_in_words (saved);
    g_assert_cmpstr (from_text, ==, from_tallies);
  }
}

/* The release cut these into pairs, and a file that it saved must still open. */
static void test_text_in_doubt_is_kept (void)
{
  g_autoptr (ZaryFields) question =
      zary_fields_new_with ("record", "Name,1,2,3,4,5,6\nAnn,2,2,2,2,2,2", NULL);
  g_autoptr (ZaryFields) saved = zary_fair_topic.normalize (question, NULL);

  g_assert_null (zary_fair_topic.answer (question, NULL, NULL, NULL));
  g_assert_true (zary_fields_equal (question, saved));
}

static void test_text_is_kept_while_short (void)
{
  for (gsize extra = 0; extra <= 1; extra++) {
    g_autofree char *text = g_strnfill (ZARY_FAIR_MAX_OPENED_BYTES + extra, ' ');
    text[0] = text[1] = '6';
    g_autoptr (ZaryFields) question = import (text, NULL, NULL);
    g_assert_cmpint (zary_fair_question_is_editable (question), ==, extra == 0);
  }
}

static void test_size_limit (void)
{
  gsize limit = (gsize) ZARY_FAIR_MAX_FILE_MIB << 20;
  g_autofree char *text = g_strnfill (limit + 1, 'x');
  g_autoptr (GError) error = NULL;

  g_assert_null (import (text, NULL, &error));
  g_assert_error (error, ZARY_ERROR, ZARY_ERROR_LIMIT);
  test_assert_contains (error->message, "64 MiB");

  /* A roll, and then one long remark. */
  text[0] = text[1] = '6';
  text[2] = '#';
  text[limit] = '\0';
  g_autoptr (ZaryFields) question = import (text, NULL, NULL);
  g_assert_false (zary_fair_question_is_editable (question));
}

static void test_reading_can_be_cancelled (void)
{
  g_autofree char *text = make_long_table ();
  g_autoptr (ZaryWork) work = zary_work_new ();
  g_autoptr (GError) error = NULL;

  zary_work_cancel (work);
  g_assert_null (import (text, work, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

#define OTHER_ROWS " / 0 0 0 0 0 0 / 0 0 0 0 0 0 / 0 0 0 0 0 0 / 0 0 0 0 0 0 / 0 0 0 0 0 0 / "

static void assert_damaged (const char *tally, const char *players, const char *field)
{
  g_autoptr (ZaryFields) question = zary_fields_new_with ("tally", tally, "players", players, NULL);
  g_autoptr (GError) error = NULL;

  g_assert_null (zary_fair_topic.answer (question, NULL, NULL, &error));
  g_assert_cmpstr (zary_error_get_field (error), ==, field);
}

static void test_damaged_tallies (void)
{
  const char *good = "4 1 0 0 0 0" OTHER_ROWS "run 2";
  g_autoptr (ZaryFields) question = zary_fields_new_with ("tally", good, NULL);
  g_autofree char *answer = answer_in_words (question);
  test_assert_contains (answer, "Read 5 rolls");

  assert_damaged ("4 1 0 0 0" OTHER_ROWS "run 2", "", "tally");
  assert_damaged ("4 1 0 0 0 0" OTHER_ROWS "run 5", "", "tally");
  assert_damaged ("4 1 0 0 0 0" OTHER_ROWS "run 1", "", "tally");
  assert_damaged ("0 0 0 0 0 0" OTHER_ROWS "run 0", "", "tally");
  assert_damaged ("0 4294967297 0 0 0 0" OTHER_ROWS "run 0", "", "tally");
  assert_damaged ("0 30000000 30000000 0 0 0" OTHER_ROWS "run 0", "", "tally");
  assert_damaged (good, "0 2 0 0 0 0" OTHER_ROWS "run 0: Ann", "players");

  g_autoptr (GError) error = NULL;
  zary_fields_set (question, "record", "3-5");
  g_assert_null (zary_fair_topic.normalize (question, &error));
  test_assert_contains (error->message, "both");
}

int main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/fair/question/tallies", test_tallies_give_the_same_answer);
  g_test_add_func ("/fair/question/any-dice", test_tallies_of_any_dice);
  g_test_add_func ("/fair/question/in-doubt", test_text_in_doubt_is_kept);
  g_test_add_func ("/fair/question/short-text", test_text_is_kept_while_short);
  g_test_add_func ("/fair/question/size-limit", test_size_limit);
  g_test_add_func ("/fair/question/cancel", test_reading_can_be_cancelled);
  g_test_add_func ("/fair/question/damaged-tallies", test_damaged_tallies);
  return g_test_run ();
}
