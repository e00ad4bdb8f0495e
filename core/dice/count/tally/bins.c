#include "core/dice/count/tally/bins.h"

#include <math.h>

/* What a count costs beyond its digits in an allocation of its own, and then in a hash table. */
#define ALLOCATION_BYTES 32
#define ALLOCATION_TIME 120
#define HASHED_BYTES 110
#define HASHED_TIME 100
#define COMPARISON_TIME 20
#define ROWS_PER_REPORT 64
#define ROWS_PER_SORT 4096

struct ZaryBins {
  GArray *rows;       /* of ZaryTallyRow, each with ways of its own */
  GHashTable *places; /* from total to row; NULL when there is a row for each slot */
  gint64 min, stride;
  gsize first_used, end_used;
};

/* A total is its own key, so the table has nothing to free row by row. */
G_STATIC_ASSERT (sizeof (gpointer) == sizeof (gint64));

/* g_direct_hash looks only at the low half. */
static guint hash_total (gconstpointer total)
{
  return (guint) ((GPOINTER_TO_SIZE (total) * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15)) >> 32);
}

static gboolean is_dense (const ZaryShape *shape)
{
  return shape != NULL && zary_shape_get_slots (shape) <= 4 * shape->length;
}

ZaryCost zary_bins_estimate (const ZaryShape *shape)
{
  double bytes = zary_shape_get_bytes (shape) + shape->length * ALLOCATION_BYTES;
  if (is_dense (shape))
    return (ZaryCost){ 0, bytes + (zary_shape_get_slots (shape) - shape->length) *
                                      sizeof (ZaryTallyRow) };
  return (ZaryCost){ HASHED_TIME, bytes + shape->length * HASHED_BYTES };
}

static double time_to_sort (double rows)
{
  return rows * COMPARISON_TIME * log2 (rows + 1);
}

static double time_per_row (double limbs)
{
  return ALLOCATION_TIME + 4 * zary_time_to_add (limbs);
}

ZaryCost zary_bins_estimate_tally (const ZaryShape *shape)
{
  double sorting = is_dense (shape) ? 0 : time_to_sort (shape->length);
  return (ZaryCost){ sorting + shape->length * time_per_row (zary_shape_get_limbs (shape)),
                     zary_bins_estimate (shape).bytes + zary_shape_get_bytes (shape) };
}

ZaryCost zary_bins_estimate_scattered (const ZaryShape *shape)
{
  ZaryShape scattered = *shape;
  scattered.max = scattered.min + (gint64) fmin (8 * shape->length, 1e18);
  scattered.stride = 1;
  return zary_bins_estimate_tally (&scattered);
}

static ZaryTallyRow *get_row (const ZaryBins *self, gsize index)
{
  return &g_array_index (self->rows, ZaryTallyRow, index);
}

ZaryBins *zary_bins_new (const ZaryShape *shape)
{
  ZaryBins *self = g_new0 (ZaryBins, 1);
  self->rows = g_array_new (FALSE, FALSE, sizeof (ZaryTallyRow));
  if (!is_dense (shape)) {
    self->places = g_hash_table_new (hash_total, NULL);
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
  gpointer key = GSIZE_TO_POINTER (total);
  gpointer place;
  if (g_hash_table_lookup_extended (self->places, key, NULL, &place))
    return GPOINTER_TO_UINT (place);

  ZaryTallyRow row = { .total = total };
  mpz_init (row.ways);
  g_hash_table_insert (self->places, key, GUINT_TO_POINTER (self->rows->len));
  g_array_append_val (self->rows, row);
  return self->rows->len - 1;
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

const ZaryTallyRow *zary_bins_get_rows (const ZaryBins *self, gsize *length)
{
  *length = self->end_used == 0 ? 0 : self->end_used - self->first_used;
  return *length == 0 ? NULL : get_row (self, self->first_used);
}

void zary_bins_scale (ZaryBins *self, mpz_srcptr factor)
{
  for (guint i = 0; i < self->rows->len; i++)
    mpz_mul (get_row (self, i)->ways, get_row (self, i)->ways, factor);
}

gboolean zary_bins_add_rows (ZaryBins *self, const ZaryTallyRow *rows, gsize length, gint64 shift,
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
  gint64 first = ((const ZaryTallyRow *) a)->total;
  gint64 second = ((const ZaryTallyRow *) b)->total;
  return (first > second) - (first < second);
}

/* Moves the rows in the lower half of their range to the front, and returns how many they are. */
static gsize split_rows (ZaryTallyRow *rows, gsize length)
{
  gint64 min = G_MAXINT64;
  gint64 max = G_MININT64;
  for (gsize i = 0; i < length; i++) {
    min = MIN (min, rows[i].total);
    max = MAX (max, rows[i].total);
  }

  gsize lower = 0;
  for (gsize i = 0; i < length; i++) {
    ZaryTallyRow row = rows[i];
    if (row.total - min <= max - row.total) {
      rows[i] = rows[lower];
      rows[lower++] = row;
    }
  }
  return lower;
}

/* qsort cannot be cancelled, so it is given short stretches. The totals are distinct, and each
 * split halves their range, which bounds the depth. */
static gboolean sort_rows (ZaryTallyRow *rows, gsize length, ZaryMeter *meter)
{
  if (length <= ROWS_PER_SORT) {
    qsort (rows, length, sizeof *rows, compare_rows);
    return zary_meter_spend (meter, time_to_sort ((double) length));
  }
  gsize lower = split_rows (rows, length);
  return zary_meter_spend (meter, (double) length * COMPARISON_TIME) &&
         sort_rows (rows, lower, meter) && sort_rows (rows + lower, length - lower, meter);
}

ZaryTally *zary_bins_to_tally (ZaryBins *self, ZaryMeter *meter)
{
  gboolean unsorted = self->places != NULL && self->rows->len > 1;
  g_clear_pointer (&self->places, g_hash_table_unref);
  if (unsorted && !sort_rows (get_row (self, 0), self->rows->len, meter))
    return NULL;

  gsize filled = 0;
  for (guint i = 0; i < self->rows->len; i++)
    filled += mpz_sgn (get_row (self, i)->ways) != 0;
  g_autoptr (ZaryTally) tally = zary_tally_new (filled);
  for (guint i = 0; i < self->rows->len; i++) {
    const ZaryTallyRow *row = get_row (self, i);
    if (mpz_sgn (row->ways) == 0)
      continue;
    zary_tally_append (tally, row->total, row->ways);
    if (!zary_meter_spend (meter, time_per_row ((double) mpz_size (row->ways))))
      return NULL;
  }
  return g_steal_pointer (&tally);
}
