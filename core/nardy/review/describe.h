/* The words for games and their reviews, in the user's language. The caller frees what is not
 * const.
 */
#pragma once

#include "core/nardy/review/summary.h"

/* One line of the table that sums a review up. */
typedef struct {
  const char *label;
  char *values[ZARY_N_PLAYERS];
  gboolean is_luck;
} ZarySummaryRow;

/* "North against South" */
char *zary_game_describe_players (const ZaryMatch *match);
/* "Game 2 (1:0)" */
char *zary_game_describe_game (const ZaryMatch *match, guint game);
/* "Turn 12: North, 6-5" */
char *zary_game_describe_turn (const ZaryMatch *match, guint game, guint turn);
/* "24/13", "No move" or "Not played". */
char *zary_game_describe_play (const ZaryTurn *turn);
/* "Doubles to 2" */
char *zary_game_describe_cube (const ZaryCubeAction *action);
/* "North wins", or "Not finished". */
char *zary_game_describe_winner (const ZaryMatch *match, guint game);
/* "Mars, 2 points"; NULL for a game that is not finished. */
char *zary_game_describe_points (const ZaryMatchGame *game);
/* "Game 1, turn 6. The play is missing." */
char *zary_game_describe_warning (const ZaryWarning *warning);

/* "?? −0.185" for a mistake; else empty. */
char *zary_review_describe_mark (const ZaryTurnReview *review);
/* "A mistake: it loses ≈ 0.085. Best: 13/7 8/7." */
char *zary_review_describe_choice (const ZaryTurn *turn, const ZaryTurnReview *review);
/* The same for where the best play is on show. */
char *zary_review_describe_best (const ZaryTurn *turn, const ZaryTurnReview *review);
/* The choice with the luck of the roll, on a second line. */
char *zary_review_describe_turn (const ZaryTurn *turn, const ZaryTurnReview *review);
/* The player's chance of winning before the roll, and after the play. */
char *zary_review_describe_swing (const ZaryTurnReview *review);
/* The answer to "Was I unlucky?". */
char *zary_review_describe_luck (const ZaryMatch *match, const ZarySummary *summary);
/* An array of ZarySummaryRow. */
GArray *zary_review_describe_summary (ZaryVariant variant, const ZarySummary *summary);
/* That these are estimates, made without the cube or the score. */
const char *zary_review_describe_method (void);
