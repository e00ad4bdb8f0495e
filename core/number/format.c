#include "core/number/format.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "core/number/digits.h"
#include "core/number/exact.h"
#include "core/number/plain.h"

#define MINUS "−"
#define LONGEST_GROUPED 30 /* digits */
#define SHORTENED_END 6    /* digits kept at each end of a long number */
#define PERCENT_DIGITS 4
#define ODDS_DIGITS 2   /* rounded odds are for a feel of the chance */
#define CHANCE_DIGITS 6 /* also the most nines shown before "> 99.9999 %" */
#define CELL_DECIMALS 3
#define CELL_STEPS 100000 /* of the last decimal, in 100 % */
#define CELL_TAIL_DIGITS 3
#define CELL_UNITS 1000 /* steps in 1 */
#define MOST_READABLE 999999999
#define MOST_HELPFUL_DENOMINATOR 999999
#define SMALLEST_PLAIN_EXPONENT (-4)
#define LARGEST_PLAIN_EXPONENT 14

const char *zary_format_get_decimal_separator (void)
{
  return C_ ("decimal separator", ".");
}

static void append_grouped (GString *text, const char *digits, gsize count)
{
  for (gsize i = 0; i < count; i++) {
    if (i > 0 && (count - i) % 3 == 0)
      g_string_append (text, C_ ("thousands separator", ","));
    g_string_append_c (text, digits[i]);
  }
}

static void append_decimals (GString *text, const char *digits, gboolean keep_zeros)
{
  gsize count = strlen (digits);
  while (!keep_zeros && count > 0 && digits[count - 1] == '0')
    count--;
  if (count > 0) {
    g_string_append (text, zary_format_get_decimal_separator ());
    g_string_append_len (text, digits, (gssize) count);
  }
}

char *zary_format_int (gint64 value)
{
  g_auto (ZaryInt) count;
  mpz_init_set_si (count, value);
  return zary_format_count (count, ZARY_LENGTH_FULL);
}

char *zary_format_count (mpz_srcptr value, ZaryLength length)
{
  g_autofree char *plain = zary_plain_count (value);
  const char *digits = plain + (mpz_sgn (value) < 0);
  const gsize count = strlen (digits);
  GString *text = g_string_new (mpz_sgn (value) < 0 ? MINUS : "");

  if (count <= LONGEST_GROUPED) {
    append_grouped (text, digits, count);
  } else if (length == ZARY_LENGTH_FULL) {
    g_string_append (text, digits);
  } else {
    g_autofree char *ends =
        g_strdup_printf ("%.*s…%s", SHORTENED_END, digits, digits + count - SHORTENED_END);
    g_autofree char *size = zary_format_int ((gint64) count);
    /* Translators: both ends of a long number, then its length. */
    g_string_append_printf (text, ngettext ("%s (%s digit)", "%s (%s digits)", count), ends, size);
  }
  return g_string_free (text, FALSE);
}

char *zary_format_fraction (mpq_srcptr value, ZaryLength length)
{
  g_autofree char *top = zary_format_count (mpq_numref (value), length);
  if (mpz_cmp_ui (mpq_denref (value), 1) == 0)
    return g_steal_pointer (&top);
  g_autofree char *bottom = zary_format_count (mpq_denref (value), length);
  /* Spaces give a long fraction somewhere to wrap. */
  const gboolean is_long = mpz_sizeinbase (mpq_denref (value), 2) > 20;
  return g_strconcat (top, is_long ? " / " : "/", bottom, NULL);
}

gboolean zary_count_is_readable (mpz_srcptr count)
{
  return mpz_cmpabs_ui (count, MOST_READABLE) <= 0;
}

char *zary_format_helpful_fraction (mpq_srcptr value)
{
  if (mpz_cmp_ui (mpq_denref (value), 1) == 0 || !zary_count_is_readable (mpq_numref (value)) ||
      mpz_cmp_ui (mpq_denref (value), MOST_HELPFUL_DENOMINATOR) > 0)
    return NULL;
  return zary_format_fraction (value, ZARY_LENGTH_FULL);
}

static void append_scientific (GString *text, const ZaryDigits *number)
{
  g_autofree char *power = zary_format_power_of_ten (number->exponent);
  g_string_append_c (text, number->digits[0]);
  append_decimals (text, number->digits + 1, !number->exact);
  g_string_append_printf (text, "×%s", power);
}

