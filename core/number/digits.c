#include "core/number/digits.h"

#include "core/number/exact.h"
#include "core/number/plain.h"

/* Sets @whole to the integer part of |@value| × 10^@shift; TRUE if that is all of it. */
static gboolean scale_down (mpz_ptr whole, mpq_srcptr value, gint64 shift)
{
  g_auto (ZaryInt) divisor;
  mpz_init (divisor);
  mpz_ui_pow_ui (divisor, 10, (gulong) ABS (shift));
  mpz_abs (whole, mpq_numref (value));
  if (shift >= 0) {
    mpz_mul (whole, whole, divisor);
    mpz_set (divisor, mpq_denref (value));
  } else {
    mpz_mul (divisor, divisor, mpq_denref (value));
  }
  mpz_tdiv_qr (whole, divisor, whole, divisor);
  return mpz_sgn (divisor) == 0;
}

/* Adds one to the last digit, and returns whether that carried out of the first. */
static gboolean increment (char *digits, guint count)
{
  for (guint i = count; i-- > 0;) {
    if (digits[i] != '9') {
      digits[i]++;
      return FALSE;
    }
    digits[i] = '0';
  }
  digits[0] = '1';
  return TRUE;
}

ZaryDigits zary_digits_round (mpq_srcptr value, guint count)
{
  g_assert (count > 0);
  if (mpq_sgn (value) == 0)
    return (ZaryDigits){ .digits = g_strnfill (count, '0'), .exact = TRUE };

  /* mpz_sizeinbase may be one too large, so this leaves at least one digit to round by. */
  const gint64 shift = (gint64) count + 2 + (gint64) mpz_sizeinbase (mpq_denref (value), 10) -
                       (gint64) mpz_sizeinbase (mpq_numref (value), 10);
  g_auto (ZaryInt) scaled;
  mpz_init (scaled);
  const gboolean divides = scale_down (scaled, value, shift);

  char *digits = zary_plain_count (scaled);
  ZaryDigits rounded = {
    .digits = digits,
    .exponent = (gint64) strlen (digits) - 1 - shift,
    .negative = mpq_sgn (value) < 0,
    .exact = divides && digits[count + strspn (digits + count, "0")] == '\0',
  };
  if (digits[count] >= '5' && increment (digits, count))
    rounded.exponent++;
  digits[count] = '\0';
  return rounded;
}

void zary_digits_clear (ZaryDigits *self)
{
  g_clear_pointer (&self->digits, g_free);
}
