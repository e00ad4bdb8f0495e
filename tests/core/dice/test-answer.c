#include "core/base/error.h"
#include "core/dice/square.h"
#include "core/dice/topic.h"
#include "tests/core/dice/support.h"

static const ZaryDiceEntry *first_of (ZaryDiceAnswer *answer)
{
  return zary_dice_answer_get_entry (answer, 0);
}

static void test_defaults (void)
{
  g_autoptr (ZaryDiceAnswer) answer =
      test_answer (zary_fields_new_with ("target", " ", NULL), NULL);
  g_assert_cmpuint (zary_dice_answer_get_count (answer), ==, 1);
  g_assert_cmpstr (first_of (answer)->label, ==, "2d6");
  g_assert_null (first_of (answer)->chance);
  g_assert_null (zary_dice_answer_get_duel (answer));
}

static void test_any_whole_target (void)
{
  static const char *const cases[][3] = {
    { "lt", "1e40", "1" },  { "ge", "1e40", "0" },  { "eq", "18446744073709551623", "0" },
    { "gt", "−1e40", "1" }, { "le", "1,000", "1" }, { "eq", "1e15", "0" },
  };
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (ZaryDiceAnswer) answer = test_answer (
        zary_fields_new_with ("condition", cases[i][0], "target", cases[i][1], NULL), NULL);
    test_assert_fraction (first_of (answer)->chance->probability, cases[i][2]);
  }
}

static void test_entries_keep_their_own_condition (void)
{
  g_autoptr (ZaryDiceAnswer) answer =
      test_answer (zary_fields_new_with ("expression", "d20 > 15", "expression-3", "d4-9", "name-3",
                                         " a\nb ", "expression-6", "d6", "target", "6", NULL),
                   NULL);
  const ZaryDiceEntry *named = zary_dice_answer_get_entry (answer, 1);
  g_assert_cmpuint (named->slot, ==, 2);
  g_assert_cmpstr (named->label, ==, "a b");
  g_assert_cmpstr (first_of (answer)->label, ==, "d20");
  test_assert_fraction (first_of (answer)->chance->probability, "1/4");
  test_assert_fraction (zary_dice_answer_get_entry (answer, 2)->chance->probability, "1/6");
  g_assert_null (zary_dice_answer_get_duel (answer));

  gint64 min;
  gint64 max;
  zary_dice_answer_get_range (answer, &min, &max);
  g_assert_cmpint (min, ==, -8);
  g_assert_cmpint (max, ==, 20);
}

static void test_shared_condition (void)
{
  static const struct {
    const char *first, *second;
    gboolean shared;
  } cases[] = {
    { "d6 < 3", "d8 < 3", TRUE },
    { "d6 < 3", "d8 > 3", FALSE },
    { "d6 < 3", "d8", FALSE },
    { "d6", "d8 < 3", FALSE },
    { "d6 < 10000000000000000", "d8 < 20000000000000000", FALSE },
  };
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (ZaryDiceAnswer) answer = test_answer (
        zary_fields_new_with ("expression", cases[i].first, "expression-2", cases[i].second, NULL),
        NULL);
    g_assert_true (zary_dice_answer_get_shared_condition (answer) ==
                   (cases[i].shared ? first_of (answer)->chance : NULL));
  }
}

static void test_duel_matches_difference (void)
{
  static const char *const pairs[][2] = {
    { "3d6", "4d6dl1" }, { "2*d6", "d6!" }, { "d4", "d4+10" }, { "7", "2d6" }, { "40d6", "40d6" },
  };
  for (gsize i = 0; i < G_N_ELEMENTS (pairs); i++) {
    g_autoptr (ZaryDiceAnswer) answer = test_answer (
        zary_fields_new_with ("expression", pairs[i][0], "expression-2", pairs[i][1], NULL), NULL);
    const ZaryDiceDuel *duel = zary_dice_answer_get_duel (answer);
    for (gsize j = 0; j < ZARY_DUEL_END_COUNT; j++) {
      g_autofree char *text = g_strdup_printf ("%s-(%s) %c 0", pairs[i][0], pairs[i][1], ">=<"[j]);
      g_autoptr (ZaryDiceAnswer) difference = test_ask (text);
      g_assert_true (mpq_equal (duel->chances[j], first_of (difference)->chance->probability));
    }
  }
}

static void test_unchanged_rolls_are_reused (void)
{
  g_autoptr (ZaryDiceAnswer) before =
      test_answer (zary_fields_new_with ("expression", "d6", "expression-2", "d4", NULL), NULL);
  g_autoptr (ZaryDiceAnswer) renamed = test_answer (
      zary_fields_new_with ("expression", "d6 > 2", "name", "Axe", "expression-2", "d4", NULL),
      before);
  g_assert_true (first_of (renamed)->sums == first_of (before)->sums);
  test_assert_fraction (first_of (renamed)->chance->probability, "2/3");
  test_assert_fraction (zary_dice_answer_get_duel (renamed)->chances[ZARY_DUEL_BEATS], "7/12");

  g_autoptr (ZaryDiceAnswer) swapped =
      test_answer (zary_fields_new_with ("expression", "d4", "expression-2", "d6", NULL), before);
  g_assert_true (first_of (swapped)->sums == zary_dice_answer_get_entry (before, 1)->sums);
  g_clear_object (&before);
  test_assert_fraction (zary_dice_answer_get_duel (swapped)->chances[ZARY_DUEL_BEATS], "1/4");
}

