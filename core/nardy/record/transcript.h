/* What a match record says, in whichever form, before any move is checked. Its rolls can be tested
 * even where its plays cannot be followed. */
#pragma once

#include "core/nardy/board/board.h"
#include "core/nardy/board/rules.h"

typedef enum {
  ZARY_ENTRY_ROLL, /* "text" is its play: moves, nothing, "???", "Cannot Move" or "Illegal play (…)"
                    */
  ZARY_ENTRY_SET_UP,  /* "text" is White's view, as position text or as the board of an XGID */
  ZARY_ENTRY_ON_ROLL, /* who is to roll after a set-up */
  ZARY_ENTRY_DOUBLE,  /* these three have the cube's new "value", or 0 */
  ZARY_ENTRY_BEAVER,
  ZARY_ENTRY_RACCOON,
  ZARY_ENTRY_TAKE,
  ZARY_ENTRY_DROP,
  ZARY_ENTRY_RESIGN,
  ZARY_ENTRY_WIN, /* "value" points */
} ZaryEntryKind;

typedef struct {
  ZaryEntryKind kind;
  ZaryPlayer player; /* White has the left column */
  guint8 dice[2];    /* as written, so from 0 to 9 */
  int value;
  guint offset; /* of its first byte in the record */
  const char *text;
} ZaryEntry;

typedef struct {
  const char *names[ZARY_N_PLAYERS]; /* NULL if not given; a given name may be empty */
  int scores[ZARY_N_PLAYERS];        /* before the game */
  gboolean lacks_beginning;
  guint first, end; /* its entries */
} ZaryTranscriptGame;

typedef struct {
  const char *variation; /* as the record names it, or NULL */
  ZaryRules rules;
  int length;            /* in points; 0 for a money session */
  GArray *games;         /* of ZaryTranscriptGame */
  GArray *entries;       /* of ZaryEntry */
  GStringChunk *strings; /* owns all the text above */
} ZaryTranscript;

ZaryTranscript *zary_transcript_new (void);
void zary_transcript_free (ZaryTranscript *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (ZaryTranscript, zary_transcript_free)

/* For readers. Each result is valid until the next of its kind is added. */
ZaryTranscriptGame *zary_transcript_add_game (ZaryTranscript *self);
/* The last game; a first one is added if need be. */
ZaryTranscriptGame *zary_transcript_get_open_game (ZaryTranscript *self);
void zary_transcript_add (ZaryTranscript *self, const ZaryEntry *entry);
/* @name without a rating after it, kept in @self. */
const char *zary_transcript_keep_name (ZaryTranscript *self, const char *name);

/* The number at the start of @text, kept within what a score can be. */
int zary_transcript_read_number (const char *text);

/* Refuses a roll with a face that no die has. */
gboolean zary_entry_check_dice (const ZaryEntry *self, GError **error);
