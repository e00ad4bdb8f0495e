/* A piece of valid UTF-8 inside a longer text. A record is read in place, through these. */
#pragma once

#include <glib.h>

typedef struct {
  const char *start, *end;
} ZarySpan;

static inline gboolean zary_span_is_empty (ZarySpan self)
{
  return self.start == self.end;
}

static inline gsize zary_span_length (ZarySpan self)
{
  return (gsize) (self.end - self.start);
}

/* The byte at @index, or 0 past the end. */
static inline char zary_span_peek (ZarySpan self, gsize index)
{
  if (index >= zary_span_length (self))
    return '\0';
  return self.start[index];
}

static inline gboolean zary_span_equal (ZarySpan self, ZarySpan other)
{
  gsize length = zary_span_length (self);
  return length == zary_span_length (other) &&
         (length == 0 || memcmp (self.start, other.start, length) == 0);
}

ZarySpan zary_span_of (const char *text);
ZarySpan zary_span_trim (ZarySpan self);
/* As many whole characters as fit in @bytes. */
ZarySpan zary_span_shorten (ZarySpan self, gsize bytes);
/* Where the first letter is, or NULL. */
const char *zary_span_find_letter (ZarySpan self);
gboolean zary_span_has_digit (ZarySpan self);
/* The start of @self as a new string that fits in a message. */
char *zary_span_excerpt (ZarySpan self);

/* These take something off the front of @self. */

void zary_span_skip_spaces (ZarySpan *self);
ZarySpan zary_span_take_line (ZarySpan *self);
ZarySpan zary_span_take_digits (ZarySpan *self);
ZarySpan zary_span_take_letters (ZarySpan *self);
/* FALSE, and takes nothing, unless @self begins with @prefix. */
gboolean zary_span_take_prefix (ZarySpan *self, const char *prefix);

/* The value of nothing but @digits, or G_MAXUINT if there are too many. */
guint zary_span_to_number (ZarySpan digits);
