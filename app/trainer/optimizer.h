/* Improves one table of weights by Adam. */
#pragma once

#include "core/nardy/judge/network/layer.h"

typedef struct ZaryOptimizer ZaryOptimizer;

/* @weights has @n_rows of @width, and outlives the optimizer. */
ZaryOptimizer *zary_optimizer_new (float *weights, int n_rows, int width);
void zary_optimizer_free (ZaryOptimizer *self);

/* Adds one example: the table's @inputs, and the @slopes of the error by its sums. @input_slopes,
 * if not NULL, gets the slopes by the inputs but the constant one, and 0 where they are 0. */
void zary_optimizer_add (ZaryOptimizer *self, const ZaryTerms *inputs, const float *slopes,
                         float *input_slopes);
/* Moves the weights against the examples added since the last step. */
void zary_optimizer_step (ZaryOptimizer *self, float rate);
