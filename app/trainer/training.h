/* The judge plays itself and learns from its games. */
#pragma once

#include "core/nardy/judge/network/weights.h"

typedef struct ZaryTraining ZaryTraining;

/* Improves @weights in place. They and @rand outlive the training. */
ZaryTraining *zary_training_new (ZaryVariant variant, ZaryWeights *weights, GRand *rand);
void zary_training_free (ZaryTraining *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (ZaryTraining, zary_training_free)

/* Plays one game, learns at @rate, and returns how many positions it had. A rough game is ten
 * times quicker, and teaches less. */
int zary_training_play (ZaryTraining *self, float rate, gboolean is_rough);
/* A line on the errors since the last call. The caller frees it. */
char *zary_training_take_report (ZaryTraining *self);
