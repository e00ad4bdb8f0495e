/* A record of rolls once it has been read: its tallies, and what became of the rest of the text. */
#pragma once

#include "core/fair/record/tally.h"

#define ZARY_FAIR_MAX_PLAYERS 16
#define ZARY_FAIR_MAX_SKIPPED_EXAMPLES 3

typedef enum {
  ZARY_FAIR_LAYOUT_LIST,
  ZARY_FAIR_LAYOUT_TABLE,
  ZARY_FAIR_LAYOUT_MATCH,
} ZaryFairLayout;

typedef struct {
  char *name;
  ZaryFairTally tally;
} ZaryFairPlayer;

typedef struct {
  guint line; /* from 1 */
  char *text; /* its beginning */
} ZaryFairSkipped;

typedef struct {
  char *source; /* the name of its file, or NULL */
  ZaryFairLayout layout;
  char *columns; /* the names of those that were read from a table, or NULL */
  ZaryFairTally tally;

  guint player_count;
  ZaryFairPlayer players[ZARY_FAIR_MAX_PLAYERS];
  gboolean too_many_players; /* and so none is kept */

  guint opening_rolls; /* left out of a match */
  guint skipped_lines; /* that held something, but no roll */
  guint example_count;
  ZaryFairSkipped examples[ZARY_FAIR_MAX_SKIPPED_EXAMPLES];
} ZaryFairRecord;

ZaryFairRecord *zary_fair_record_new (void);
void zary_fair_record_free (ZaryFairRecord *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (ZaryFairRecord, zary_fair_record_free)

void zary_fair_record_drop_players (ZaryFairRecord *self);
