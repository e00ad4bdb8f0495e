#include "core/fair/text/span.h"

#define MAX_EXCERPT_CHARACTERS 40
#define MAX_NUMBER_DIGITS 9
#define ZERO_WIDTH_JOINER 0x200d

ZarySpan zary_span_of (const char *text)
{
  return (ZarySpan){ text, text + strlen (text) };
}

static gboolean is_space (const char *at)
{
  if ((guchar) *at < 0x80)
    return g_ascii_isspace (*at);

  /* Format characters, such as a stray byte order mark, are just as invisible; but the joiner is
   * part of an emoji. */
  gunichar character = g_utf8_get_char (at);
  return g_unichar_isspace (character) ||
         (g_unichar_type (character) == G_UNICODE_FORMAT && character != ZERO_WIDTH_JOINER);
}

void zary_span_skip_spaces (ZarySpan *self)
{
  while (self->start < self->end && is_space (self->start))
    self->start = g_utf8_next_char (self->start);
}

ZarySpan zary_span_trim (ZarySpan self)
{
  zary_span_skip_spaces (&self);
  while (self.start < self.end && is_space (g_utf8_prev_char (self.end)))
    self.end = g_utf8_prev_char (self.end);
  return self;
}

ZarySpan zary_span_shorten (ZarySpan self, gsize bytes)
{
  if (zary_span_length (self) > bytes)
    self.end = g_utf8_prev_char (self.start + bytes + 1);
  return self;
}

const char *zary_span_find_letter (ZarySpan self)
{
  for (const char *at = self.start; at < self.end; at = g_utf8_next_char (at))
    if ((guchar) *at < 0x80 ? g_ascii_isalpha (*at) : g_unichar_isalpha (g_utf8_get_char (at)))
      return at;
  return NULL;
}

gboolean zary_span_has_digit (ZarySpan self)
{
  for (const char *at = self.start; at < self.end; at++)
    if (g_ascii_isdigit (*at))
      return TRUE;
  return FALSE;
}

char *zary_span_excerpt (ZarySpan self)
{
  GString *text = g_string_new (NULL);

  self = zary_span_trim (self);
  for (guint i = 0; i < MAX_EXCERPT_CHARACTERS && !zary_span_is_empty (self); i++) {
    gunichar character = g_utf8_get_char (self.start);
    if (is_space (self.start)) {
      g_string_append_c (text, ' ');
      zary_span_skip_spaces (&self);
    } else {
      g_string_append_unichar (text, g_unichar_iscntrl (character) ? 0xfffd : character);
      self.start = g_utf8_next_char (self.start);
    }
  }
  if (!zary_span_is_empty (self))
    g_string_append (text, "…");
  return g_string_free (text, FALSE);
}

ZarySpan zary_span_take_line (ZarySpan *self)
{
  const char *newline = memchr (self->start, '\n', zary_span_length (*self));
  ZarySpan line = { self->start, newline != NULL ? newline : self->end };

  self->start = newline != NULL ? newline + 1 : self->end;
  return line;
}

ZarySpan zary_span_take_digits (ZarySpan *self)
{
  const char *start = self->start;
  while (self->start < self->end && g_ascii_isdigit (*self->start))
    self->start++;
  return (ZarySpan){ start, self->start };
}

ZarySpan zary_span_take_letters (ZarySpan *self)
{
  const char *start = self->start;
  while (self->start < self->end && g_unichar_isalpha (g_utf8_get_char (self->start)))
    self->start = g_utf8_next_char (self->start);
  return (ZarySpan){ start, self->start };
}

gboolean zary_span_take_prefix (ZarySpan *self, const char *prefix)
{
  gsize length = 0;
  for (; prefix[length] != '\0'; length++)
    if (zary_span_peek (*self, length) != prefix[length])
      return FALSE;
  self->start += length;
  return TRUE;
}

guint zary_span_to_number (ZarySpan digits)
{
  if (zary_span_length (digits) > MAX_NUMBER_DIGITS)
    return G_MAXUINT;

  guint number = 0;
  for (const char *at = digits.start; at < digits.end; at++)
    number = number * 10 + (guint) (*at - '0');
  return number;
}