/* Zeros at the end stay where they are rounded digits, so 0.4630 and 0.5 both tell the truth. */
static char *format_digits (const ZaryDigits *number)
{
  GString *text = g_string_new (number->negative ? MINUS : "");
  const gint64 count = (gint64) strlen (number->digits);

  if (number->exponent < SMALLEST_PLAIN_EXPONENT || number->exponent >= count) {
    append_scientific (text, number);
  } else if (number->exponent < 0) {
    g_autofree char *decimals =
        g_strdup_printf ("%.*s%s", (int) -number->exponent - 1, "000", number->digits);
    g_string_append_c (text, '0');
    append_decimals (text, decimals, !number->exact);
  } else {
    append_grouped (text, number->digits, (gsize) number->exponent + 1);
    append_decimals (text, number->digits + number->exponent + 1, !number->exact);
  }
  return g_string_free (text, FALSE);
}

/* As zary_digits_round, but with as many digits as it takes to write a moderate whole part. */
static ZaryDigits round_for_display (mpq_srcptr value, guint count)
{
  ZaryDigits rounded = zary_digits_round (value, count);
  while (rounded.exponent >= count && rounded.exponent <= LARGEST_PLAIN_EXPONENT) {
    count = (guint) rounded.exponent + 1;
    zary_digits_clear (&rounded);
    rounded = zary_digits_round (value, count);
  }
  return rounded;
}

char *zary_format_decimal (mpq_srcptr value, guint digits)
{
  g_auto (ZaryDigits) rounded = round_for_display (value, digits);
  return format_digits (&rounded);
}

char *zary_format_double (double value, guint digits)
{
  g_return_val_if_fail (isfinite (value), g_strdup (""));
  g_auto (ZaryRatio) ratio;
  mpq_init (ratio);
  mpq_set_d (ratio, value);
  g_auto (ZaryDigits) rounded = round_for_display (ratio, digits);
  rounded.exact = TRUE; /* A double's 0.1 is not quite 0.1, but must not show as 0.1000. */
  return format_digits (&rounded);
}

char *zary_format_fixed (double value, guint decimals)
{
  g_autofree char *plain = g_strdup_printf ("%.*f", (int) decimals, fabs (value));
  const gsize whole = strspn (plain, "0123456789");
  GString *text = g_string_new (value < 0 && strpbrk (plain, "123456789") != NULL ? MINUS : "");
  append_grouped (text, plain, whole);
  if (decimals > 0)
    append_decimals (text, plain + strlen (plain) - decimals, TRUE);
  return g_string_free (text, FALSE);
}

char *zary_format_superscript (gint64 value)
{
  static const char *const raised[] = { "⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹" };
  g_autofree char *plain = g_strdup_printf ("%" G_GINT64_FORMAT, value);
  GString *text = g_string_new (NULL);
  for (const char *c = plain; *c != '\0'; c++)
    g_string_append (text, *c == '-' ? "⁻" : raised[*c - '0']);
  return g_string_free (text, FALSE);
}

char *zary_format_power_of_ten (gint64 exponent)
{
  g_autofree char *raised = zary_format_superscript (exponent);
  return g_strconcat ("10", raised, NULL);
}

/* @chance × 10^@shift, with more than @digits if that keeps it from looking certain. */
static char *format_chance (mpq_srcptr chance, guint digits, int shift)
{
  if (mpq_sgn (chance) == 0)
    return g_strdup ("0");
  for (; digits <= CHANCE_DIGITS; digits++) {
    g_auto (ZaryDigits) rounded = zary_digits_round (chance, digits);
    const gboolean looks_certain = rounded.exponent >= 0 && !rounded.exact;
    rounded.exponent += shift;
    if (!looks_certain)
      return format_digits (&rounded);
  }
  g_auto (ZaryDigits) nines = { .digits = g_strnfill (CHANCE_DIGITS, '9'), .exponent = shift - 1 };
  g_autofree char *bound = format_digits (&nines);
  return g_strconcat (">\u00A0", bound, NULL);
}

char *zary_format_percent (mpq_srcptr chance)
{
  g_autofree char *number = format_chance (chance, PERCENT_DIGITS, 2);
  return g_strconcat (number, "\u00A0%", NULL);
}

