/* The sentences and the explanation. */
#include "core/dice/explain/explain.h"
#include "core/dice/words/describe.h"
#include "core/dice/words/examples.h"
#include "core/dice/words/figures.h"
#include "core/dice/words/reading.h"
#include "tests/core/dice/support.h"

static char *read_aloud (const char *text)
{
  g_autoptr (ZaryDiceExpr) expr = test_parse (text);
  return zary_dice_describe_reading (expr);
}

static void test_readings (void)
{
  test_assert_text (read_aloud ("(2d6+3)*2-1"),
                    "Roll 2 dice with faces 1 to 6 and add them up. Add 3. "
                    "Multiply the result by 2. Subtract 1.");
  static const char *const cases[][2] = {
    { "d6!>=5", "shows 5 or 6 brings another die, and so on without end" },
    { "d6!>=5:9", "shows 5 or 6 brings another die, up to 9 times" },
    { "d6! >= 5", "shows 6 brings" },
    { "d6! >= 5", "Test whether the total is at least 5." },
    { "d10!!:1", "added to itself, up to 1 time." },
    { "d6!:0", "nothing explodes" },
    { "d20ro<5", "shows 1 to 4 once" },
    { "d6ro7", "No face is rerolled" },
    { "d6rr1cs<3", "for each die that shows 2." },
    { "3d6!!cs>=7f1", "shows at least 7. Take one away for each die that shows exactly 1." },
    { "d{1..5,6:3}", "1 for faces 1 to 5; 3 for face 6" },
    { "5d6dl1dh2", "Drop the lowest die. Drop the 2 highest dice." },
    { "2d6kh5", "Keep the 2 highest dice" },
    { "2d6dl3", "Every die is dropped" },
    { "max(1,d4min2-2)", "lower face as 2. Subtract 2. Count any lower result as 1." },
    { "d{1,3,5,7,9,11,13,15,17,19}", "13, 15, … and 19" },
    { "d4-2*(d4+1)-max(d6,3)",
      "rolled again. The total is d4 − 2 × (d4 + 1) − (the highest of d6 and 3)." },
    { "2+3", "always 5" },
  };
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *reading = read_aloud (cases[i][0]);
    test_assert_contains (reading, cases[i][1]);
  }
}

static void test_examples_have_answers (void)
{
  for (const ZaryDiceGenre *genre = zary_dice_gallery; genre->title != NULL; genre++) {
    for (const ZaryDiceExample *example = genre->examples; example->expression != NULL; example++) {
      g_autoptr (ZaryDiceAnswer) answer = test_ask (example->expression);
      const ZaryDiceEntry *entry = zary_dice_answer_get_entry (answer, 0);
      g_assert_cmpuint (zary_sums_get_length (entry->sums), >, 1);
      g_assert_cmpint (mpq_sgn (zary_dice_entry_get_figure (entry)), >, 0);
      g_assert_cmpuint (zary_dice_expr_get_notes (entry->expr)->len, ==, 0);
    }
  }
}

static void assert_statistic (const char *text, const char *id, const char *expected)
{
  g_autoptr (ZaryDiceAnswer) answer = test_ask (text);
  g_autoptr (GPtrArray) figures = zary_dice_describe_stats (zary_dice_answer_get_entry (answer, 0));
  const char *value = NULL;
  for (guint i = 0; i < figures->len; i++) {
    const ZaryDiceFigure *figure = g_ptr_array_index (figures, i);
    if (g_str_equal (figure->id, id))
      value = figure->value;
  }
  g_assert_cmpstr (value, ==, expected);
}

static void test_statistics (void)
{
  assert_statistic ("4d6dl1", "mean", "12.24");
  assert_statistic ("d6+1000000", "mean", "1,000,003.5");
  assert_statistic ("2d6", "deviation", "2.415");
  assert_statistic ("d{0,3}", "deviation", "1.5");
  assert_statistic ("5", "deviation", "0");
  assert_statistic ("-3d6", "median", "−10.5");
  assert_statistic ("d10000", "modes", "1 to 10,000");
  assert_statistic ("4dF", "range", "−4 to 4");
  /* Its variance is too small for a double. */
  assert_statistic ("1000d{0,1:9}kh1", "deviation", "1.000×10⁻⁵⁰⁰");
}

static void test_captions (void)
{
  g_autoptr (ZaryDiceAnswer) one = test_ask ("4d6dl1 >= 15");
  test_assert_text (zary_dice_describe_whole_question (one),
                    "Chance that 4d6dl1 gives at least 15");
  g_autofree char *result = zary_dice_describe_whole_result (one);
  test_assert_contains (result, "300 of 1,296 outcomes");

  g_autoptr (ZaryDiceAnswer) two =
      test_answer (zary_fields_new_with ("expression", "d4", "name", "<b>", "expression-2", "d2",
                                         "target", "1", NULL),
                   NULL);
  test_assert_text (zary_dice_describe_whole_question (two),
                    "Chance of exactly 1 with each of <b> (d4), d2");
  g_autofree char *both = zary_dice_describe_whole_result (two);
  test_assert_contains (both, "<b>: 25");
  test_assert_contains (both, "<b> is higher: 62.5");
}

static void test_simulation_words (void)
{
  g_autoptr (ZaryDiceAnswer) answer = test_ask ("3d{4}dl1+1 > 8");
  const ZaryDiceEntry *entry = zary_dice_answer_get_entry (answer, 0);
  g_autoptr (ZarySimulation) simulation = zary_simulation_new (entry->expr, 1);
  g_assert_null (zary_dice_describe_last_roll (simulation));
  zary_simulation_roll (simulation, 2);
  test_assert_text (zary_dice_describe_last_roll (simulation), "Last roll: (4), 4, 4 → 9");
  g_autofree char *summary = zary_dice_describe_simulation (simulation, entry);
  test_assert_contains (summary, "2 rolls: 2 gave more than 8");
}

