/* A tally in the making: ways can be added to any total, in any order. It is an array over the
 * slots where most will be filled, and a hash table where few will. */
#pragma once

#include "core/dice/count/tally/meter.h"
#include "core/dice/count/tally/shape.h"

typedef struct ZaryBins ZaryBins;

/* For totals within @shape, or for any totals if that is NULL. */
ZaryBins *zary_bins_new (const ZaryShape *shape);
void zary_bins_free (ZaryBins *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (ZaryBins, zary_bins_free)

/* The time to find one bin, and the memory of them all. */
ZaryCost zary_bins_estimate (const ZaryShape *shape);
/* The time of zary_bins_to_tally, and the memory of the bins with that tally. */
ZaryCost zary_bins_estimate_tally (const ZaryShape *shape);
/* The same for bins that were made for any totals, and turn out to have @shape. */
ZaryCost zary_bins_estimate_scattered (const ZaryShape *shape);

/* The ways of @total, to be added to. Valid until the next call. */
mpz_ptr zary_bins_at (ZaryBins *self, gint64 total);
/* In no order, and some with no ways. Borrowed until the next change. */
const ZaryTallyRow *zary_bins_get_rows (const ZaryBins *self, gsize *length);

void zary_bins_scale (ZaryBins *self, mpz_srcptr factor);
/* Adds @factor times each of @rows, at its total plus @shift. */
gboolean zary_bins_add_rows (ZaryBins *self, const ZaryTallyRow *rows, gsize length, gint64 shift,
                             mpz_srcptr factor, ZaryMeter *meter);
/* Adds the product of two polynomials, pair by pair. */
gboolean zary_bins_add_product (ZaryBins *self, const ZaryTally *a, const ZaryTally *b,
                                ZaryMeter *meter);

/* The totals that have ways, in rising order; NULL if the work is cancelled. After this, @self can
 * only be freed. */
ZaryTally *zary_bins_to_tally (ZaryBins *self, ZaryMeter *meter);
