/* For any pool, at a cost that grows with the cube of the number kept. */
#pragma once

#include "core/dice/count/keep/method.h"

extern const ZaryKeepMethod zary_keep_any;
