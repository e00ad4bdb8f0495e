/* The stages of the parser. Each fails through the scanner's error. */
#pragma once

#include "core/dice/notation/scanner.h"
#include "core/dice/tree/node.h"

/* A whole roll, up to its trailing comparison or whatever else cannot continue it. */
ZaryDiceNode *zary_parse_roll (ZaryScanner *scanner);
/* What follows the die letter. */
gboolean zary_parse_faces (ZaryScanner *scanner, ZaryPool *pool);
/* What follows the faces of the pool that begins at the character @start. */
gboolean zary_parse_modifiers (ZaryScanner *scanner, int start, ZaryPool *pool);

/* These guess what was meant by the next characters, and return FALSE. */

/* Where a number, a die or a bracket had to come. */
gboolean zary_refuse_operand (ZaryScanner *scanner);
/* Where an operator or the end had to come. */
gboolean zary_refuse_leftover (ZaryScanner *scanner);
/* After a pool; returns TRUE unless what follows is another dialect's modifier. */
gboolean zary_check_foreign_modifier (ZaryScanner *scanner);
