/* The players of a record. "Ann", "ann." and "Ａｎｎ" are one person, under the first spelling. */
#pragma once

#include "core/fair/read/span.h"
#include "core/fair/record/record.h"

#define ZARY_ROSTER_MAX_SPELLINGS (4 * ZARY_FAIR_MAX_PLAYERS)

typedef struct {
  ZarySpan text;
  guint player;
} ZarySpelling;

/* Starts out zeroed. */
typedef struct {
  char *keys[ZARY_FAIR_MAX_PLAYERS];
  /* Those met so far, so that a million lines need not have their names normalized. */
  guint spelling_count;
  ZarySpelling spellings[ZARY_ROSTER_MAX_SPELLINGS];
} ZaryRoster;

void zary_roster_clear (ZaryRoster *self);

/* The player called @name, who is added to @record if new. NULL once there are too many. */
ZaryFairPlayer *zary_roster_find (ZaryRoster *self, ZaryFairRecord *record, ZarySpan name);
