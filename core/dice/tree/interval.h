/* Arithmetic on the ends of what a number can be. They may be infinite. */
#pragma once

#include <math.h>

#include "core/dice/tree/relation.h"

typedef struct {
  double low, high;
} ZaryInterval;

#define ZARY_INTERVAL_EMPTY ((ZaryInterval){ INFINITY, -INFINITY })

static inline ZaryInterval zary_interval_of (double point)
{
  return (ZaryInterval){ point, point };
}

static inline gboolean zary_interval_is_empty (ZaryInterval self)
{
  return self.low > self.high;
}

/* The least that holds both. */
ZaryInterval zary_interval_join (ZaryInterval a, ZaryInterval b);

/* The rest take no empty interval. */

ZaryInterval zary_interval_add (ZaryInterval a, ZaryInterval b);
ZaryInterval zary_interval_multiply (ZaryInterval a, ZaryInterval b);
/* By whatever of @b lies at least @least from 0. */
ZaryInterval zary_interval_divide (ZaryInterval a, ZaryInterval b, double least);
/* 1 if every whole number in @self passes, 0 if none does, and otherwise both. */
ZaryInterval zary_interval_test (ZaryInterval self, ZaryDiceTest test);
