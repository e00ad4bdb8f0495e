/* Positions for the nardy tests and benchmarks. */
#pragma once

#include "core/nardy/odds/grid.h"
#include "tests/support/support.h"

#define DEFAULT_RULES ((ZaryRules){ ZARY_BLOCK_RULE_END, ZARY_HEAD_RULE_DOUBLES })

/* These assert that the text can be read. */
ZaryPosition board_from_text (const char *text);
ZaryPosition board_from_row (const ZaryFields *row);
ZaryGoal goal_from_text (const char *text);
ZaryGrid grid_from_text (const char *position, const char *goal);

void assert_board_is (const ZaryPosition *position, const char *text);

/* From the test's seed. Crowds the checkers into small parts of the board, so that bearing off,
 * the bar, a full head and blocks all come up often. */
ZaryPosition board_at_random (ZaryVariant variant);
