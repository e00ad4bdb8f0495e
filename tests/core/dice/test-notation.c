#include "core/base/error.h"
#include "tests/core/dice/support.h"

static GError *refusal_of (const char *text)
{
  GError *error = NULL;
  g_autoptr (ZaryDiceExpr) expr = zary_dice_expr_parse (text, &error);
  if (expr != NULL)
    g_error ("“%s” was accepted", text);
  g_assert_cmpint (zary_error_get_character (error), >=, 0);
  return error;
}

static void test_refused_cases (void)
{
  g_autoptr (GPtrArray) cases = test_read_cases ("dice-refused.tsv");
  for (guint i = 0; i < cases->len; i++) {
    g_autoptr (GError) error = refusal_of (test_cell (cases->pdata[i], "expression"));
    g_assert_error (error, ZARY_ERROR, ZARY_ERROR_INPUT);
    const char *advice = strstr (test_cell (cases->pdata[i], "reason"), "suggest ");
    g_auto (GStrv) spellings =
        g_strsplit (advice != NULL ? strchr (advice, ' ') + 1 : "", " or ", -1);
    for (gsize j = 0; spellings[j] != NULL; j++)
      test_assert_contains (error->message, spellings[j]);
  }
}

static void test_errors_point_and_advise (void)
{
  static const struct {
    const char *text;
    int character;
    const char *advice;
  } cases[] = {
    { "", 0, "“2d6”" },
    { "  ", 0, "“2d6”" },
    { "2d6r<=2", 3, "“ro<=2”" },
    { "4d6K3+1", 3, "“kh3”" },
    { "4d6 d2", 4, "“dl2”" },
    { "3к6х5", 3, "“*5”" },
    { "2x3d6", 1, "“*”" },
    { "2k6", 1, "“d”" },
    { "4к6к3", 3, "“kh3”" },
    { "4d6сs5", 3, "Cyrillic" },
    { "1+2d6!>4:3kh1", 5, "“2d6!!>4:3kh1”" },
    { "8d4kh4!", 6, "“8d4!!kh4”" },
    { "5d10cs>=8!", 9, "“5d10!cs>=8”" },
    { "4d6kh3min2ro1", 10, "“4d6ro1min2kh3”" },
    { "4d6ro1ro2", 6, "“ro1”" },
    { "3d6kh2dl1", 6, "“dl1dh1”" },
    { "4d6dl1dl1", 6, "only one keep" },
    { "4d6!!>=7", 5, "“cs>=7”" },
    { "d6rr6!6", 6, "No face" },
    { "d6rr<=6", 2, "“ro”" },
    { "d0", 1, "at least one face" },
    { "d{}", 2, "face is missing" },
    { "d{1,}", 4, "face is missing" },
    { "d{1:0,2}", 4, "at least 1" },
    { "d{6..-1}", 2, "“-1..6”" },
    { "d{1-6}", 3, "two dots" },
    { "2d{1,2", 2, "“}”" },
    { "2d", 2, "faces are missing" },
    { "2d6+", 4, "missing" },
    { "2d6+*3", 4, "missing" },
    { "1+(2d6", 2, "never closed" },
    { "2d6)", 3, "never opened" },
    { "1.5d6", 1, "whole numbers" },
    { "1,5d6", 1, "whole numbers" },
    { "2d6cs", 5, "“cs>=5”" },
    { "2d6cs5f", 7, "failures" },
    { "2d6ro", 5, "“ro1”" },
    { "d6!:", 4, "“d6!:3”" },
    { "2(d6)", 1, "operator" },
    { "2d6 3", 4, "operator" },
    { "2d6/2", 0, "“floor(2d6/2)”" },
    { "max(d6)", 3, "two or more" },
    { "max", 3, "two or more" },
    { "2d6=>7", 3, "“>=”" },
    { "2d6 != 6", 4, "not equal" },
    { "2d6>7>3", 5, "only once" },
    { "к6+🎲", 3, "“🎲”" },
    { "d6\001", 2, "U+0001" },
    { "d6\xff", 0, "UTF-8" },
  };
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GError) error = refusal_of (cases[i].text);
    test_assert_contains (error->message, cases[i].advice);
    g_assert_cmpint (zary_error_get_character (error), ==, cases[i].character);
  }
}

