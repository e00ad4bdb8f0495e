/* The words for nardy that the window, the command line and the exports share, in the user's
 * language and as plain text. The caller frees every result that is not const. */
#pragma once

#include <gmp.h>

#include "core/nardy/board/board.h"
#include "core/nardy/odds/grid.h"
#include "core/nardy/odds/shots.h"
#include "core/nardy/race/race.h"

/* Names. */

const char *zary_nardy_describe_variant (ZaryVariant variant);   /* Short nardy */
const char *zary_nardy_describe_player (ZaryPlayer player);      /* White */
const char *zary_nardy_describe_block_rule (ZaryBlockRule rule); /* a sentence that states it */
const char *zary_nardy_describe_head_rule (ZaryHeadRule rule);   /* the same */
char *zary_nardy_describe_roll (ZaryRoll roll);                  /* 4-3 */
char *zary_nardy_describe_points (ZaryPlaces points);            /* 11, 10 and 9 */

/* The position. */

/* "Your pips: 13. The opponent's: 91." */
char *zary_nardy_describe_pips (const ZaryPosition *position);
/* "2×24 + 13 + 3×8 = 85", in the numbering of @side. */
char *zary_nardy_describe_pip_sum (const ZaryPosition *position, ZarySide side);
/* "You lead by 78 pips." */
char *zary_nardy_describe_pip_lead (const ZaryPosition *position);
/* That the set-up holds a forbidden block; else NULL. */
char *zary_nardy_describe_block_warning (const ZaryPosition *position);
/* That the block rule cannot apply, in long nardy; else NULL. */
char *zary_nardy_describe_block_note (const ZaryPosition *position);

/* The grid. */

/* "4 of 36" */
char *zary_nardy_describe_count (int cells);
/* "2-1, 5-5" */
char *zary_nardy_describe_rolls (ZaryRolls rolls);
/* Short paragraphs on how @rolls add up to their cells; empty for none. */
char *zary_nardy_describe_counting (ZaryRolls rolls);
/* "The dice alone allow 6.", or NULL where no rule takes a roll away. */
char *zary_nardy_describe_open (const ZaryGrid *grid);
/* "Mean progress in pips a roll: 6.06, against the nominal 49/6 (8.17)." */
char *zary_nardy_describe_progress (mpq_srcptr progress);
/* "At least once in 3 rolls: 42.13 %", "Every time in 3 rolls: 0.463 %", and their assumption. */
char *zary_nardy_describe_at_least_once (int tries, mpq_srcptr chance);
char *zary_nardy_describe_every_time (int tries, mpq_srcptr chance);
const char *zary_nardy_describe_tries_note (void);

/* Plays. */

/* "2 legal plays", or "No legal move". */
char *zary_nardy_describe_play_count (int n_plays);
/* Notation that shows the point of @goal, which may be NULL, where the route passes through it. */
char *zary_nardy_describe_route (const ZaryRoute *route, const ZaryGoal *goal);
/* One die's move: "13/8* with the 5". */
char *zary_nardy_describe_step (const ZaryStep *step);
/* "Gains 7 pips", or "Gains 5 pips of the 7 rolled". */
char *zary_nardy_describe_gain (const ZaryRoute *route, ZaryRoll roll);

/* Shots and the race. */

/* "11 shots" */
char *zary_nardy_describe_shots (int shots);
/* "Risk of being hit, leaving the fewest shots with every roll: 12.5 %" */
char *zary_nardy_describe_risk (const ZaryRisk *risk);
/* That the fewest shots need not be the best play. */
const char *zary_nardy_describe_shots_note (void);
/* "67.01 %", or "about 67.01 %" unless it is proved. */
char *zary_nardy_describe_win (const ZaryRace *race);
/* A sentence on how that was found. */
const char *zary_nardy_describe_race_method (const ZaryRace *race);
/* "4.080 rolls on average, wasting 7.32 pips" */
char *zary_nardy_describe_bearoff (const ZaryBearoff *bearoff);
