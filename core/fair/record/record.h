/* A record once it has been read: what was thrown, its tallies, and what became of the rest of the
 * text. */
#pragma once

#include "core/fair/record/tally.h"

#define ZARY_FAIR_MAX_PLAYERS 100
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
  ZaryFairDice dice;
  ZaryFairLayout layout;
  gboolean is_tallied; /* it gave counts, so the order of the throws is unknown */
  ZaryFairTally tally;

  guint player_count;
  ZaryFairPlayer *players[ZARY_FAIR_MAX_PLAYERS];
  gboolean too_many_players; /* and so none is kept */

  char *columns;        /* the names of those that were read from a table, or NULL */
  char *unread_columns; /* and of the others that hold numbers */
  gboolean has_asides;  /* beside the throws stood dates, times, remarks or lines' numbers */
  guint opening_rolls;  /* left out of a match */
  guint skipped_lines;  /* that held something, but no throw */
  guint example_count;
  ZaryFairSkipped examples[ZARY_FAIR_MAX_SKIPPED_EXAMPLES];
} ZaryFairRecord;

/* Set its dice before adding any throw. */
ZaryFairRecord *zary_fair_record_new (void);
void zary_fair_record_free (ZaryFairRecord *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (ZaryFairRecord, zary_fair_record_free)

/* A class has more names than a club, and each of its pupils takes one test rather than three. */
guint zary_fair_record_get_max_players (const ZaryFairRecord *self);
/* Takes @name. NULL if there is no room. */
ZaryFairPlayer *zary_fair_record_add_player (ZaryFairRecord *self, char *name);
void zary_fair_record_drop_players (ZaryFairRecord *self);
/* Whether all the throws are one player's, so that testing them twice would tell nothing new. */
gboolean zary_fair_record_has_sole_player (const ZaryFairRecord *self);
