/* Numbers for people, with the separators of the interface language. Every digit is correctly
 * rounded, and nothing becomes 0 or certain that is not. Ratios need not be reduced unless they are
 * shown as fractions. The caller frees each result. */
#pragma once

#include <glib.h>
#include <gmp.h>

typedef enum {
  ZARY_LENGTH_SHORT, /* past 30 digits: "123456…654321 (78 digits)" */
  ZARY_LENGTH_FULL,  /* every digit, ungrouped once that long; for copying and the terminal */
} ZaryLength;

const char *zary_format_get_decimal_separator (void);

char *zary_format_int (gint64 value);                             /* 1,234 and −5 */
char *zary_format_count (mpz_srcptr value, ZaryLength length);    /* the same at any size */
char *zary_format_fraction (mpq_srcptr value, ZaryLength length); /* 5/12, or 7 */
char *zary_format_decimal (mpq_srcptr value, guint digits);       /* 8.167, 10.5, 1.355×10¹⁷ */
char *zary_format_double (double value, guint digits);            /* as above */
char *zary_format_fixed (double value, guint decimals);           /* 7.60 */
char *zary_format_power_of_ten (gint64 exponent);                 /* 10⁻²⁰ */
char *zary_format_superscript (gint64 value);                     /* ⁻²⁰ */
/* For a column, whose decimals line up: 10.500, 8.167; the very small and large in powers of ten.
 */
char *zary_format_decimal_cell (mpq_srcptr value);

/* These take a chance from 0 to 1. */
char *zary_format_percent (mpq_srcptr chance); /* 11.11 %, 1×10⁻²² %, > 99.9999 % */
char *zary_format_percent_of (guint64 part, guint64 whole);
char *zary_format_percent_double (double chance);
char *zary_format_chance (mpq_srcptr chance); /* 0.111111, > 0.999999 */
/* For a column, whose decimals line up: 12.500 %, 0.463 %, > 99.999 %; in the tail 2.14×10⁻⁴ %. */
char *zary_format_percent_cell (mpq_srcptr chance);

/* Forms that are shown only where they help, and are NULL elsewhere. */
char *zary_format_one_in (mpq_srcptr chance);          /* 1 in 9, about 1 in 3.4; up to a half */
char *zary_format_helpful_fraction (mpq_srcptr value); /* 5/12; not whole, and short */
/* Whether a person takes @count in at a glance. Only such counts belong in a headline. */
gboolean zary_count_is_readable (mpz_srcptr count);

/* The smallest of 1, 2 and 5 times a power of ten that is at least @least. */
double zary_round_step (double least);
/* A number that takes the same plural form as @count, for ngettext. */
gulong zary_format_plural_key (mpz_srcptr count);
