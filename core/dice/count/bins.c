#include "core/dice/count/bins.h"

#include <math.h>

/* What a count costs beyond its digits in an allocation of its own, and then in a hash table. */
#define ALLOCATION_BYTES 32
#define ALLOCATION_TIME 120
#define HASHED_BYTES 110
#define HASHED_TIME 100
#define ROWS_PER_REPORT 64

struct ZaryBins {
  GArray *rows;       /* of ZaryRow, each with ways of its own */
  GHashTable *places; /* of Place; NULL when there is a row for each slot */
  gint64 min, stride;
  gsize first_used, end_used;
};

typedef struct {
  gint64 total;
  guint row;
} Place;

/* g_int64_hash of GLib 2.74 looks only at the low half. */
static guint place_hash (gconstpointer place)
{
  guint64 total = (guint64) ((const Place *) place)->total;
  return (guint) ((total * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15)) >> 32);
}

static gboolean is_dense (const ZaryShape *shape)
{
  return shape != NULL && zary_shape_get_slots (shape) <= 4 * shape->length;
}

ZaryCost zary_bins_estimate (const ZaryShape *shape)
{
  double bytes = zary_shape_get_bytes (shape) + shape->length * ALLOCATION_BYTES;
  if (is_dense (shape))
    return (ZaryCost){ 0,
                       bytes + (zary_shape_get_slots (shape) - shape->length) * sizeof (ZaryRow) };
  return (ZaryCost){ HASHED_TIME, bytes + shape->length * HASHED_BYTES };
}

ZaryCost zary_bins_estimate_tally (const ZaryShape *shape)
{
  double sorting = is_dense (shape) ? 0 : 20 * log2 (shape->length + 1);
  double row = ALLOCATION_TIME + sorting + 4 * zary_time_to_add (zary_shape_get_limbs (shape));
  return (ZaryCost){ shape->length * row,
                     zary_bins_estimate (shape).bytes + zary_shape_get_bytes (shape) };
}

static ZaryRow *get_row (const ZaryBins *self, gsize index)
{
  return &g_array_index (self->rows, ZaryRow, index);
}

ZaryBins *zary_bins_new (const ZaryShape *shape)
{
  ZaryBins *self = g_new0 (ZaryBins, 1);
  self->rows = g_array_new (FALSE, FALSE, sizeof (ZaryRow));
  if (!is_dense (shape)) {
    self->places = g_hash_table_new_full (place_hash, g_int64_equal, g_free, NULL);
    return self;
  }

  self->min = shape->min;
  self->stride = MAX (shape->stride, 1);
  g_array_set_size (self->rows, (guint) zary_shape_get_slots (shape));
  for (guint i = 0; i < self->rows->len; i++) {
    get_row (self, i)->total = self->min + i * self->stride;
    mpz_init (get_row (self, i)->ways);
  }
  self->first_used = self->rows->len;
  return self;
}

void zary_bins_free (ZaryBins *self)
{
  for (guint i = 0; i < self->rows->len; i++)
    mpz_clear (get_row (self, i)->ways);
  g_array_unref (self->rows);
  g_clear_pointer (&self->places, g_hash_table_unref);
  g_free (self);
}

static gsize find_hashed (ZaryBins *self, gint64 total)
{
  Place wanted = { total, self->rows->len };
  const Place *place = g_hash_table_lookup (self->places, &wanted);
  if (place != NULL)
    return place->row;

  ZaryRow row = { .total = total };
  mpz_init (row.ways);
  g_array_append_val (self->rows, row);
  g_hash_table_add (self->places, g_memdup2 (&wanted, sizeof wanted));
  return wanted.row;
}

mpz_ptr zary_bins_at (ZaryBins *self, gint64 total)
{
  gsize index;
  if (self->places != NULL)
    index = find_hashed (self, total);
  else
    index = (gsize) (self->stride == 1 ? total - self->min : (total - self->min) / self->stride);
  g_assert (index < self->rows->len);
  self->first_used = MIN (self->first_used, index);
  self->end_used = MAX (self->end_used, index + 1);
  return get_row (self, index)->ways;
}

const ZaryRow *zary_bins_get_rows (const ZaryBins *self, gsize *length)
{
  *length = self->end_used == 0 ? 0 : self->end_used - self->first_used;
  return *length == 0 ? NULL : get_row (self, self->first_used);
}

gboolean zary_bins_add_rows (ZaryBins *self, const ZaryRow *rows, gsize length, gint64 shift,
                             mpz_srcptr factor, ZaryMeter *meter)
{
  if (length == 0)
    return TRUE;
  double limbs = (double) mpz_size (rows[length / 2].ways);
  double row_time = zary_time_to_multiply (limbs, (double) mpz_size (factor)) +
                    (self->places != NULL ? HASHED_TIME : 0);

  for (gsize start = 0; start < length; start += ROWS_PER_REPORT) {
    gsize end = MIN (start + ROWS_PER_REPORT, length);
    for (gsize i = start; i < end; i++)
      if (mpz_sgn (rows[i].ways) != 0)
        mpz_addmul (zary_bins_at (self, rows[i].total + shift), rows[i].ways, factor);
    if (!zary_meter_spend (meter, row_time * (double) (end - start)))
      return FALSE;
  }
  return TRUE;
}

gboolean zary_bins_add_product (ZaryBins *self, const ZaryTally *a, const ZaryTally *b,
                                ZaryMeter *meter)
{
  if (a->length > b->length)
    return zary_bins_add_product (self, b, a, meter);
  for (gsize i = 0; i < a->length; i++)
    if (!zary_bins_add_rows (self, b->rows, b->length, a->rows[i].total, a->rows[i].ways, meter))
      return FALSE;
  return TRUE;
}

static int compare_rows (gconstpointer a, gconstpointer b)
{
  gint64 first = ((const ZaryRow *) a)->total;
  gint64 second = ((const ZaryRow *) b)->total;
  return (first > second) - (first < second);
}

ZaryTally *zary_bins_to_tally (ZaryBins *self)
{
  if (self->places != NULL) {
    g_hash_table_remove_all (self->places);
    g_array_sort (self->rows, compare_rows);
  }

  gsize filled = 0;
  for (guint i = 0; i < self->rows->len; i++)
    filled += mpz_sgn (get_row (self, i)->ways) != 0;
  ZaryTally *tally = zary_tally_new (filled);
  for (guint i = 0; i < self->rows->len; i++) {
    const ZaryRow *row = get_row (self, i);
    if (mpz_sgn (row->ways) != 0)
      zary_tally_append (tally, row->total, row->ways);
  }
  return tally;
}
