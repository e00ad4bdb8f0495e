#include "core/dice/notation/scanner.h"

#include <glib/gi18n-lib.h>

#include "core/base/error.h"
#include "core/number/exact.h"
#include "core/number/format.h"

static gunichar fold (gunichar character)
{
  if (character == L'−' || character == L'–')
    return '-';
  if (character == L'×')
    return '*';
  return g_unichar_isspace (character) ? ' ' : g_unichar_tolower (character);
}

gboolean zary_scanner_init (ZaryScanner *self, const char *text, GError **error)
{
  *self = (ZaryScanner){ .text = text, .error = error };
  if (!g_utf8_validate (text, -1, NULL))
    return zary_scanner_refuse (self, 0, _ ("The expression is not valid UTF-8 text."));

  int length = 0;
  for (const char *p = text; *p != '\0'; p = g_utf8_next_char (p)) {
    if (length == ZARY_DICE_MAX_CHARACTERS)
      return zary_scanner_refuse_limit (
          self, length, _ ("An expression is limited to %s characters."), ZARY_DICE_MAX_CHARACTERS);
    self->characters[length++] = fold (g_utf8_get_char (p));
  }
  return TRUE;
}

int zary_scanner_next (const ZaryScanner *self)
{
  int next = self->at;
  while (self->characters[next] == ' ')
    next++;
  return next;
}

gunichar zary_scanner_peek (const ZaryScanner *self)
{
  return self->characters[zary_scanner_next (self)];
}

gboolean zary_scanner_touches (const ZaryScanner *self)
{
  return zary_scanner_next (self) == self->at;
}

gboolean zary_scanner_sees (const ZaryScanner *self, const char *word)
{
  const gunichar *rest = &self->characters[zary_scanner_next (self)];
  for (gsize i = 0; word[i] != '\0'; i++)
    if (rest[i] != (gunichar) word[i])
      return FALSE;
  return TRUE;
}

static gboolean advance_if (ZaryScanner *self, gboolean seen, gsize characters)
{
  if (seen)
    self->at = zary_scanner_next (self) + (int) characters;
  return seen;
}

gboolean zary_scanner_accept (ZaryScanner *self, const char *word)
{
  return advance_if (self, zary_scanner_sees (self, word), strlen (word));
}

static gboolean is_digit (gunichar character)
{
  return character >= '0' && character <= '9';
}

gboolean zary_scanner_sees_digit (const ZaryScanner *self)
{
  return is_digit (zary_scanner_peek (self));
}

gboolean zary_scanner_sees_die_letter (const ZaryScanner *self)
{
  gunichar next = zary_scanner_peek (self);
  return next == 'd' || next == L'к' || next == L'д';
}

gboolean zary_scanner_accept_die_letter (ZaryScanner *self)
{
  return advance_if (self, zary_scanner_sees_die_letter (self), 1);
}

gboolean zary_scanner_sees_relation (const ZaryScanner *self)
{
  gunichar next = zary_scanner_peek (self);
  return next == '=' || next == '<' || next == '>' || next == L'≤' || next == L'≥';
}

gboolean zary_scanner_accept_relation (ZaryScanner *self, ZaryRelation *relation)
{
  gunichar next = zary_scanner_peek (self);
  if (zary_scanner_accept (self, ">=") || advance_if (self, next == L'≥', 1))
    *relation = ZARY_RELATION_AT_LEAST;
  else if (zary_scanner_accept (self, "<=") || advance_if (self, next == L'≤', 1))
    *relation = ZARY_RELATION_AT_MOST;
  else if (zary_scanner_accept (self, ">"))
    *relation = ZARY_RELATION_MORE_THAN;
  else if (zary_scanner_accept (self, "<"))
    *relation = ZARY_RELATION_LESS_THAN;
  else if (zary_scanner_accept (self, "==") || zary_scanner_accept (self, "="))
    *relation = ZARY_RELATION_EXACTLY;
  else
    return FALSE;
  return TRUE;
}

static gboolean read_digits (ZaryScanner *self, const char *expected, mpz_ptr value)
{
  int start = zary_scanner_next (self);
  if (start > 0 && self->characters[start - 1] == '=' && zary_scanner_sees_relation (self))
    return zary_scanner_refuse (self, start - 1,
                                _ ("Write “>=” for at least, or “<=” for at most."));
  if (!zary_scanner_sees_digit (self))
    return zary_scanner_refuse (self, start, "%s", expected);

  mpz_set_ui (value, 0);
  for (self->at = start; is_digit (self->characters[self->at]); self->at++) {
    mpz_mul_ui (value, value, 10);
    mpz_add_ui (value, value, self->characters[self->at] - '0');
  }
  if (self->characters[self->at] == '.' && is_digit (self->characters[self->at + 1]))
    return zary_scanner_refuse (self, self->at, _ ("Only whole numbers can be used here."));
  return TRUE;
}

gboolean zary_scanner_read_natural (ZaryScanner *self, const char *expected, gint64 *value)
{
  int start = zary_scanner_next (self);
  g_auto (ZaryInt) number;
  mpz_init (number);
  if (!read_digits (self, expected, number))
    return FALSE;
  if (mpz_cmp_si (number, ZARY_DICE_MAX_TOTAL) > 0)
    return zary_scanner_refuse_limit (self, start, _ ("A number in a roll is limited to %s."),
                                      ZARY_DICE_MAX_TOTAL);
  *value = mpz_get_si (number);
  return TRUE;
}

static int accept_sign (ZaryScanner *self)
{
  if (zary_scanner_accept (self, "-"))
    return -1;
  zary_scanner_accept (self, "+");
  return 1;
}

gboolean zary_scanner_read_integer (ZaryScanner *self, const char *expected, gint64 *value)
{
  int sign = zary_scanner_accept (self, "-") ? -1 : 1;
  if (!zary_scanner_read_natural (self, expected, value))
    return FALSE;
  *value *= sign;
  return TRUE;
}

gboolean zary_scanner_read_big_integer (ZaryScanner *self, const char *expected, mpz_ptr value)
{
  int sign = accept_sign (self);
  if (!read_digits (self, expected, value))
    return FALSE;
  mpz_mul_si (value, value, sign);
  return TRUE;
}

gboolean zary_scanner_read_test (ZaryScanner *self, const char *expected, ZaryDiceTest *test)
{
  test->relation = ZARY_RELATION_EXACTLY;
  zary_scanner_accept_relation (self, &test->relation);
  return zary_scanner_read_integer (self, expected, &test->value);
}

char *zary_scanner_copy (const ZaryScanner *self, int start, int end)
{
  return g_utf8_substring (self->text, start, end);
}

gboolean zary_scanner_refuse (const ZaryScanner *self, int at, const char *format, ...)
{
  va_list arguments;
  va_start (arguments, format);
  g_autofree char *message = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  zary_refuse (self->error, "%s", message);
  return zary_error_point_at (self->error, at);
}

gboolean zary_scanner_refuse_limit (const ZaryScanner *self, int at, const char *format,
                                    gint64 limit)
{
  g_autofree char *number = zary_format_int (limit);
  g_autoptr (GString) message = g_string_new (format);
  g_string_replace (message, "%s", number, 1);
  zary_refuse_limit (self->error, "%s", message->str);
  return zary_error_point_at (self->error, at);
}
