/* For the highest or lowest of dice whose faces come in a few runs of equal weight, at a cost that
 * grows with the square of the number kept. */
#pragma once

#include "core/dice/count/keep/method.h"

extern const ZaryKeepMethod zary_keep_runs;
