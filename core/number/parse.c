#include "core/number/parse.h"

#include <glib/gi18n-lib.h>

#include "core/base/error.h"
#include "core/number/exact.h"
#include "core/number/format.h"

#define QUOTED_LENGTH 40

/* Typed text reduced to ASCII, with single spaces and none at the ends. */
static char *simplify (const char *typed)
{
  g_autofree char *valid = g_utf8_make_valid (typed, -1);
  GString *text = g_string_new (NULL);
  for (const char *at = valid; *at != '\0'; at = g_utf8_next_char (at)) {
    const gunichar c = g_utf8_get_char (at);
    if (g_unichar_isspace (c)) {
      if (text->len > 0 && text->str[text->len - 1] != ' ')
        g_string_append_c (text, ' ');
    } else if (c == U'−' || c == U'–') {
      g_string_append_c (text, '-');
    } else if (c == 'E' || c == U'е' || c == U'Е') {
      g_string_append_c (text, 'e');
    } else if (g_unichar_type (c) != G_UNICODE_FORMAT) {
      g_string_append_c (text, c < 0x80 ? (char) c : '?');
    }
  }
  return g_strchomp (g_string_free (text, FALSE));
}

static char *quote (const char *typed)
{
  g_autofree char *text = g_strstrip (g_utf8_make_valid (typed, -1));
  if (g_utf8_strlen (text, -1) <= QUOTED_LENGTH)
    return g_steal_pointer (&text);
  g_autofree char *start = g_utf8_substring (text, 0, QUOTED_LENGTH);
  return g_strconcat (start, "…", NULL);
}

static gboolean refuse_length (GError **error)
{
  g_autofree char *limit = zary_format_int (ZARY_NUMBER_MAX_DIGITS);
  return zary_refuse_limit (error, _ ("This number is too long: the limit is %s digits."), limit);
}

static const char *read_digits (const char *at, GString *digits)
{
  while (g_ascii_isdigit (*at))
    g_string_append_c (digits, *at++);
  return at;
}

static gboolean starts_group (const char *at, char separator)
{
  return at[0] == separator && strspn (at + 1, "0123456789") == 3;
}

/* Reads up to the decimal mark. A comma groups digits only where it cannot be that mark. */
static const char *read_whole_part (const char *at, gboolean whole_field, GString *digits)
{
  at = read_digits (at, digits);
  if (digits->len == 0 || digits->len > 3 || digits->str[0] == '0')
    return at;
  const char separator = *at;
  const gboolean comma_groups = separator == ',' && (whole_field || strpbrk (at + 1, ",.") != NULL);
  if (separator == ' ' || separator == '\'' || comma_groups)
    while (starts_group (at, separator))
      at = read_digits (at + 1, digits);
  return at;
}

static const char *read_exponent (const char *at, gint64 *exponent)
{
  if (*at != 'e' || !g_ascii_isdigit (at[at[1] == '-' || at[1] == '+' ? 2 : 1]))
    return at;
  char *end = NULL;
  const gint64 typed = g_ascii_strtoll (at + 1, &end, 10);
  *exponent = CLAMP (typed, G_MININT32, G_MAXINT32);
  return end;
}

static void set_scaled (mpq_ptr value, const char *digits, gint64 exponent)
{
  g_auto (ZaryInt) power;
  mpz_init (power);
  mpz_ui_pow_ui (power, 10, (gulong) ABS (exponent));
  mpq_set_str (value, digits, 10);
  mpz_ptr side = exponent >= 0 ? mpq_numref (value) : mpq_denref (value);
  mpz_mul (side, side, power);
  mpq_canonicalize (value);
}

static gboolean parse (const char *typed, gboolean whole_field, mpq_ptr value, GError **error)
{
  g_autofree char *text = simplify (typed);
  if (*text == '\0')
    return zary_refuse (error, _ ("Type a number."));

  const char *at = text + (*text == '-' || *text == '+');
  at += *at == ' ';
  g_autoptr (GString) digits = g_string_new (NULL);
  at = read_whole_part (at, whole_field, digits);
  const gsize whole_digits = digits->len;
  const gboolean may_be_thousands =
      whole_digits <= 3 && digits->str[0] > '0' && starts_group (at, '.') && at[4] == '\0';
  if (*at == '.' || *at == ',')
    at = read_digits (at + 1, digits);
  gint64 exponent = 0;
  at = read_exponent (at, &exponent);

  g_autofree char *quoted = quote (typed);
  const gboolean ends = *at == '\0' || (!whole_field && g_str_equal (at + (*at == ' '), "%"));
  if (digits->len == 0 || !ends)
    return zary_refuse (error, _ ("“%s” is not a number."), quoted);
  if (whole_field && may_be_thousands)
    return zary_refuse (error, _ ("“%s” can be read in two ways. Type it without the point."),
                        quoted);

  exponent -= (gint64) (digits->len - whole_digits);
  if ((gint64) digits->len + MAX (exponent, 0) > ZARY_NUMBER_MAX_DIGITS ||
      -exponent >= ZARY_NUMBER_MAX_DIGITS)
    return refuse_length (error);
  set_scaled (value, digits->str, exponent);
  if (*text == '-')
    mpq_neg (value, value);
  if (whole_field && mpz_cmp_ui (mpq_denref (value), 1) != 0)
    return zary_refuse (error, _ ("“%s” is not a whole number."), quoted);
  return TRUE;
}

gboolean zary_parse_whole (const char *text, mpz_ptr value, GError **error)
{
  g_auto (ZaryRatio) ratio;
  mpq_init (ratio);
  if (!parse (text, TRUE, ratio, error))
    return FALSE;
  mpz_set (value, mpq_numref (ratio));
  return TRUE;
}

gboolean zary_parse_whole_in_range (const char *text, gint64 min, gint64 max, gint64 *value,
                                    GError **error)
{
  g_auto (ZaryInt) whole;
  mpz_init (whole);
  if (!zary_parse_whole (text, whole, error))
    return FALSE;
  if (mpz_cmp_si (whole, min) < 0 || mpz_cmp_si (whole, max) > 0) {
    g_autofree char *least = zary_format_int (min);
    g_autofree char *most = zary_format_int (max);
    return zary_refuse_limit (error, _ ("Type a number from %s to %s."), least, most);
  }
  *value = mpz_get_si (whole);
  return TRUE;
}

gboolean zary_parse_decimal (const char *text, mpq_ptr value, GError **error)
{
  return parse (text, FALSE, value, error);
}
