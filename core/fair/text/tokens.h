/* The pieces that throws are written with: numbers, and the dates, times and remarks among them. */
#pragma once

#include "core/fair/text/span.h"

typedef enum {
  ZARY_TOKEN_END,
  ZARY_TOKEN_NUMBER,
  ZARY_TOKEN_DOUBLE, /* "double 5" */
  ZARY_TOKEN_DATE,   /* or a time */
  ZARY_TOKEN_REMARK, /* in brackets, or after "#" */
  ZARY_TOKEN_JUNK,
} ZaryTokenKind;

typedef struct {
  ZaryTokenKind kind;
  ZarySpan text; /* of a double, its number; of junk, up to the next space */
  gint64 value;
  gboolean joins_next; /* as the 3 of "3-5" or "3:5" does */
} ZaryToken;

/* Takes the next token off @text. Where numbers may be negative, "3 -1" is not "3-1". */
ZaryToken zary_token_take (ZarySpan *text, gboolean has_negatives);
/* From @start up to the next space or separator in @text. */
ZarySpan zary_token_get_word (ZarySpan text, const char *start);

/* Whether @text is one whole number and nothing else. */
gboolean zary_token_is_number (ZarySpan text, gint64 *value);
/* Whether @text is a date, also as spreadsheets show one: "02.май", "May-02", "1-Mar-30". */
gboolean zary_token_is_date (ZarySpan text);
/* Whether two lone digits, such as "3-5" or "3 5", stand anywhere among other things in @text. */
gboolean zary_tokens_mention_roll (ZarySpan text);
