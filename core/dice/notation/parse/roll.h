/* The arithmetic around the pools, and tests, by recursive descent. */
#pragma once

#include "core/dice/notation/parse/parser.h"

/* A roll, up to a comparison or whatever else cannot continue it. */
ZaryDiceNode *zary_parse_roll (ZaryParser *parser);
/* The same with any test after it, which makes it 1 or 0. */
ZaryDiceNode *zary_parse_tested (ZaryParser *parser);
/* What follows a @relation: a TEST that lacks its first child. */
ZaryDiceNode *zary_parse_test (ZaryParser *parser, ZaryRelation relation);
