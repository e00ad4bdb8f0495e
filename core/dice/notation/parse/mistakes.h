/* Messages for what the grammar does not allow. These guess what was meant by the next characters,
 * offer its spelling, and return FALSE. */
#pragma once

#include "core/dice/notation/scanner.h"

/* Where a number, a die or a bracket had to come. @functions, ended by NULL, may have been meant.
 */
gboolean zary_refuse_operand (ZaryScanner *scanner, const char *const *functions);
/* Where an operator, a closing bracket or the end had to come. */
gboolean zary_refuse_leftover (ZaryScanner *scanner, gboolean in_brackets);
/* After a pool; returns TRUE unless what follows is another dialect's modifier. */
gboolean zary_check_foreign_modifier (ZaryScanner *scanner);
