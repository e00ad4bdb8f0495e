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
  if (character == L'÷')
    return '/';
  return g_unichar_isspace (character) ? ' ' : g_unichar_tolower (character);
}

gboolean zary_scanner_init (ZaryScanner *self, const char *text, GError **error)
{
  *self = (ZaryScanner){ .text = text,
                         .error = error,
                         .spellings = zary_dice_spellings_new (),
                         .names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL) };
  if (!g_utf8_validate (text, -1, NULL))
    return zary_scanner_refuse (self, 0, _ ("The expression is not valid UTF-8 text."));

  for (const char *p = text; *p != '\0'; p = g_utf8_next_char (p)) {
    if (self->length == ZARY_DICE_MAX_CHARACTERS)
      return zary_scanner_refuse_limit (self, self->length,
                                        _ ("An expression is limited to %s characters."),
                                        ZARY_DICE_MAX_CHARACTERS);
    self->characters[self->length++] = fold (g_utf8_get_char (p));
  }
  return TRUE;
}

void zary_scanner_clear (ZaryScanner *self)
{
  g_ptr_array_unref (self->spellings);
  g_hash_table_unref (self->names);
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

static gboolean is_letter (gunichar character)
{
  if (character < 0x80)
    return g_ascii_isalpha ((char) character);
  GUnicodeScript script = g_unichar_get_script (character);
  return g_unichar_isalpha (character) &&
         (script == G_UNICODE_SCRIPT_LATIN || script == G_UNICODE_SCRIPT_CYRILLIC);
}

static int measure_word (const ZaryScanner *self)
{
  const gunichar *rest = &self->characters[zary_scanner_next (self)];
  int length = 0;
  while (is_letter (rest[length]))
    length++;
  return length;
}

char *zary_scanner_peek_word (const ZaryScanner *self)
{
  return g_ucs4_to_utf8 (&self->characters[zary_scanner_next (self)], measure_word (self), NULL,
                         NULL, NULL);
}

void zary_scanner_skip_word (ZaryScanner *self)
{
  advance_if (self, TRUE, measure_word (self));
}

gboolean zary_scanner_accept_word (ZaryScanner *self, const char *word)
{
  return measure_word (self) == (int) strlen (word) && zary_scanner_accept (self, word);
}

const ZaryDiceNode *zary_scanner_peek_name (const ZaryScanner *self)
{
  g_autofree char *word = zary_scanner_peek_word (self);
  return g_hash_table_lookup (self->names, word);
}

gboolean zary_scanner_sees_dice (const ZaryScanner *self)
{
  return zary_scanner_sees_die_letter (self) &&
         (measure_word (self) == 1 || self->characters[zary_scanner_next (self) + 1] == 'f');
}

gboolean zary_scanner_sees_only (const ZaryScanner *self, const char *characters, gunichar end)
{
  const gunichar *next = &self->characters[self->at];
  while (*next == ' ' || (*next != 0 && *next < 0x80 && strchr (characters, (int) *next) != NULL))
    next++;
  return *next == end;
}

/* As in "4d6kh(k)". */
static const ZaryDiceNode *accept_named_number (ZaryScanner *self)
{
  int start = self->at;
  const ZaryDiceNode *named =
      zary_scanner_accept (self, "(") ? zary_scanner_peek_name (self) : NULL;
  zary_scanner_skip_word (self);
  if (named != NULL && named->kind == ZARY_DICE_NODE_NUMBER && zary_scanner_accept (self, ")"))
    return named;
  self->at = start;
  return NULL;
}

gboolean zary_scanner_sees_number (ZaryScanner *self)
{
  int start = self->at;
  gboolean named = accept_named_number (self) != NULL;
  self->at = start;
  return named || zary_scanner_sees_digit (self);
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
  const ZaryDiceNode *named = accept_named_number (self);
  if (named != NULL) {
    self->numbers_named++;
    mpz_set_si (value, named->number);
    return TRUE;
  }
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

static gboolean read_number (ZaryScanner *self, const char *expected, gint64 *value)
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

gboolean zary_scanner_read_natural (ZaryScanner *self, const char *expected, gint64 *value)
{
  int start = zary_scanner_next (self);
  return read_number (self, expected, value) &&
         (*value >= 0 || zary_scanner_refuse (self, start, _ ("This number cannot be negative.")));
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
  if (!read_number (self, expected, value))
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

gboolean zary_scanner_read_range (ZaryScanner *self, const char *expected, ZaryDiceRange *range)
{
  int start = zary_scanner_next (self);
  if (!zary_scanner_read_integer (self, expected, &range->from))
    return FALSE;
  range->to = range->from;
  return !zary_scanner_accept (self, "..") ||
         (zary_scanner_read_integer (self, expected, &range->to) &&
          zary_scanner_check_range (self, start, *range));
}

gboolean zary_scanner_check_range (ZaryScanner *self, int start, ZaryDiceRange range)
{
  if (range.from <= range.to)
    return TRUE;
  g_autofree char *upwards =
      g_strdup_printf ("%" G_GINT64_FORMAT "..%" G_GINT64_FORMAT, range.to, range.from);
  zary_scanner_offer (self, start, self->at, "%s", upwards);
  return zary_scanner_refuse (self, start, _ ("A range runs upwards. Write “%s”."), upwards);
}

char *zary_scanner_copy (const ZaryScanner *self, int start, int end)
{
  return g_utf8_substring (self->text, start, end);
}

void zary_scanner_offer (const ZaryScanner *self, int start, int end, const char *format, ...)
{
  va_list arguments;
  va_start (arguments, format);
  g_autofree char *replacement = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  ZaryDiceSpelling spelling = zary_dice_respell (self->text, start, end, replacement);
  g_ptr_array_add (self->spellings, g_memdup2 (&spelling, sizeof spelling));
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
