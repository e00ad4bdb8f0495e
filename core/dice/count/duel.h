/* How often one roll beats, ties or loses to another. */
#pragma once

#include "core/dice/answer.h"
#include "core/dice/count/tally/meter.h"
#include "core/dice/count/tally/shape.h"

ZaryCost zary_duel_estimate (const ZaryShape *first, const ZaryShape *second);
/* NULL if the work is cancelled. */
ZaryDiceDuel *zary_duel_new (const ZarySums *first, const ZarySums *second, ZaryMeter *meter);
ZaryDiceDuel *zary_duel_copy (const ZaryDiceDuel *self);
void zary_duel_free (ZaryDiceDuel *self);