static void test_spellings_mean_the_same (void)
{
  static const char *const pairs[][2] = {
    { " 2 d 6 ", "2d6" },
    { "2Д6\u00a0−\t1", "2d6-1" },
    { "4D6 KH 3", "4d6kh3" },
    { "2d6 ro ≤ 2", "2d6ro<3" },
    { "5d10cs≥6 f 1", "5d10cs>5f=1" },
    { "4dFro-1", "4d{-1..1}ro=-1" },
    { "d6!", "d6!6:9" },
    { "d6! >= 5", "d6!" },
    { "d6!:2>=5", "d6!:2" },
    { "d6!-1", "(d6!)-1" },
    { "d6rr6!", "d5!" },
    { "4d6dhdl", "4d6dl1dh1" },
    { "---d6", "-d6" },
    { "2--d6", "2+d6" },
    { "(1+2)*d6*max(2,-5)", "6*d6" },
    { "d{ 3, 1 .. 2 : 2, 3 }", "d3" },
  };
  for (gsize i = 0; i < G_N_ELEMENTS (pairs); i++) {
    g_autoptr (ZarySums) a = test_count (pairs[i][0]);
    g_autoptr (ZarySums) b = test_count (pairs[i][1]);
    g_assert_true (mpq_equal (zary_sums_get_stats (a)->mean, zary_sums_get_stats (b)->mean));
    g_assert_true (
        mpq_equal (zary_sums_get_stats (a)->variance, zary_sums_get_stats (b)->variance));
  }
}

static void test_trailing_comparison (void)
{
  g_autoptr (ZaryDiceExpr) trigger = test_parse ("d6!>=5");
  g_assert_null (zary_dice_expr_get_comparison (trigger, NULL));

  g_autoptr (ZaryDiceExpr) total = test_parse (" к6! ≥ −99999999999999999999 ");
  ZaryRelation relation = ZARY_RELATION_EXACTLY;
  test_assert_count (zary_dice_expr_get_comparison (total, &relation), "-99999999999999999999");
  g_assert_cmpint (relation, ==, ZARY_RELATION_AT_LEAST);
  g_assert_cmpstr (zary_dice_expr_get_roll_text (total), ==, "к6!");
  g_assert_cmpstr (zary_dice_expr_get_text (total), ==, "к6! ≥ −99999999999999999999");
}

static void assert_limit (const char *within, const char *beyond, const char *limit)
{
  zary_dice_expr_unref (test_parse (within));
  g_autoptr (GError) error = refusal_of (beyond);
  g_assert_error (error, ZARY_ERROR, ZARY_ERROR_LIMIT);
  test_assert_contains (error->message, limit);
}

static char *nest (gsize depth)
{
  g_autofree char *open = g_strnfill (depth, '(');
  g_autofree char *close = g_strnfill (depth, ')');
  return g_strconcat (open, "d6", close, NULL);
}

static void test_limits (void)
{
  assert_limit ("10000d6", "10001d6", "10,000 dice");
  assert_limit ("5000d6+5000d4", "5000d6+5001d4", "10,000 dice");
  assert_limit ("1000d1!:9", "1001d1!:9", "10,000 dice");
  assert_limit ("d10000", "d10001", "10,000 faces");
  assert_limit ("d{1..10000,5}", "d{1..10000,0}", "10,000 faces");
  assert_limit ("d{0..9999}", "d{-999999999999999..999999999999999}", "10,000 faces");
  assert_limit ("d6!:10000", "d6!:10001", "10,000 extra rolls");
  assert_limit ("d6!:999", "d6!:999999999", "10,000 extra rolls");
  assert_limit ("d{1:999999999999999,2}", "d{1:999999999999999,2:2}", "weights");
  assert_limit ("1000000000000000", "1000000000000001", "1,000,000,000,000,000");
  assert_limit ("d{1,1000000000000}*1000", "d{1,1000000000000}*1000000000000", "Totals");
  assert_limit ("999999999999994+d6", "999999999999995+d6", "Totals");
  assert_limit ("d6*0*1000000000", "d6*0*1000000000*1000000000*1000000000", "Totals");

  g_autofree char *deep = nest (32);
  g_autofree char *deeper = nest (33);
  g_autofree char *deepest = nest (10000);
  assert_limit (deep, deeper, "depth of 32");
  assert_limit (deep, deepest, "1,000 characters");

  g_autofree char *signs = g_strnfill (998, '-');
  g_autofree char *longest = g_strconcat (signs, "к6", NULL);
  g_autofree char *longer = g_strconcat (signs, "1к6", NULL);
  assert_limit (longest, longer, "1,000 characters");
}

int main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/dice/notation/refused-cases", test_refused_cases);
  g_test_add_func ("/dice/notation/errors", test_errors_point_and_advise);
  g_test_add_func ("/dice/notation/spellings", test_spellings_mean_the_same);
  g_test_add_func ("/dice/notation/comparison", test_trailing_comparison);
  g_test_add_func ("/dice/notation/limits", test_limits);
  return g_test_run ();
}
