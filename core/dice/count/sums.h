/* The exact distribution of an expression's total. Immutable and reference-counted.
 *
 * Its rows are the totals that can be rolled, in rising order. They need not be consecutive (2*d6,
 * d6!), and there is always at least one. Reading any row is cheap. */
#pragma once

#include "core/dice/count/booking.h"

typedef struct ZarySums ZarySums;

/* NULL if the work is cancelled, or if it is estimated beforehand to pass a limit. A test at the
 * end of @expr is ignored, and a sweep refused. */
ZarySums *zary_sums_new (const ZaryDiceExpr *expr, ZaryWork *work, GError **error);
ZarySums *zary_sums_ref (ZarySums *self);
void zary_sums_unref (ZarySums *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (ZarySums, zary_sums_unref)

/* For distributions that share one budget and one meter. NULL with the meter's error set. */
ZarySums *zary_sums_new_booked (ZaryBooking *booking, ZaryMeter *meter);

/* Every pointer below is borrowed from @self, and every output is initialised by the caller. */

gsize zary_sums_get_length (const ZarySums *self);
gint64 zary_sums_get_total (const ZarySums *self, gsize row);
mpz_srcptr zary_sums_get_ways (const ZarySums *self, gsize row);
/* The first row whose total is at least @total; the length if there is none. */
gsize zary_sums_find (const ZarySums *self, gint64 total);
/* From the @first row that passes @test up to, but without, @end. Only a set leaves some out. */
void zary_sums_select (const ZarySums *self, ZaryDiceTest test, gsize *first, gsize *end);

/* How many equally likely rolls there are, and how many of them pass @test. */
mpz_srcptr zary_sums_get_outcomes (const ZarySums *self);
void zary_sums_count (const ZarySums *self, ZaryDiceTest test, mpz_ptr ways);
/* Their quotient, not reduced: enough for zary_format_percent, and cheap enough for a table. */
void zary_sums_chance (const ZarySums *self, ZaryDiceTest test, mpq_ptr chance);
/* By how much that chance may be off because endless dice were cut short; usually 0. */
double zary_sums_get_error (const ZarySums *self, ZaryDiceTest test);

/* For drawing: one finite value a row, the log10 of the chance of exactly, at least or at most that
 * row's total, however small. @relation is one of those three. */
const double *zary_sums_get_logs (const ZarySums *self, ZaryRelation relation);
/* The same for any test and any total; -INFINITY for what cannot be rolled. */
double zary_sums_log_chance (const ZarySums *self, ZaryDiceTest test);

typedef struct {
  gint64 min, max;
  mpq_t mean, variance; /* reduced */
  mpq_t deviation;      /* the root of the variance to over 30 digits, not reduced */
  /* These differ when exactly half of the rolls give median_low or less. */
  gint64 median_low, median_high;
  const gint64 *modes; /* the likeliest totals, in rising order */
  gsize mode_count;
  gboolean countable; /* the outcomes are equally likely rolls that a reader would recognise */

  /* Where endless dice were cut short, the figures above are right only to a few digits. */
  double cut;              /* at most the chance of that; 0 if it changes nothing */
  ZaryInterval doubt;      /* the totals that it can change */
  gboolean no_min, no_max; /* the totals go on without end */
  ZaryDiceRange shown;     /* from min to max, less the far tails that it distorts */
} ZaryDiceStats;

const ZaryDiceStats *zary_sums_get_stats (const ZarySums *self);
