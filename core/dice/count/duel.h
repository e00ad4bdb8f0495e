/* How often one roll beats, ties or loses to another. */
#pragma once

#include "core/dice/count/sums.h"

typedef enum {
  ZARY_DUEL_BEATS,
  ZARY_DUEL_TIES,
  ZARY_DUEL_LOSES,
} ZaryDuelEnd;

#define ZARY_DUEL_END_COUNT 3

/* "beats", "ties" or "loses", as in JSON. */
const char *zary_duel_end_get_id (ZaryDuelEnd end);

/* The first of two rolls against the second. Immutable and reference-counted. */
typedef struct {
  mpq_t chances[ZARY_DUEL_END_COUNT]; /* reduced */
  double error;                       /* of each, as for zary_sums_get_error */
} ZaryDiceDuel;

ZaryCost zary_duel_estimate (const ZaryShape *first, const ZaryShape *second);
/* NULL if the work is cancelled. */
ZaryDiceDuel *zary_duel_new (const ZarySums *first, const ZarySums *second, ZaryMeter *meter);
ZaryDiceDuel *zary_duel_ref (ZaryDiceDuel *self);
void zary_duel_unref (ZaryDiceDuel *self);
