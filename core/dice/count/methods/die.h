/* One die of a pool, from its faces to what it adds to the total. */
#pragma once

#include "core/dice/count/tally/meter.h"
#include "core/dice/count/tally/shape.h"
#include "core/dice/tree/pool.h"

/* Of a die that lists them. */
ZaryTally *zary_die_list_faces (const ZaryPool *pool);
/* One throw of a die with @faces, with its rerolls and floor. Empty if every face is rerolled. */
ZaryTally *zary_die_throw (const ZaryPool *pool, const ZaryTally *faces);
/* The share of @die that passes @test. */
double zary_die_get_share (const ZaryTally *die, ZaryDiceTest test);
/* @die with each result replaced by its successes less its failures. */
ZaryTally *zary_die_score (const ZaryPool *pool, const ZaryTally *die);
/* The same for a die that is known only by its shape. */
ZaryShape zary_die_score_shape (const ZaryPool *pool, const ZaryShape *die);
