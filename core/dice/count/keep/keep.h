/* The choice among the methods. */
#pragma once

#include "core/dice/count/keep/method.h"

/* The quickest that applies. */
const ZaryKeepMethod *zary_keep_choose (const ZaryPool *pool, const ZaryShape *die);
