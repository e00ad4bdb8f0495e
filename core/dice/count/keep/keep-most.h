/* For a pool that keeps at least half, at a cost that grows with the number dropped. */
#pragma once

#include "core/dice/count/keep/method.h"

extern const ZaryKeepMethod zary_keep_most;
