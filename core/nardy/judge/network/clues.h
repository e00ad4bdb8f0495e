/* Counts that a network would be slow to learn from the checkers alone, such as shots and walls.
 * They are quick and rough, pass over the finer rules, and are never shown. */
#pragma once

#include "core/nardy/judge/network/sketch.h"

enum {
  ZARY_N_CLUES = 52,
};

/* Those that are not zero, each scaled to about 1, and the constant input. */
void zary_clues_list (const ZarySketch *sketch, ZaryTerms *clues);
