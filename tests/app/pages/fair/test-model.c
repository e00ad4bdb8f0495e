#include "app/pages/fair/model.h"
#include "core/fair/answer.h"
#include "core/fair/question.h"
#include "tests/support/models.h"

#define BASE(model) ZARY_PAGE_MODEL (model)

static ZaryFairModel *start (void)
{
  return test_model_start (ZARY_TYPE_FAIR_MODEL, NULL);
}

static const ZaryFairRecord *get_record (ZaryFairModel *model)
{
  ZaryAnswer *answer = test_model_settle (model);
  g_assert_nonnull (answer);
  return zary_fair_answer_get_findings (answer)->record;
}

static void type (ZaryFairModel *model, const char *keys)
{
  for (; *keys != '\0'; keys++) {
    g_autofree char *text = g_strdup_printf ("%s%c", zary_fair_model_get_text (model), *keys);
    zary_fair_model_set_text (model, text);
  }
}

static ZaryFairModel *start_with_typed_record (void)
{
  ZaryFairModel *model = start ();
  zary_fair_model_clear (model);
  type (model, "3-5 6-6");
  return model;
}

static char *repeat (const char *line, guint times)
{
  GString *text = g_string_new (NULL);
  for (guint i = 0; i < times; i++)
    g_string_append (text, line);
  return g_string_free (text, FALSE);
}

static void test_typed_record_outlives_replacements (void)
{
  g_autoptr (ZaryFairModel) model = start_with_typed_record ();
  g_autofree char *many = repeat ("1-2\n", 10000);

  test_model_paste (model, "1-1");
  test_model_paste (model, many);
  g_assert_null (zary_fair_model_get_text (model));
  test_model_open_scenario (model, "fair-heavy-six");
  zary_fair_model_clear (model);
  for (guint i = 0; i < 4; i++)
    zary_page_model_undo (BASE (model));
  g_assert_cmpstr (zary_fair_model_get_text (model), ==, "3-5 6-6");
}

static void test_typing_over_a_record_is_a_step (void)
{
  g_autoptr (ZaryFairModel) model = start_with_typed_record ();

  zary_fair_model_set_text (model, "");
  type (model, "1");
  zary_page_model_undo (BASE (model));
  zary_page_model_undo (BASE (model));
  g_assert_cmpstr (zary_fair_model_get_text (model), ==, "3-5 6-6");
}

static void count_call (guint *calls)
{
  (*calls)++;
}

static void test_no_rolls_replace_nothing (void)
{
  g_autoptr (ZaryFairModel) model = start_with_typed_record ();
  guint refusals = 0;

  g_signal_connect_swapped (model, "import-refused", G_CALLBACK (count_call), &refusals);
  test_model_paste (model, "Dear Ann,\nsee you in room 4 on Friday.\nChapter 2\n");
  g_assert_cmpuint (refusals, ==, 1);
  g_assert_cmpstr (zary_fair_model_get_text (model), ==, "3-5 6-6");
}

static void test_typing_goes_past_what_is_opened (void)
{
  g_autoptr (ZaryFairModel) model = start ();
  g_autofree char *full = repeat ("1-2\n", ZARY_FAIR_MAX_OPENED_BYTES / 4);

  test_model_paste (model, full);
  type (model, "6-6");
  g_assert_cmpuint (get_record (model)->tally.doubles, ==, 1);

  g_autoptr (ZaryFields) question =
      zary_fields_new_with ("record", zary_fair_model_get_text (model), NULL);
  g_autoptr (ZaryFields) saved = zary_fair_question_normalize (question, NULL);
  g_assert_true (zary_fields_equal (question, saved));
}

static void keep_draft (ZaryFairDraft **kept, ZaryFairDraft *draft)
{
  g_set_object (kept, draft);
}

static ZaryFairDraft *settle (ZaryFairDraft *draft)
{
  while (zary_fair_draft_is_busy (draft))
    g_main_context_iteration (NULL, TRUE);
  return draft;
}

static ZaryFairDraft *paste_unread (ZaryFairModel *model, const char *text)
{
  ZaryFairDraft *draft = NULL;
  gulong handler =
      g_signal_connect_swapped (model, "needs-reading", G_CALLBACK (keep_draft), &draft);

  test_model_paste (model, text);
  g_signal_handler_disconnect (model, handler);
  g_assert_nonnull (draft);
  return settle (draft);
}

