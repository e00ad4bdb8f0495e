/* Dice: their number, what each is, and their modifiers. */
#pragma once

#include "core/dice/notation/parse/parser.h"

/* From the die letter on. Takes @count, which began at the character @start. */
ZaryDiceNode *zary_parse_pool (ZaryParser *parser, int start, ZaryDiceNode *count);
/* From the opening brace on. */
ZaryDiceNode *zary_parse_mixed_pool (ZaryParser *parser);
/* Takes @node, and returns it if it is a pool or the name of one, or else a pool of it alone. */
ZaryDiceNode *zary_parser_need_pool (ZaryParser *parser, ZaryDiceNode *node);
