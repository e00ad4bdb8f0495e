/* What the reviewed turns of a match add up to, for each player. */
#pragma once

#include "core/nardy/review/review.h"

typedef struct {
  int decisions; /* plays made where there was a choice */
  int mistakes;
  double loss, luck; /* in points */
  double luck_variance;
  /* The cells are those of 36 that could have done it, added over the turns. */
  int hits, hitting_rolls, hitting_cells;
  int entries, entering_cells;
} ZaryStanding;

typedef struct {
  ZaryStanding players[ZARY_N_PLAYERS];
} ZarySummary;

ZarySummary zary_summary_of (const ZaryReview *review);
double zary_standing_get_mean_loss (const ZaryStanding *self);

/* The points that the dice gave White, less those that they gave Black. */
double zary_summary_get_net_luck (const ZarySummary *self);
/* The same in standard deviations of fair dice, rolled in the same positions. */
double zary_summary_get_luck_deviations (const ZarySummary *self);
