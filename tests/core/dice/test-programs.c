/* What goes beyond sums of pools: bands, opposed rolls, names, sweeps and dice without end. */
#include "core/base/error.h"
#include "core/dice/explain/explain.h"
#include "core/dice/words/describe.h"
#include "core/dice/words/reading.h"
#include "tests/core/dice/support.h"

static const ZaryDiceEntry *first_of (ZaryDiceAnswer *answer)
{
  return zary_dice_answer_get_entry (answer, 0);
}

static void test_questions (void)
{
  g_autoptr (GPtrArray) cases = test_read_cases ("dice-questions.tsv");
  for (guint i = 0; i < cases->len; i++) {
    g_autoptr (ZaryDiceAnswer) answer = test_ask (test_cell (cases->pdata[i], "expression"));
    g_auto (GStrv) path = g_strsplit (test_cell (cases->pdata[i], "member"), ".", -1);
    guint step = path[1] != NULL ? (guint) g_ascii_strtoull (path[1], NULL, 10) : 0;
    const ZaryDiceEntry *entry = zary_dice_answer_get_step (answer, 0, step);
    g_assert_true ((entry->chance == NULL) == g_str_equal (path[0], "mean"));
    test_assert_fraction (zary_dice_entry_get_figure (entry), test_cell (cases->pdata[i], "value"));

    g_autoptr (GPtrArray) steps = zary_dice_explain (entry);
    g_assert_cmpuint (steps->len, >, 2);
  }
}

static void test_large_pools (void)
{
  static const struct {
    const char *text;
    double mean;
  } cases[] = { { "match(50d10)", 8.690249547939823 }, { "straight(30d20)", 7.881555181898876 } };
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (ZarySums) sums = test_count (cases[i].text);
    g_assert_cmpfloat_with_epsilon (mpq_get_d (zary_sums_get_stats (sums)->mean), cases[i].mean,
                                    1e-12);
  }
}

static void test_readings (void)
{
  static const char *const cases[][2] = {
    { "2d6+2 = 7..9", "Test whether the total is 7 to 9." },
    { "d20+5 > d20+3", "Test whether d20 + 5 is more than d20 + 3." },
    { "a:=d20; if(a=20, 8, 1)", "The total is 8 if a is exactly 20, otherwise 1." },
    { "floor(8d6/2)", "8d6 ÷ 2, rounded down" },
    { "12d[3d6]kh6", "Roll 12 dice, each worked out afresh as 3d6. Keep the 6 highest dice." },
    { "for n=1..10: (n)d6", "One answer for each of n = 1 to 10." },
    { "d6!p", "Each extra roll counts one less." },
    { "урон:=к6; урон*урон", "урон × урон" },
  };
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (ZaryDiceExpr) expr = test_parse (cases[i][0]);
    g_autofree char *reading = zary_dice_describe_reading (expr);
    test_assert_contains (reading, cases[i][1]);
  }
}

static void test_notes (void)
{
  static const char *const cases[][2] = {
    { "2d6ro<2+1", "2d6ro<=2+1" },
    { "d6!>4", "d6!>=4" },
    { "10d10>=8", "10d10cs>=8" },
    { "d20cs>=19+5", "d20+5" },
    { "1+d66", "1+d[10*d6+d6]" },
    { "highest(d6, d8)", "max(d6, d8)" },
    { "10d10 >= 8" },
    { "d20>=8" },
    { "2d6>=7" },
    { "2d6ro<=2" },
  };
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (ZaryDiceExpr) expr = test_parse (cases[i][0]);
    const GPtrArray *notes = zary_dice_expr_get_notes (expr);
    g_assert_cmpuint (notes->len, ==, cases[i][1] != NULL);
    if (notes->len > 0) {
      g_assert_cmpstr (((const ZaryDiceNote *) notes->pdata[0])->other.text, ==, cases[i][1]);
      g_autoptr (ZaryDiceExpr) other = test_parse (cases[i][1]);
      g_assert_cmpuint (zary_dice_expr_get_notes (other)->len, ==, 0);
    }
  }
}

static void test_offered_spellings (void)
{
  static const char *const cases[][4] = {
    { "4d6/5", "floor(4d6/5)", "ceil(4d6/5)", "round(4d6/5)" },
    { "3d(2d6)", "3d[2d6]", "s:=2d6; 3d(s)" },
    { "4d6k3+1", "4d6kh3+1", "4d6kl3+1" },
    { "3d6kh1!", "p:=3d6kh1; p+(count(p,6))d6!" },
    { "output [highest 3 of 4d6]", "4d6kh3" },
    { "hihest(3d6)", "highest(3d6)" },
    { "for n=1..5: nd6", "for n=1..5: (n)d6" },
    { "a=d6; a", "a:=d6; a" },
    { "2d6 = 9..7", "2d6 = 7..9" },
    { "d6!>=1", "d6!>=1:9" },
    { "(1d8! 1d6!)kh1" },
  };
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GPtrArray) spellings = zary_dice_list_spellings (cases[i][0]);
    g_assert_cmpuint (spellings->len, <, G_N_ELEMENTS (cases[i]));
    for (guint j = 0; j + 1 < G_N_ELEMENTS (cases[i]); j++) {
      const char *text =
          j < spellings->len ? ((const ZaryDiceSpelling *) spellings->pdata[j])->text : NULL;
      g_assert_cmpstr (text, ==, cases[i][j + 1]);
      if (text != NULL)
        g_object_unref (test_ask (text));
    }
  }
}

