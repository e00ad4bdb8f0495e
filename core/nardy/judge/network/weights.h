/* All that the judge has learnt of one variant, and the file that holds it. */
#pragma once

#include "core/nardy/judge/network/network.h"

#define ZARY_WEIGHT_LIMIT 15.99F /* the largest that the file can hold, of either sign */

typedef struct {
  ZaryNetwork phases[ZARY_N_PHASES];
} ZaryWeights;

/* Those that are compiled in, unpacked on first use and kept. Safe on any thread. */
const ZaryWeights *zary_weights_get (ZaryVariant variant);

GBytes *zary_weights_pack (const ZaryWeights *self);
/* NULL unless @bytes were packed from networks of this shape. */
ZaryWeights *zary_weights_unpack (GBytes *bytes);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (ZaryWeights, g_aligned_free)
