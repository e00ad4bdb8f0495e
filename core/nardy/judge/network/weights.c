/* The file is the weights in the order of their struct, as little-endian 16-bit fixed point. */
#include "core/nardy/judge/network/weights.h"

#include <gio/gio.h>
#include <math.h>

enum {
  N_WEIGHTS = sizeof (ZaryWeights) / sizeof (float),
  STEPS_PER_UNIT = 2048,
};

GBytes *zary_weights_pack (const ZaryWeights *self)
{
  const float *weights = (const float *) self;
  gint16 *packed = g_new (gint16, N_WEIGHTS);

  for (int i = 0; i < N_WEIGHTS; i++)
    packed[i] = GINT16_TO_LE (lrintf (weights[i] * STEPS_PER_UNIT));
  return g_bytes_new_take (packed, N_WEIGHTS * sizeof *packed);
}

ZaryWeights *zary_weights_unpack (GBytes *bytes)
{
  gsize size = 0;
  const gint16 *packed = g_bytes_get_data (bytes, &size);

  if (size != N_WEIGHTS * sizeof *packed)
    return NULL;

  ZaryWeights *self = g_aligned_alloc (1, sizeof (ZaryWeights), G_ALIGNOF (ZaryWeights));
  float *weights = (float *) self;
  for (int i = 0; i < N_WEIGHTS; i++)
    weights[i] = (float) GINT16_FROM_LE (packed[i]) / STEPS_PER_UNIT;
  return self;
}

static gpointer load (gpointer path)
{
  g_autoptr (GBytes) bytes = g_resources_lookup_data (path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  ZaryWeights *self = zary_weights_unpack (bytes);

  g_assert (self != NULL);
  return self;
}

const ZaryWeights *zary_weights_get (ZaryVariant variant)
{
  static GOnce loaded[] = { G_ONCE_INIT, G_ONCE_INIT };
  static char paths[][40] = {
    [ZARY_VARIANT_SHORT] = "/org/zary/Zary/judge/short.weights",
    [ZARY_VARIANT_LONG] = "/org/zary/Zary/judge/long.weights",
  };

  return g_once (&loaded[variant], load, paths[variant]);
}
