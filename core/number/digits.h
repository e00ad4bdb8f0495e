/* Correct rounding of a ratio to significant decimal digits, for format.c and plain.c. */
#pragma once

#include <glib.h>
#include <gmp.h>

/* The value is ±d.ddd × 10^exponent. */
typedef struct {
  char *digits;
  gint64 exponent;
  gboolean negative;
  gboolean exact; /* nothing was rounded away */
} ZaryDigits;

/* Halves round away from zero. @value need not be reduced. */
ZaryDigits zary_digits_round (mpq_srcptr value, guint count);
void zary_digits_clear (ZaryDigits *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (ZaryDigits, zary_digits_clear)
