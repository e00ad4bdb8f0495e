/* The modifiers of a pool. They are read in any order, so that a wrong order can be answered. */
#pragma once

#include "core/dice/notation/parse/parser.h"

/* What follows the faces of the POOL @node, which began at the character @start. */
gboolean zary_parse_modifiers (ZaryParser *parser, int start, ZaryDiceNode *node);