static void test_refusals (void)
{
  static const struct {
    const char *text;
    int character;
    const char *cause;
  } cases[] = {
    { "floor(d6/(d4-1))", 10, "“d4-1” can be 0. That happens when d4 = 1." },
    { "1+(d4-2)d6", 3, "“d4-2” can be negative" },
    { "s:=d4-1; d(s)", 11, "“s” can be less than 1" },
    { "for n=2,0: floor(6/n)", 19, "n = 0: " },
    { "a:=b; b:=d6; a", 3, "“b” is used before it is given" },
    { "damage:=d6; damge", 12, "“damge” is not known. Did you mean “damage”?" },
    { "max:=d6; 1", 0, "cannot be a name" },
    { "for n=1..101: n", 6, "100 values" },
    { "(1d8! 1d6!)kh1", 6, "“{d8,d6}kh1”" },
  };
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (ZaryFields) question = zary_fields_new_with ("expression", cases[i].text, NULL);
    g_autoptr (GError) error = NULL;
    g_assert_null (zary_dice_topic.answer (question, NULL, NULL, &error));
    test_assert_contains (error->message, cases[i].cause);
    g_assert_cmpstr (zary_error_get_field (error), ==, "expression");
    g_assert_cmpint (zary_error_get_character (error), ==, cases[i].character);
  }
}

static void test_endless_chances_are_exact (void)
{
  static const char *const cases[][2] = {
    { "d6! >= 61", "1/60466176" },
    { "d6! = 60", "0" },
    { "d6!:9 = 60", "1/60466176" },
    { "d2! > 200", "1/1267650600228229401496703205376" },
    { "2d6!!kl1 >= 61", "1/3656158440062976" },
    { "d6!cs6 = 12", "5/13060694016" },
  };
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (ZaryDiceAnswer) answer = test_ask (cases[i][0]);
    test_assert_fraction (first_of (answer)->chance->probability, cases[i][1]);
    g_assert_cmpfloat (first_of (answer)->chance->error, ==, 0);
  }
}

static void test_endless_figures (void)
{
  static const char *const cases[][2] = {
    { "d8!>=4", "From 1 up, mean 12" },
    { "d10!>1", "From 1 up, mean 55" },
    { "d6! > d8!", "about 35.46\u00A0%, an estimate" },
    { "d6! >= 1000000", "less than 1×10⁻⁵\u00A0%, an estimate" },
  };
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (ZaryDiceAnswer) answer = test_ask (cases[i][0]);
    test_assert_text (zary_dice_describe_result (first_of (answer)), cases[i][1]);
  }
}

/* However much of it lies past the usual depth. */
static void test_endless_spread (void)
{
  const char *rolls[] = { "d6!%s",
                          "max(d6!%s-50, 0)",
                          "max(d6!%s-35, 0)",
                          "min(45-d6!%s, 0)",
                          "a:=d6!%s; if(a > 60, a*1000000, 0)",
                          "a:=d4!%s; a*a*a" };
  for (gsize i = 0; i < G_N_ELEMENTS (rolls); i++) {
    double deviations[2];
    for (guint deep = 0; deep < 2; deep++) {
      g_autoptr (GString) text = g_string_new (rolls[i]);
      g_string_replace (text, "%s", deep ? ":100" : "", 1);
      g_autoptr (ZarySums) sums = test_count (text->str);
      deviations[deep] = mpq_get_d (zary_sums_get_stats (sums)->deviation);
    }
    g_assert_cmpfloat_with_epsilon (deviations[0] / deviations[1], 1, 5e-5);
  }
}

int main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/dice/programs/questions", test_questions);
  g_test_add_func ("/dice/programs/large-pools", test_large_pools);
  g_test_add_func ("/dice/programs/readings", test_readings);
  g_test_add_func ("/dice/programs/notes", test_notes);
  g_test_add_func ("/dice/programs/spellings", test_offered_spellings);
  g_test_add_func ("/dice/programs/refusals", test_refusals);
  g_test_add_func ("/dice/endless/exact", test_endless_chances_are_exact);
  g_test_add_func ("/dice/endless/figures", test_endless_figures);
  g_test_add_func ("/dice/endless/spread", test_endless_spread);
  return g_test_run ();
}