/* How many whole halves of 1 / @steps fit in the size of @value. Rounding is done on these, since a
 * double may lie on the other side of a half. */
static gulong count_half_steps (mpq_srcptr value, gulong steps)
{
  g_auto (ZaryInt) halves;
  mpz_init (halves);
  mpz_mul_ui (halves, mpq_numref (value), 2 * steps);
  mpz_tdiv_q (halves, halves, mpq_denref (value));
  return mpz_get_ui (halves);
}

static void append_cell_steps (GString *text, gulong steps)
{
  g_autofree char *number = zary_format_fixed ((double) steps / CELL_UNITS, CELL_DECIMALS);
  g_string_append (text, number);
}

static void append_cell_tail (GString *text, mpq_srcptr value, int shift)
{
  g_auto (ZaryDigits) rounded = zary_digits_round (value, CELL_TAIL_DIGITS);
  rounded.exponent += shift;
  append_scientific (text, &rounded);
}

char *zary_format_decimal_cell (mpq_srcptr value)
{
  GString *text = g_string_new (mpq_sgn (value) < 0 ? MINUS : "");
  const gulong halves = count_half_steps (value, CELL_UNITS);

  if ((mpq_sgn (value) != 0 && halves < 2) || fabs (mpq_get_d (value)) > MOST_READABLE)
    append_cell_tail (text, value, 0);
  else
    append_cell_steps (text, (halves + 1) / 2);
  return g_string_free (text, FALSE);
}

char *zary_format_percent_cell (mpq_srcptr chance)
{
  GString *text = g_string_new (NULL);
  const gulong halves = count_half_steps (chance, CELL_STEPS);
  const gulong steps = (halves + 1) / 2;

  if (mpq_sgn (chance) > 0 && halves < 2) {
    append_cell_tail (text, chance, 2);
  } else if (steps == CELL_STEPS && mpz_cmp (mpq_numref (chance), mpq_denref (chance)) < 0) {
    g_string_append (text, ">\u00A0");
    append_cell_steps (text, CELL_STEPS - 1);
  } else {
    append_cell_steps (text, steps);
  }
  g_string_append (text, "\u00A0%");
  return g_string_free (text, FALSE);
}

char *zary_format_percent_of (guint64 part, guint64 whole)
{
  g_return_val_if_fail (whole > 0, g_strdup (""));
  g_auto (ZaryRatio) chance;
  mpq_init (chance);
  mpq_set_ui (chance, part, whole);
  return zary_format_percent (chance);
}

char *zary_format_percent_double (double chance)
{
  g_return_val_if_fail (isfinite (chance), g_strdup (""));
  g_auto (ZaryRatio) exact;
  mpq_init (exact);
  mpq_set_d (exact, CLAMP (chance, 0, 1));
  return zary_format_percent (exact);
}

char *zary_format_chance (mpq_srcptr chance)
{
  return format_chance (chance, CHANCE_DIGITS, 0);
}

char *zary_format_one_in (mpq_srcptr chance)
{
  if (mpq_sgn (chance) == 0 || mpq_cmp_ui (chance, 1, 2) > 0)
    return NULL;
  g_auto (ZaryRatio) inverse;
  mpq_init (inverse);
  mpq_inv (inverse, chance);
  g_auto (ZaryDigits) rounded = round_for_display (inverse, PERCENT_DIGITS);
  if (!rounded.exact) {
    zary_digits_clear (&rounded);
    rounded = round_for_display (inverse, ODDS_DIGITS);
  }
  g_autofree char *number = format_digits (&rounded);
  return g_strdup_printf (rounded.exact ? _ ("1 in %s") : _ ("about 1 in %s"), number);
}

double zary_round_step (double least)
{
  const double power = pow (10, floor (log10 (least)));
  static const double multiples[] = { 1, 2, 5 };
  for (gsize i = 0; i < G_N_ELEMENTS (multiples); i++)
    if (multiples[i] * power >= least * (1 - 1e-9))
      return multiples[i] * power;
  return 10 * power;
}

gulong zary_format_plural_key (mpz_srcptr count)
{
  /* Plural rules look only at the last digits, and at whether the number is small. */
  const gulong period = 1000000;
  return mpz_tdiv_ui (count, period) + (mpz_cmpabs_ui (count, period) >= 0 ? period : 0);
}
