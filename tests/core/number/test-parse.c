#include "core/base/error.h"
#include "core/number/exact.h"
#include "core/number/parse.h"
#include "core/number/plain.h"
#include "tests/support/support.h"

static void test_whole (void)
{
  static const char *const cases[][2] = {
    { " 42 ", "42" },
    { "+7", "7" },
    { "−5", "-5" },
    { "- 5", "-5" },
    { "007", "7" },
    { "1,000", "1000" },
    { "1 000 000", "1000000" },
    { "1\u00A0000", "1000" },
    { "12\u202F345", "12345" },
    { "1e18", "1000000000000000000" },
    { "2,5E3", "2500" },
    { "1е3", "1000" },
    { "3.0", "3" },
    { "9007199254740993", "9007199254740993" },
  };
  g_auto (ZaryInt) value;
  mpz_init (value);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_assert_true (zary_parse_whole (cases[i][0], value, NULL));
    g_autofree char *read = zary_plain_count (value);
    g_assert_cmpstr (read, ==, cases[i][1]);
  }
}

static void test_whole_refused (void)
{
  static const char *const cases[][2] = {
    { "", "Type a number" },
    { "1,5", "not a whole number" },
    { "0,500", "not a whole" },
    { "1e-1", "not a whole" },
    { "1.000", "two ways" },
    { "1 00", "not a number" },
    { "12 34", "not a number" },
    { "5%", "not a number" },
    { "-", "not a number" },
    { "1e", "not a number" },
    { "\xff", "not a number" },
    { "1e10000", "10,000 digits" },
    { "1e99999999999999999999", "10,000 digits" },
  };
  g_auto (ZaryInt) value;
  mpz_init (value);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GError) error = NULL;
    g_assert_false (zary_parse_whole (cases[i][0], value, &error));
    test_assert_contains (error->message, cases[i][1]);
  }
  g_assert_true (zary_parse_whole ("1e9999", value, NULL));
}

static void test_decimal (void)
{
  static const char *const cases[][2] = {
    { "99,5 %", "99.5" }, { "99.5%", "99.5" },     { ",5", "0.5" },
    { "99,900", "99.9" }, { "1,234.5", "1234.5" }, { "1 234,5", "1234.5" },
    { "1e-3", "0.001" },  { "−0.250", "-0.25" },   { "100", "100" },
    { "0", "0" },
  };
  g_auto (ZaryRatio) value;
  mpq_init (value);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_assert_true (zary_parse_decimal (cases[i][0], value, NULL));
    g_autofree char *read = zary_plain_decimal (value);
    g_assert_cmpstr (read, ==, cases[i][1]);
  }
}

static void test_range (void)
{
  gint64 value = 0;
  g_assert_true (zary_parse_whole_in_range ("1,000", 2, 1000, &value, NULL));
  g_assert_cmpint (value, ==, 1000);
  g_autoptr (GError) error = NULL;
  g_assert_false (zary_parse_whole_in_range ("18446744073709551621", 2, 1000, &value, &error));
  g_assert_error (error, ZARY_ERROR, ZARY_ERROR_LIMIT);
  test_assert_contains (error->message, "from 2 to 1,000");
}

int main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/number/parse/whole", test_whole);
  g_test_add_func ("/number/parse/whole-refused", test_whole_refused);
  g_test_add_func ("/number/parse/decimal", test_decimal);
  g_test_add_func ("/number/parse/range", test_range);
  return g_test_run ();
}
