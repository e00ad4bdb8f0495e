/* Spellings that keep their meaning here, but have another elsewhere. Each of these looks at what
 * has just been read, and adds its note if that applies and is not there yet. */
#pragma once

#include "core/dice/notation/parse/parser.h"

/* After faces that began at the character @start. */
void zary_note_digit_dice (ZaryParser *parser, int start);
/* After the @test of a modifier that began at @start, and whose relation is at @relation. */
void zary_note_strict_test (ZaryParser *parser, int start, int relation, ZaryDiceTest test);
/* After the whole of a pool that began at @start, with any "cs" at @counting. */
void zary_note_pool (ZaryParser *parser, int start, int counting, const ZaryPool *pool);
/* After a CALL that began at @start. */
void zary_note_rolled_amount (ZaryParser *parser, int start, const ZaryDiceNode *call);
