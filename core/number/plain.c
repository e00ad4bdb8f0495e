#include "core/number/plain.h"

#include <math.h>

#include "core/number/digits.h"
#include "core/number/exact.h"

#define JSON_DIGITS 15

char *zary_plain_count (mpz_srcptr value)
{
  return mpz_get_str (g_malloc (mpz_sizeinbase (value, 10) + sizeof "-"), 10, value);
}

char *zary_plain_fraction (mpq_srcptr value)
{
  const gsize size = mpz_sizeinbase (mpq_numref (value), 10) +
                     mpz_sizeinbase (mpq_denref (value), 10) + sizeof "-/";
  return mpq_get_str (g_malloc (size), 10, value);
}

char *zary_plain_scientific (mpq_srcptr value, guint digits)
{
  g_auto (ZaryDigits) rounded = zary_digits_round (value, digits);
  return g_strdup_printf ("%s%c.%se%+03" G_GINT64_FORMAT, rounded.negative ? "-" : "",
                          rounded.digits[0], rounded.digits + 1, rounded.exponent);
}

char *zary_plain_decimal (mpq_srcptr value)
{
  /* A denominator 2^a × 5^b needs max (a, b) decimals, and has at least that many bits. */
  const gsize decimals = mpz_sizeinbase (mpq_denref (value), 2);
  g_auto (ZaryInt) scaled;
  mpz_init (scaled);
  mpz_ui_pow_ui (scaled, 10, decimals);
  g_return_val_if_fail (mpz_divisible_p (scaled, mpq_denref (value)), NULL);
  mpz_divexact (scaled, scaled, mpq_denref (value));
  mpz_mul (scaled, scaled, mpq_numref (value));
  mpz_abs (scaled, scaled);

  g_autofree char *digits = zary_plain_count (scaled);
  g_autofree char *zeros = g_strnfill (decimals + 1 - MIN (strlen (digits), decimals + 1), '0');
  GString *text = g_string_new (mpq_sgn (value) < 0 ? "-" : "");
  g_string_append (g_string_append (text, zeros), digits);
  g_string_insert_c (text, (gssize) (text->len - decimals), '.');
  while (text->str[text->len - 1] == '0')
    g_string_truncate (text, text->len - 1);
  if (text->str[text->len - 1] == '.')
    g_string_truncate (text, text->len - 1);
  return g_string_free (text, FALSE);
}

void zary_json_set_count (JsonObject *object, const char *member, mpz_srcptr value)
{
  g_autofree char *text = zary_plain_count (value);
  json_object_set_string_member (object, member, text);
}

void zary_json_set_fraction (JsonObject *object, const char *member, mpq_srcptr value)
{
  g_autofree char *text = zary_plain_fraction (value);
  json_object_set_string_member (object, member, text);
}

void zary_json_set_decimal (JsonObject *object, const char *member, mpq_srcptr value)
{
  g_autofree char *text = zary_plain_scientific (value, JSON_DIGITS);
  json_object_set_string_member (object, member, text);
}

void zary_json_set_double (JsonObject *object, const char *member, double value)
{
  /* JSON-GLib appends ".0" where there is no point, even to 1e-300. The next double has one. */
  char text[G_ASCII_DTOSTR_BUF_SIZE];
  g_ascii_dtostr (text, sizeof text, value);
  if (strchr (text, 'e') != NULL && strchr (text, '.') == NULL)
    value = nextafter (value, 0);
  json_object_set_double_member (object, member, value);
}
