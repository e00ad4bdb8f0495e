/* What can be asked of the kept dice of a pool. */
#pragma once

#include "core/dice/tree/relation.h"

typedef enum {
  ZARY_FUNCTION_COUNT,
  ZARY_FUNCTION_HIGHEST,
  ZARY_FUNCTION_LOWEST,
  ZARY_FUNCTION_NTH,
  ZARY_FUNCTION_MATCH,
  ZARY_FUNCTION_SETS,
  ZARY_FUNCTION_STRAIGHT,
} ZaryPoolFunction;

/* @dice is an array of gint64 from the highest down. Only "count" uses the relation of @argument.
 */
gint64 zary_pool_function_apply (ZaryPoolFunction function, ZaryDiceTest argument,
                                 const GArray *dice);
