/* The arithmetic of a network. Most inputs of every layer are zero, so a layer is a table with a
 * row for each input, and its work is to add up a few of those rows. */
#pragma once

#include <glib.h>

#include "core/base/vector.h"

enum {
  ZARY_N_LANES = 8,
  ZARY_BLOCK_WIDTH = 64, /* sums that stay in registers together */
  ZARY_MAX_TERMS = 400,
};

typedef float ZaryLanes __attribute__ ((vector_size (32), aligned (4), may_alias));
typedef gint32 ZaryLaneBits __attribute__ ((vector_size (32)));

/* An input that is not zero. */
typedef struct {
  int row;
  float factor;
} ZaryTerm;

typedef struct {
  int count;
  ZaryTerm list[ZARY_MAX_TERMS];
} ZaryTerms;

ZARY_INLINE void zary_terms_add (ZaryTerms *self, int row, float factor)
{
  self->list[self->count++] = (ZaryTerm){ row, factor };
}

ZARY_INLINE float zary_lanes_add_up (const ZaryLanes *lanes)
{
  ZaryLanes sums = *lanes + __builtin_shufflevector (*lanes, *lanes, 4, 5, 6, 7, 0, 1, 2, 3);
  sums += __builtin_shufflevector (sums, sums, 2, 3, 0, 1, 6, 7, 4, 5);
  return sums[0] + sums[1];
}

/* Sets @sums to @start, which may be NULL or @sums itself, plus the rows that @terms name. @width
 * is a constant, and a whole number of blocks or of lanes within one block. */
ZARY_INLINE void zary_layer_sum (float *sums, const float *start, const float *rows, gssize width,
                                 const ZaryTerms *terms)
{
  static const float zeros[ZARY_BLOCK_WIDTH];
  const gssize n_vectors = MIN (width, ZARY_BLOCK_WIDTH) / ZARY_N_LANES;

  for (gssize first = 0; first < width; first += ZARY_BLOCK_WIDTH) {
    const ZaryLanes *initial = (const ZaryLanes *) (start != NULL ? start + first : zeros);
    ZaryLanes block[ZARY_BLOCK_WIDTH / ZARY_N_LANES];

#pragma GCC unroll 8
    for (gssize i = 0; i < n_vectors; i++)
      block[i] = initial[i];
    for (const ZaryTerm *term = terms->list; term < terms->list + terms->count; term++) {
      const ZaryLanes *row = (const ZaryLanes *) (rows + term->row * width + first);
      for (gssize i = 0; i < n_vectors; i++)
        block[i] += term->factor * row[i];
    }
    for (gssize i = 0; i < n_vectors; i++)
      ((ZaryLanes *) (sums + first))[i] = block[i];
  }
}

/* A bit for each of 32 @sums that is above zero. */
ZARY_INLINE guint64 zary_layer_find_active (const float *sums)
{
  const ZaryLaneBits bits = { 1, 2, 4, 8, 16, 32, 64, 128 };
  ZaryLaneBits found = { 0 };

  for (int i = 0; i < 32 / ZARY_N_LANES; i++)
    found |= (((const ZaryLanes *) sums)[i] > 0) & bits << (i * ZARY_N_LANES);
  found |= __builtin_shufflevector (found, found, 4, 5, 6, 7, 0, 1, 2, 3);
  found |= __builtin_shufflevector (found, found, 2, 3, 0, 1, 6, 7, 4, 5);
  return (guint32) (found[0] | found[1]);
}

/* The inputs of the next layer: the @sums above zero, and a constant 1 for the row after them. */
ZARY_INLINE void zary_layer_rectify (const float *sums, int width, ZaryTerms *terms)
{
  ZaryTerm *next = terms->list;

  for (int first = 0; first < width; first += ZARY_BLOCK_WIDTH) {
    guint64 active = zary_layer_find_active (sums + first);
    if (width >= ZARY_BLOCK_WIDTH)
      active |= zary_layer_find_active (sums + first + 32) << 32;
    for (; active != 0; active &= active - 1) {
      int unit = first + __builtin_ctzll (active);
      *next++ = (ZaryTerm){ unit, sums[unit] };
    }
  }
  *next++ = (ZaryTerm){ width, 1 };
  terms->count = (int) (next - terms->list);
}
