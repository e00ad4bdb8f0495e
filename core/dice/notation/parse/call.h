/* Functions, such as "floor(8d6/2)" and "match(5d6)". */
#pragma once

#include "core/dice/notation/parse/parser.h"

/* Their names, ended by NULL. */
extern const char *const zary_call_words[];

gboolean zary_sees_call (const ZaryScanner *scanner);
/* Only where one is seen. */
ZaryDiceNode *zary_parse_call (ZaryParser *parser);
