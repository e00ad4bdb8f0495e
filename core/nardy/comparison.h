/* Two plays side by side, in words that the page, its slides and its tables share. It says only
 * what was counted or estimated. */
#pragma once

#include "core/nardy/judge/contrast.h"

typedef struct {
  const char *name;
  char *chosen, *best;
} ZaryComparisonRow;

/* An array of ZaryComparisonRow: the exact counts that differ, and then the judge's chances. */
GArray *zary_comparison_list_rows (const ZaryContrast *contrast);

/* The caller frees each sentence. */

/* Names the replies after which the chosen play is furthest behind; NULL if it never is. */
char *zary_comparison_describe_gaps (const ZaryContrast *contrast);
/* How the opponent plays @roll after one of the two, and my chance then. */
char *zary_comparison_describe_reply (const ZaryContrast *contrast, gboolean to_best,
                                      ZaryRoll roll);
/* The same for both, on two lines. */
char *zary_comparison_describe_replies (const ZaryContrast *contrast, ZaryRoll roll);

/* A play's notation, or that there is no move. */
char *zary_ranked_play_describe (const ZaryRankedPlay *play);
/* A chance out of @estimate, where there is no room for words: "≈ 54 %", or "67.01 %" if exact. */
char *zary_estimate_describe_briefly (const ZaryEstimate *estimate, double chance);
