/* Whatever is read as a number must be shown in a form that reads back the same. */
#include "core/number/exact.h"
#include "core/number/format.h"
#include "core/number/parse.h"
#include "core/number/plain.h"
#include "tests/fuzz/fuzz.h"

static void check_whole (const char *text)
{
  g_auto (ZaryInt) value;
  mpz_init (value);
  g_autoptr (GError) error = NULL;
  if (!zary_parse_whole (text, value, &error)) {
    g_assert_true (g_utf8_validate (error->message, -1, NULL));
    return;
  }
  g_autofree char *shown = zary_format_count (value, ZARY_LENGTH_FULL);
  g_auto (ZaryInt) again;
  mpz_init (again);
  g_assert_true (zary_parse_whole (shown, again, NULL));
  g_assert_cmpint (mpz_cmp (value, again), ==, 0);
}

static void check_decimal (const char *text)
{
  g_auto (ZaryRatio) value;
  mpq_init (value);
  if (!zary_parse_decimal (text, value, NULL))
    return;
  g_free (zary_format_decimal (value, 6));
  g_autofree char *saved = zary_plain_decimal (value);
  g_auto (ZaryRatio) again;
  mpq_init (again);
  g_assert_true (zary_parse_decimal (saved, again, NULL));
  g_assert_true (mpq_equal (value, again));
}

int LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autofree char *text = fuzz_dup_text (data, size);
  check_whole (text);
  check_decimal (text);
  return 0;
}
