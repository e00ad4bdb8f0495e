/* Figures that endless dice may have made inexact, with no more digits than they deserve. The
 * caller frees each result. */
#pragma once

#include "core/dice/count/sums.h"

/* "23.15 %"; if it may be off by an @error above 0, "about 23.15 %" or "less than 0.00002 %". */
char *zary_dice_describe_estimate (mpq_srcptr chance, double error);
/* The same for a cell of a table: "23.148 %", "≈ 23.15 %", "< 0.00002 %". */
char *zary_dice_describe_share (const ZarySums *sums, ZaryDiceTest test);
/* "12.24", "50,500.5" */
char *zary_dice_describe_mean (const ZaryDiceStats *stats);
/* The same for a column, whose decimals line up: "12.245", "3.500". */
char *zary_dice_describe_mean_cell (const ZaryDiceStats *stats);
/* "3 to 18", "1 and up" */
char *zary_dice_describe_span (const ZaryDiceStats *stats);