static void test_doubtful_record_waits_for_its_reading (void)
{
  g_autoptr (ZaryFairModel) model = start_with_typed_record ();
  g_autoptr (ZaryFairDraft) draft = paste_unread (model, "Ann,Bob,Cy\n1,2,3\n4,5,6");

  g_assert_null (zary_fair_draft_get_question (draft));
  zary_fair_model_take_draft (model, draft);
  g_assert_cmpstr (zary_fair_model_get_text (model), ==, "3-5 6-6");

  zary_fair_draft_set_dice (draft, "d6");
  zary_fair_draft_set_role (settle (draft), 2, ZARY_FAIR_ROLE_NONE);
  zary_fair_model_take_draft (model, settle (draft));
  g_assert_cmpuint (get_record (model)->tally.throws, ==, 4);
  g_assert_cmpstr (get_record (model)->players[1]->name, ==, "Bob");

  /* The next record is not read by those choices. */
  test_model_paste (model, "3-5");
  g_assert_true (zary_fair_dice_is_nardy (&get_record (model)->dice));
}

static void test_slip_may_be_mended_on_the_page (void)
{
  g_autoptr (ZaryFairModel) model = start_with_typed_record ();
  g_autoptr (ZaryFairDraft) draft = paste_unread (model, "1-2\n3-7");

  g_assert_cmpstr (zary_fair_model_get_text (model), ==, "3-5 6-6");
  zary_fair_model_take_draft (model, draft);
  g_assert_cmpstr (zary_fair_model_get_text (model), ==, "1-2\n3-7");
}

static void test_long_record_can_be_read_again (void)
{
  g_autoptr (ZaryFairModel) model = start ();
  g_autofree char *many = repeat ("3 4\n", 10000);

  test_model_paste (model, many);
  g_autoptr (ZaryFairDraft) draft = zary_fair_model_start_draft (model);
  zary_fair_draft_set_dice (draft, "d4");
  zary_fair_model_take_draft (model, settle (draft));
  g_assert_cmpuint (get_record (model)->tally.throws, ==, 20000);
  zary_page_model_undo (BASE (model));
  g_assert_cmpuint (get_record (model)->tally.throws, ==, 10000);
}

static void press (ZaryFairModel *model, const char *keys)
{
  for (; *keys != '\0'; keys++)
    g_assert_true (zary_fair_model_press (model, *keys));
}

static void collect (ZaryFairModel *model, const char *expression)
{
  g_auto (ZaryFairDice) dice = { 0 };

  g_assert_true (zary_fair_dice_parse (&dice, expression, NULL, NULL));
  zary_fair_model_collect (model, &dice);
}

static void test_collecting (void)
{
  g_autoptr (ZaryFairModel) model = start ();

  zary_fair_model_set_collecting (model, TRUE);
  zary_fair_model_tap (model, 5);
  press (model, "34");
  g_assert_false (zary_fair_model_press (model, '7'));
  zary_fair_model_take_back (model);
  g_assert_cmpstr (zary_fair_model_get_text (model), ==, "6 3");
  g_assert_cmpuint (get_record (model)->tally.throws, ==, 2);

  collect (model, "d20");
  press (model, "7201 12");
  g_assert_cmpstr (zary_fair_model_get_text (model), ==, "7 20 1 12");
  collect (model, "4dF");
  press (model, "2-1");
  g_assert_cmpuint (get_record (model)->tally.seen[3], ==, 1);
  collect (model, "2d6");
  press (model, "56");
  g_assert_cmpuint (get_record (model)->tally.throws, ==, 2);
}

static void test_collecting_joins_only_a_plain_list (void)
{
  g_autoptr (ZaryFairModel) model = start_with_typed_record ();

  type (model, " # note");
  test_model_settle (model);
  zary_fair_model_set_collecting (model, TRUE);
  press (model, "4");
  zary_fair_model_take_back (model);
  press (model, "21");
  g_assert_cmpstr (zary_fair_model_get_text (model), ==, "3-5 6-6 # note\n2-1");

  test_model_paste (model, "Face,Count\n1,9\n6,9");
  press (model, "4");
  g_assert_cmpstr (zary_fair_model_get_text (model), ==, "4");
  zary_fair_model_take_back (model);
  g_assert_cmpuint (get_record (model)->tally.throws, ==, 18);
}

int main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/fair/model/replacements", test_typed_record_outlives_replacements);
  g_test_add_func ("/fair/model/typing-over", test_typing_over_a_record_is_a_step);
  g_test_add_func ("/fair/model/no-rolls", test_no_rolls_replace_nothing);
  g_test_add_func ("/fair/model/long-typing", test_typing_goes_past_what_is_opened);
  g_test_add_func ("/fair/model/doubtful", test_doubtful_record_waits_for_its_reading);
  g_test_add_func ("/fair/model/slip", test_slip_may_be_mended_on_the_page);
  g_test_add_func ("/fair/model/long-record", test_long_record_can_be_read_again);
  g_test_add_func ("/fair/model/collecting", test_collecting);
  g_test_add_func ("/fair/model/collecting-joins", test_collecting_joins_only_a_plain_list);
  return g_test_run ();
}
