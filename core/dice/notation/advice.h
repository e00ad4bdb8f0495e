/* Other ways to write an expression, for the window to offer. All plain text. */
#pragma once

#include <glib.h>

typedef struct {
  char *label; /* the part that changes, as it would be */
  char *text;  /* the whole expression */
} ZaryDiceSpelling;

/* About a spelling that is accepted here, but means something else elsewhere. */
typedef struct {
  char *text; /* a sentence or two in the user's language */
  ZaryDiceSpelling other;
} ZaryDiceNote;

/* With @replacement in place of the characters of @text from @start up to @end. */
ZaryDiceSpelling zary_dice_respell (const char *text, int start, int end, const char *replacement);

/* Each frees its items. */
GPtrArray *zary_dice_spellings_new (void);
GPtrArray *zary_dice_notes_new (void);
