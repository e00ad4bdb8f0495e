#include <mpfr.h>

#include "core/number/exact.h"
#include "core/number/format.h"
#include "core/number/plain.h"
#include "tests/support/support.h"

/* Frees @shown. */
static void assert_shown (char *shown, const char *expected)
{
  if (shown == NULL) {
    g_assert_null (expected);
    return;
  }
  g_autoptr (GString) text = g_string_new (shown);
  g_free (shown);
  g_string_replace (text, "\u00A0", " ", 0);
  g_assert_cmpstr (text->str, ==, expected);
}

static void test_chances (void)
{
  static const char *const cases[][4] = {
    { "1/9", "11.11 %", "0.111111", "1 in 9" },
    { "6/36", "16.67 %", "0.166667", "1 in 6" },
    { "1/8", "12.5 %", "0.125", "1 in 8" },
    { "1/216", "0.4630 %", "0.00462963", "1 in 216" },
    { "25/108", "23.15 %", "0.231481", "1 in 4.32" },
    { "91/216", "42.13 %", "0.421296", "about 1 in 2.4" },
    { "1/2", "50 %", "0.5", "1 in 2" },
    { "35/36", "97.22 %", "0.972222", NULL },
    { "1", "100 %", "1", NULL },
    { "99999/100000", "99.999 %", "0.99999", NULL },
    { "9999999/10000000", "> 99.9999 %", "> 0.999999", NULL },
    { "1/46656", "0.002143 %", "2.14335×10⁻⁵", "1 in 46,656" },
    { "1/1000000000000000000000000", "1×10⁻²² %", "1×10⁻²⁴", "1 in 1×10²⁴" },
  };
  g_auto (ZaryRatio) chance;
  mpq_init (chance);
  assert_shown (zary_format_percent (chance), "0 %");
  g_assert_null (zary_format_one_in (chance));
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    mpq_set_str (chance, cases[i][0], 10);
    assert_shown (zary_format_percent (chance), cases[i][1]);
    assert_shown (zary_format_chance (chance), cases[i][2]);
    assert_shown (zary_format_one_in (chance), cases[i][3]);
  }
}

static void test_cells_and_fractions (void)
{
  static const char *const cases[][3] = {
    { "0", "0.000 %", NULL },
    { "1/8", "12.500 %", "1/8" },
    { "1/64", "1.563 %", "1/64" },
    { "1/216", "0.463 %", "1/216" },
    { "1/100000", "0.001 %", "1/100,000" },
    { "1/279936", "3.57×10⁻⁴ %", "1/279,936" },
    { "1/1000000", "1×10⁻⁴ %", NULL },
    { "99999/100000", "99.999 %", "99,999/100,000" },
    { "199999/200000", "> 99.999 %", "199,999/200,000" },
    { "1", "100.000 %", NULL },
  };
  g_auto (ZaryRatio) chance;
  mpq_init (chance);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    mpq_set_str (chance, cases[i][0], 10);
    assert_shown (zary_format_percent_cell (chance), cases[i][1]);
    assert_shown (zary_format_helpful_fraction (chance), cases[i][2]);
  }
}

static void test_decimal_cells (void)
{
  static const char *const cases[][2] = {
    { "21/2", "10.500" },
    { "-49/6", "−8.167" },
    { "0", "0.000" },
    { "2001/2000", "1.001" },
    { "123456", "123,456.000" },
    { "-1/3000", "−3.33×10⁻⁴" },
    { "40000000000/3", "1.33×10¹⁰" },
  };
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_auto (ZaryRatio) value;
    mpq_init (value);
    mpq_set_str (value, cases[i][0], 10);
    assert_shown (zary_format_decimal_cell (value), cases[i][1]);
  }
}

static void test_counts (void)
{
  assert_shown (zary_format_int (-1234567), "−1,234,567");
  assert_shown (zary_format_double (0.1 + 0.2, 12), "0.3");
  assert_shown (zary_format_double (12345.6, 3), "12,346");
  assert_shown (zary_format_fixed (-0.001, 2), "0.00");
  assert_shown (zary_format_fixed (1234.5, 2), "1,234.50");

  g_auto (ZaryInt) count;
  mpz_init (count);
  mpz_ui_pow_ui (count, 6, 100);
  assert_shown (zary_format_count (count, ZARY_LENGTH_SHORT), "653318…477376 (78 digits)");
  g_autofree char *full = zary_format_count (count, ZARY_LENGTH_FULL);
  g_assert_cmpuint (strlen (full), ==, 78);
}

static void test_russian (void)
{
  test_set_language ("ru");
  assert_shown (zary_format_percent_of (4, 36), "11,11 %");
  assert_shown (zary_format_fixed (1234.5, 1), "1 234,5");
  g_auto (ZaryInt) count;
  mpz_init (count);
  mpz_ui_pow_ui (count, 10, 40);
  assert_shown (zary_format_count (count, ZARY_LENGTH_SHORT), "100000…000000 (41 цифра)");
  mpz_add_ui (count, count, 1);
  g_assert_cmpuint (zary_format_plural_key (count) % 100, ==, 1);
  g_assert_cmpuint (zary_format_plural_key (count), !=, 1);
  test_set_language ("en");
}

static void test_rounding_matches_mpfr (void)
{
  g_auto (ZaryRatio) value;
  mpq_init (value);
  mpfr_t close;
  mpfr_init2 (close, 2000);
  for (int i = 0; i < 5000; i++) {
    /* A power of three over an unrelated number is never a tie, where the two would differ. */
    mpz_ui_pow_ui (mpq_denref (value), 3, g_test_rand_int_range (25, 200));
    mpz_ui_pow_ui (mpq_numref (value), g_test_rand_int_range (2, 11),
                   g_test_rand_int_range (0, 99));
    mpz_mul_ui (mpq_numref (value), mpq_numref (value), 3);
    mpz_sub_ui (mpq_numref (value), mpq_numref (value), 1);
    mpfr_set_q (close, value, MPFR_RNDN);
    char expected[64];
    mpfr_snprintf (expected, sizeof expected, "%.14Re", close);
    assert_shown (zary_plain_scientific (value, 15), expected);
  }
  mpfr_clear (close);
}

int main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/number/format/chances", test_chances);
  g_test_add_func ("/number/format/cells-and-fractions", test_cells_and_fractions);
  g_test_add_func ("/number/format/counts", test_counts);
  g_test_add_func ("/number/format/russian", test_russian);
  g_test_add_func ("/number/format/rounding-matches-mpfr", test_rounding_matches_mpfr);
  g_test_add_func ("/format/decimal-cells", test_decimal_cells);
  return g_test_run ();
}