/* Takes @question. */
static void assert_blames (ZaryFields *question, const char *key, const char *cause)
{
  g_autoptr (GError) error = NULL;
  g_assert_null (zary_dice_topic.answer (question, NULL, NULL, &error));
  g_assert_cmpstr (zary_error_get_field (error), ==, key);
  test_assert_contains (error->message, cause);
  zary_fields_free (question);
}

static void test_refusals_name_their_field (void)
{
  g_autofree char *name = g_strnfill (101, 'a');
  assert_blames (zary_fields_new_with ("expression", "", NULL), "expression", "Type a roll");
  assert_blames (zary_fields_new_with ("expression-4", "4d6k3", NULL), "expression-4", "kh3");
  assert_blames (zary_fields_new_with ("target", "1,5", NULL), "target", "1,5");
  assert_blames (zary_fields_new_with ("condition", "ne", NULL), "condition", "“ne”");
  assert_blames (zary_fields_new_with ("name", name, NULL), "name", "100");
  assert_blames (zary_fields_new_with ("expression-5", "10000d10000", NULL), "expression-5", "GiB");
  assert_blames (zary_fields_new_with ("expression", "3000d100", "table", "true", NULL),
                 "expression", "GiB");
  /* Each would fit alone. */
  assert_blames (zary_fields_new_with ("expression", "3000d100", "expression-2", "3001d100",
                                       "expression-3", "3002d100", NULL),
                 "expression-3", "GiB");
}

static void test_normal_form (void)
{
  g_autoptr (ZaryFields) typed =
      zary_fields_new_with ("expression", " 2к6 ", "name", " ", "expression-4", "d8", "name-4",
                            "Bow", "target", "1 000", NULL);
  g_autoptr (ZaryFields) expected =
      zary_fields_new_with ("expression", "2к6", "expression-2", "d8", "name-2", "Bow", "condition",
                            "eq", "target", "1000", NULL);
  g_autoptr (ZaryFields) normal = zary_dice_topic.normalize (typed, NULL);
  g_assert_true (zary_fields_equal (normal, expected));
}

static void test_square_matches_counts (void)
{
  const char *rolls[] = { "2d6 = 7", "d8-d6+1 > 0", "2d20kh1 >= 15", "max(d4,2*d3) < 4",
                          "2d6cs6 = 1" };
  for (gsize i = 0; i < G_N_ELEMENTS (rolls); i++) {
    g_autoptr (ZaryDiceAnswer) answer = test_ask (rolls[i]);
    ZarySquare square;
    g_assert_true (zary_square_init (&square, first_of (answer), NULL));
    g_assert_cmpuint (square.favourable, ==, mpz_get_ui (first_of (answer)->chance->favourable));
  }

  g_autoptr (ZaryDiceAnswer) answer = test_ask ("d8-d6");
  ZarySquare square;
  g_assert_true (zary_square_init (&square, first_of (answer), NULL));
  g_assert_cmpuint (square.rows, ==, 8);
  g_assert_cmpuint (square.columns, ==, 6);
  g_assert_cmpint (square.cells[7][1].total, ==, 6);
  g_assert_cmpuint (square.favourable, ==, 0);
}

static void test_square_needs_two_plain_dice (void)
{
  const char *rolls[] = { "d6", "3d6", "2d21", "2d6ro1", "2dF", "d6+d6+d6", "2d{1,2:2}" };
  for (gsize i = 0; i < G_N_ELEMENTS (rolls); i++) {
    g_autoptr (ZaryDiceAnswer) answer = test_ask (rolls[i]);
    g_autoptr (GError) error = NULL;
    ZarySquare square;
    g_assert_false (zary_square_init (&square, first_of (answer), &error));
    test_assert_contains (error->message, "two plain dice of up to 20 faces");
  }
}

int main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/dice/answer/defaults", test_defaults);
  g_test_add_func ("/dice/answer/targets", test_any_whole_target);
  g_test_add_func ("/dice/answer/entries", test_entries_keep_their_own_condition);
  g_test_add_func ("/dice/answer/shared-condition", test_shared_condition);
  g_test_add_func ("/dice/answer/duel", test_duel_matches_difference);
  g_test_add_func ("/dice/answer/reuse", test_unchanged_rolls_are_reused);
  g_test_add_func ("/dice/answer/refusals", test_refusals_name_their_field);
  g_test_add_func ("/dice/answer/normal-form", test_normal_form);
  g_test_add_func ("/dice/square/counts", test_square_matches_counts);
  g_test_add_func ("/dice/square/refused", test_square_needs_two_plain_dice);
  return g_test_run ();
}
