/* The exact counts by which one play is told from another. */
#pragma once

#include "core/nardy/game/attempt.h"

typedef enum {
  ZARY_COUNT_HITS,  /* opposing checkers sent to the bar */
  ZARY_COUNT_SHOTS, /* the opponent's rolls, of 36, that can then hit */
  ZARY_COUNT_BLOTS,
  ZARY_COUNT_POINTS, /* that I hold */
  ZARY_COUNT_HOME_POINTS,
  ZARY_COUNT_LONGEST_BLOCK, /* on the opponent's path, with a checker still to pass it */
  ZARY_COUNT_BLOCKED_ROLLS, /* the opponent's, of 36, that cannot be played in full */
  ZARY_COUNT_ON_HEAD,
  ZARY_COUNT_OUTSIDE, /* my checkers that are not yet home */
  ZARY_COUNT_OFF,
  ZARY_COUNT_WASTED_PIPS, /* of the roll: left unplayed, or spare in bearing off */
  ZARY_N_COUNTS,
} ZaryCount;

typedef struct {
  int of[ZARY_N_COUNTS]; /* 0 for those that the variant does not have */
} ZaryPlayCounts;

/* Takes microseconds. */
ZaryPlayCounts zary_play_counts_of (const ZaryDecision *decision, const ZaryPlay *play);
gboolean zary_count_suits (ZaryCount count, ZaryVariant variant);
/* Blots and points mean nothing once the sides have passed each other. */
gboolean zary_count_matters (ZaryCount count, const ZaryPosition *after);
