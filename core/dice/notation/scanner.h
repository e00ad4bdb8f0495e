/* A cursor over the characters of an expression. It sees them in lower case, with − as - and × as
 * an asterisk, and skips the spaces before whatever it is asked for. */
#pragma once

#include <gmp.h>

#include "core/dice/notation/advice.h"
#include "core/dice/tree/node.h"

typedef struct {
  const char *text; /* valid UTF-8 */
  int at;           /* just past what was last accepted */
  gunichar characters[ZARY_DICE_MAX_CHARACTERS + 1];
  int length;
  GError **error;
  GPtrArray *spellings; /* what a refusal offers */
  GHashTable *names;    /* from each word given so far to a LET or a NUMBER */
  guint numbers_named;  /* how often the latter has been used */
} ZaryScanner;

/* Borrows @text. Every later failure also goes to @error. */
gboolean zary_scanner_init (ZaryScanner *self, const char *text, GError **error);
void zary_scanner_clear (ZaryScanner *self);

/* Where the next character that is not a space lies, and that character; 0 at the end. */
int zary_scanner_next (const ZaryScanner *self);
gunichar zary_scanner_peek (const ZaryScanner *self);
/* Whether no space comes before it. */
gboolean zary_scanner_touches (const ZaryScanner *self);
/* @word is ASCII. */
gboolean zary_scanner_sees (const ZaryScanner *self, const char *word);
gboolean zary_scanner_accept (ZaryScanner *self, const char *word);

/* The Latin and Cyrillic letters that come next, in lower case; empty if none does. */
char *zary_scanner_peek_word (const ZaryScanner *self);
/* Steps over them. */
void zary_scanner_skip_word (ZaryScanner *self);
/* Only if they are all of @word. */
gboolean zary_scanner_accept_word (ZaryScanner *self, const char *word);
/* What those letters name, or NULL. */
const ZaryDiceNode *zary_scanner_peek_name (const ZaryScanner *self);
/* Whether they read as dice. */
gboolean zary_scanner_sees_dice (const ZaryScanner *self);
/* Whether only @characters, which are ASCII, and spaces come before the next @end. */
gboolean zary_scanner_sees_only (const ZaryScanner *self, const char *characters, gunichar end);

/* Digits, or the name of a number in brackets. */
gboolean zary_scanner_sees_number (ZaryScanner *self);
gboolean zary_scanner_sees_digit (const ZaryScanner *self);
gboolean zary_scanner_sees_die_letter (const ZaryScanner *self);
gboolean zary_scanner_accept_die_letter (ZaryScanner *self);
gboolean zary_scanner_sees_relation (const ZaryScanner *self);
gboolean zary_scanner_accept_relation (ZaryScanner *self, ZaryRelation *relation);

/* These fail with @expected, a whole sentence, where there is no such thing. */
gboolean zary_scanner_read_natural (ZaryScanner *self, const char *expected, gint64 *value);
gboolean zary_scanner_read_integer (ZaryScanner *self, const char *expected, gint64 *value);
gboolean zary_scanner_read_big_integer (ZaryScanner *self, const char *expected, mpz_ptr value);
gboolean zary_scanner_read_test (ZaryScanner *self, const char *expected, ZaryDiceTest *test);
/* One number, or two with ".." between them. */
gboolean zary_scanner_read_range (ZaryScanner *self, const char *expected, ZaryDiceRange *range);
/* FALSE, with the range turned round, unless it runs upwards. It began at @start and ends here. */
gboolean zary_scanner_check_range (ZaryScanner *self, int start, ZaryDiceRange range);

/* A copy of the characters from @start up to @end, as typed. */
char *zary_scanner_copy (const ZaryScanner *self, int start, int end);

/* Offers, with the refusal to come, to replace the characters from @start up to @end. */
void zary_scanner_offer (const ZaryScanner *self, int start, int end, const char *format, ...)
    G_GNUC_PRINTF (4, 5);
/* Sets the error, pointing at the character @at, and returns FALSE. */
gboolean zary_scanner_refuse (const ZaryScanner *self, int at, const char *format, ...)
    G_GNUC_PRINTF (3, 4);
/* The same for a limit. @format has one %s, for @limit. */
gboolean zary_scanner_refuse_limit (const ZaryScanner *self, int at, const char *format,
                                    gint64 limit);
