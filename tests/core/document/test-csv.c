#include "core/base/error.h"
#include "core/document/csv.h"
#include "core/number/exact.h"
#include "tests/support/support.h"

static void assert_table (ZaryCsv *csv, const char *expected)
{
  zary_csv_end_row (csv);
  g_autoptr (GBytes) bytes = zary_csv_steal_bytes (csv, NULL);
  g_autofree char *text = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  g_autofree char *whole = g_strconcat ("\uFEFF", expected, "\r\n", NULL);
  g_assert_cmpstr (text, ==, whole);
}

static void test_text_stays_text (void)
{
  g_autoptr (ZaryCsv) csv = zary_csv_new ();
  static const char *const names[] = { "3d6", "=1+1", " @x", "-d6", "1/2", "a,\"b\"", "a;b" };
  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    zary_csv_add_text (csv, names[i]);
  assert_table (csv, "3d6,'=1+1,' @x,'-d6,'1/2,\"a,\"\"b\"\"\",\"a;b\"");
}

static void test_notation_needs_no_guard (void)
{
  g_autoptr (ZaryCsv) csv = zary_csv_new ();
  zary_csv_add_notation (csv, "3-2");
  zary_csv_add_notation (csv, "13/8 6/5");
  assert_table (csv, "3–2,13∕8 6∕5");
}

static void assert_numbers (const char *language, const char *expected)
{
  test_set_language (language);
  g_autoptr (ZaryCsv) csv = zary_csv_new ();
  g_auto (ZaryRatio) ratio;
  mpq_init (ratio);
  zary_csv_add_int (csv, -1234);
  zary_csv_add_int (csv, 1234567890123456);
  mpq_set_ui (ratio, 1, 6);
  zary_csv_add_ratio (csv, ratio);
  mpz_ui_pow_ui (mpq_denref (ratio), 10, 2000);
  zary_csv_add_ratio (csv, ratio);
  assert_table (csv, expected);
}

static void test_numbers (void)
{
  assert_numbers ("ru",
                  "-1234;'1234567890123456;\"0,166666666666667\";\"'1,00000000000000e-2000\"");
  assert_numbers ("en", "-1234,'1234567890123456,0.166666666666667,'1.00000000000000e-2000");
}

static void test_row_limit (void)
{
  g_autoptr (ZaryCsv) csv = zary_csv_new ();
  for (int row = 0; row < 1048576; row++)
    zary_csv_end_row (csv);
  g_assert_false (zary_csv_has_stopped (csv));
  zary_csv_end_row (csv);
  g_autoptr (GError) error = NULL;
  g_assert_null (zary_csv_steal_bytes (csv, &error));
  g_assert_error (error, ZARY_ERROR, ZARY_ERROR_LIMIT);
}

int main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/csv/text-stays-text", test_text_stays_text);
  g_test_add_func ("/csv/notation-needs-no-guard", test_notation_needs_no_guard);
  g_test_add_func ("/csv/numbers", test_numbers);
  g_test_add_func ("/csv/row-limit", test_row_limit);
  return g_test_run ();
}
