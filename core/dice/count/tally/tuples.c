/* Open addressing: GHashTable would need an allocation and two indirect calls for each tuple, and
 * this is the inner loop of the walk. */
#include "core/dice/count/tally/tuples.h"

#define FIRST_CAPACITY 8

struct ZaryTuples {
  gsize width, length, capacity;
  gint64 *numbers;
  guint32 *slots; /* twice the capacity; an index plus one, or 0 */
};

ZaryTuples *zary_tuples_new (gsize width)
{
  ZaryTuples *self = g_new (ZaryTuples, 1);
  *self = (ZaryTuples){ width, 0, FIRST_CAPACITY, g_new (gint64, FIRST_CAPACITY * width),
                        g_new0 (guint32, 2 * (gsize) FIRST_CAPACITY) };
  return self;
}

void zary_tuples_free (ZaryTuples *self)
{
  g_free (self->numbers);
  g_free (self->slots);
  g_free (self);
}

double zary_tuples_estimate_bytes (double width)
{
  return 2 * (width * sizeof (gint64) + 2 * sizeof (guint32));
}

static guint32 *find_slot (const ZaryTuples *self, const gint64 *tuple)
{
  guint64 hash = 0;
  for (gsize i = 0; i < self->width; i++)
    hash = (hash + (hash >> 29) + (guint64) tuple[i]) * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);
  for (gsize at = hash >> 32;; at++) {
    guint32 *slot = &self->slots[at & (2 * self->capacity - 1)];
    if (*slot == 0 ||
        memcmp (zary_tuples_get (self, *slot - 1), tuple, self->width * sizeof *tuple) == 0)
      return slot;
  }
}

static void grow (ZaryTuples *self)
{
  self->capacity *= 2;
  self->numbers = g_renew (gint64, self->numbers, self->capacity * self->width);
  g_free (self->slots);
  self->slots = g_new0 (guint32, 2 * self->capacity);
  for (gsize i = 0; i < self->length; i++)
    *find_slot (self, zary_tuples_get (self, i)) = (guint32) i + 1;
}

gsize zary_tuples_add (ZaryTuples *self, const gint64 *tuple)
{
  if (self->length == self->capacity)
    grow (self);
  guint32 *slot = find_slot (self, tuple);
  if (*slot == 0) {
    memcpy (&self->numbers[self->length * self->width], tuple, self->width * sizeof *tuple);
    *slot = (guint32) ++self->length;
  }
  return *slot - 1;
}

const gint64 *zary_tuples_get (const ZaryTuples *self, gsize index)
{
  return &self->numbers[index * self->width];
}