static char *explain (const char *text)
{
  g_autoptr (ZaryDiceAnswer) answer = test_ask (text);
  g_autoptr (GPtrArray) steps = zary_dice_explain (zary_dice_answer_get_entry (answer, 0));
  GString *all = g_string_new (NULL);
  for (guint i = 0; i < steps->len; i++) {
    const ZaryDiceStep *step = g_ptr_array_index (steps, i);
    g_string_append_printf (all, "%s\n%s\n", step->text,
                            step->formula != NULL ? step->formula : "");
  }
  return g_string_free (all, FALSE);
}

static void test_explanations (void)
{
  static const char *const cases[][2] = {
    { "3d6 = 10", "6³ = 216" },
    { "3d6 = 10", "9 + 1:  4 ways\n8 + 2:  5 ways\n7 + 3:  6 ways\n6 + 4:  5 ways\n5 + 5:  4 "
                  "ways\n4 + 6:  3 ways\nWays to get 10: 27" },
    { "3d6 = 10", "C(3, 0) × C(9, 2) = 36\n−C(3, 1) × C(3, 2) = −9\nTogether: 27" },
    { "3d6", "Ways to get 10: 27" },
    { "3d6 = 18", "\n12 + 6:  1 way\nWays" },
    { "2d6+3 >= 13", "9 + 4:  1 way\n8 + 5:  1 way\n7 + 6:  1 way\n" },
    { "2d6+3 >= 13", "3 + 2 + 1 = 6" },
    { "2d6+3 >= 13", "12 means 9 on the dice" },
    { "2d6+3 >= 13", "C(2, 0) × C(9, 2) = 36\n−C(2, 1) × C(3, 2) = −6\nTogether: 30" },
    { "2d6+3 >= 13", "36 − 30 = 6" },
    { "2d6 < 4", "C(2, 0) × C(3, 2) = 3\nTogether: 3" },
    { "2d6 >= 2", "1 + 2 + 3 + 4 + … + 1 = 36" },
    { "2d6 = 13", "No outcome gives exactly 13" },
    { "d6 = 4", "C(1, 0) × C(3, 0) = 1\nTogether: 1" },
    { "2d{1..5,6:3} = 11", "6 + 5:  3 ways\n5 + 6:  1 × 3 = 3 ways\nWays to get 11: 6" },
    { "d8-2d4 = 5", "8¹ × 4² = 128" },
    { "d8-2d4 = 5", "8 − 3:  1 × 2 = 2 ways\n7 − 2:  1 way\nWays to get 5: 3" },
    { "4d6dl1 = 18", "go through the faces in order" },
    { "1000d100 = 1020", "1,019 + 1:  " },
    { "1000d100 = 50500", "−C(1000, 3) × C(50199, 999) = " },
    { "1000d100+1000d20", "Set 1000d20 apart" },
  };
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *text = explain (cases[i][0]);
    test_assert_contains (text, cases[i][1]);
    g_assert_cmpuint (strlen (text), <, 3000);
  }
}

/* The terms that are shown are worked out apart from the answer, so they must add up to it. */
static void test_explained_terms_add_up (void)
{
  for (guint round = 0; round < 200; round++) {
    int dice = g_test_rand_int_range (2, 8);
    int faces = g_test_rand_int_range (1, 9);
    g_autofree char *roll =
        g_strdup_printf ("%dd%d = %d", dice, faces, g_test_rand_int_range (dice, dice * faces + 1));
    g_autoptr (GString) text = g_string_new (NULL);
    g_autofree char *explanation = explain (roll);
    g_string_replace (g_string_append (text, explanation), ",", "", 0);
    g_string_replace (text, "−", "-", 0);

    gint64 pairs = 0;
    gint64 terms = 0;
    g_auto (GStrv) lines = g_strsplit (text->str, "\n", -1);
    for (char **line = lines; *line != NULL; line++) {
      if (strstr (*line, ":  ") != NULL)
        pairs += g_ascii_strtoll (strchr (*line, ':') + 1, NULL, 10);
      else if (strstr (*line, "× C(") != NULL)
        terms += g_ascii_strtoll (strchr (*line, '=') + 1, NULL, 10);
    }
    g_autoptr (ZaryDiceAnswer) answer = test_ask (roll);
    g_assert_cmpint (pairs, ==,
                     mpz_get_si (zary_dice_answer_get_entry (answer, 0)->chance->favourable));
    g_assert_cmpint (terms, ==, pairs);
  }
}

static void test_russian (void)
{
  test_set_language ("ru");
  g_autofree char *few = read_aloud ("22к6kh21");
  test_assert_contains (few, "22 кубика");
  test_assert_contains (few, "21 старший кубик");
  g_autofree char *many = read_aloud ("5к6+к4");
  test_assert_contains (many, "5к6: бросаем 5 кубиков");
  test_set_language ("en");
}

int main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/dice/words/readings", test_readings);
  g_test_add_func ("/dice/words/examples", test_examples_have_answers);
  g_test_add_func ("/dice/words/statistics", test_statistics);
  g_test_add_func ("/dice/words/captions", test_captions);
  g_test_add_func ("/dice/words/simulation", test_simulation_words);
  g_test_add_func ("/dice/explain/steps", test_explanations);
  g_test_add_func ("/dice/explain/terms", test_explained_terms_add_up);
  g_test_add_func ("/dice/words/russian", test_russian);
  return g_test_run ();
}
