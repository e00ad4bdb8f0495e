/* The exact distribution of an expression's total. Immutable and reference-counted.
 *
 * Its rows are the totals that can be rolled, in rising order. They need not be consecutive (2*d6,
 * d6!), and there is always at least one. Reading any row is cheap. */
#pragma once

#include "core/dice/count/budget.h"
#include "core/dice/notation/expression.h"

typedef struct ZarySums ZarySums;

/* NULL if the work is cancelled, or if it is estimated beforehand to pass a limit. */
ZarySums *zary_sums_new (const ZaryDiceExpr *expr, ZaryWork *work, GError **error);
ZarySums *zary_sums_ref (ZarySums *self);
void zary_sums_unref (ZarySums *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (ZarySums, zary_sums_unref)

/* The same in two steps, for distributions that share one budget and one meter. */

/* Adds the cost of counting @expr to @budget, and sets @shape to the outline of the result. */
gboolean zary_sums_book (const ZaryDiceExpr *expr, ZaryBudget *budget, ZaryShape *shape,
                         GError **error);
/* Only after that has succeeded. NULL if the work is cancelled. */
ZarySums *zary_sums_new_booked (const ZaryDiceExpr *expr, ZaryMeter *meter);

/* Every pointer below is borrowed from @self, and every output is initialised by the caller. */

gsize zary_sums_get_length (const ZarySums *self);
gint64 zary_sums_get_total (const ZarySums *self, gsize row);
mpz_srcptr zary_sums_get_ways (const ZarySums *self, gsize row);
/* The first row whose total is at least @total; the length if there is none. */
gsize zary_sums_find (const ZarySums *self, gint64 total);
/* The rows that pass @test: from @first up to, but without, @end. */
void zary_sums_select (const ZarySums *self, ZaryDiceTest test, gsize *first, gsize *end);

/* How many equally likely rolls there are, and how many of them pass @test. */
mpz_srcptr zary_sums_get_outcomes (const ZarySums *self);
void zary_sums_count (const ZarySums *self, ZaryDiceTest test, mpz_ptr ways);
/* Their quotient, not reduced: enough for zary_format_percent, and cheap enough for a table. */
void zary_sums_chance (const ZarySums *self, ZaryDiceTest test, mpq_ptr chance);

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
} ZaryDiceStats;

const ZaryDiceStats *zary_sums_get_stats (const ZarySums *self);
