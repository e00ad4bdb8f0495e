#include "core/nardy/formats/text.h"

#include <glib/gi18n-lib.h>

#include "core/base/error.h"
#include "core/nardy/board/edit.h"

enum {
  MAX_QUOTED = 20,   /* characters of the input that a message repeats */
  NUMBER_CAP = 1000, /* larger numbers are all equally wrong */
};

static const char *const variant_words[][3] = {
  [ZARY_VARIANT_SHORT] = { "short", "короткие", NULL },
  [ZARY_VARIANT_LONG] = { "long", "длинные", NULL },
};
static const char *const side_words[][2] = {
  [ZARY_SIDE_ME] = { "me", NULL },
  [ZARY_SIDE_OPP] = { "opp", NULL },
};
static const char *const bar_words[] = { "bar", "бар", NULL };
static const char *const times_signs[] = { "x", "*", "×", "х", NULL };

typedef struct {
  const char *text; /* in lower case */
  const char *next;
  ZaryPosition position; /* short until the end, since the variant may be named last */
  ZaryVariant variant;
  gboolean has_variant;
  gboolean has_side[2];
} Reader;

static void skip_spaces (Reader *reader)
{
  while (g_unichar_isspace (g_utf8_get_char (reader->next)))
    reader->next = g_utf8_next_char (reader->next);
}

static gboolean take (Reader *reader, const char *word)
{
  if (!g_str_has_prefix (reader->next, word))
    return FALSE;
  reader->next += strlen (word);
  return TRUE;
}

static gboolean take_any (Reader *reader, const char *const *words)
{
  for (; *words != NULL; words++)
    if (take (reader, *words))
      return TRUE;
  return FALSE;
}

static gboolean take_number (Reader *reader, int *number)
{
  if (!g_ascii_isdigit (*reader->next))
    return FALSE;
  for (*number = 0; g_ascii_isdigit (*reader->next); reader->next++)
    *number = MIN (*number * 10 + g_ascii_digit_value (*reader->next), NUMBER_CAP);
  return TRUE;
}

static gboolean point_at (const Reader *reader, const char *where, GError **error)
{
  return zary_error_point_at (error, (int) g_utf8_pointer_to_offset (reader->text, where));
}

/* The word at @where, kept short. */
static char *quote (const char *where)
{
  g_autofree char *word = g_strndup (where, MAX (strcspn (where, " ,\t\r\n"), 1));
  return g_utf8_substring (word, 0, MIN (g_utf8_strlen (word, -1), MAX_QUOTED));
}

static gboolean refuse_word (const Reader *reader, const char *where, GError **error)
{
  g_autofree char *word = quote (where);
  zary_refuse (error, _ ("“%s” cannot be read here. A position looks like “%s”."), word,
               "short me=bar,13x2 opp=8");
  return point_at (reader, where, error);
}

static gboolean is_at_stack (Reader reader)
{
  return g_ascii_isdigit (*reader.next) || *reader.next == '-' || take_any (&reader, bar_words);
}

static gboolean read_place (Reader *reader, int *place, GError **error)
{
  const char *start = reader->next;

  *place = ZARY_PLACE_BAR;
  if (take_any (reader, bar_words) ||
      (take_number (reader, place) && *place >= 1 && *place <= ZARY_N_POINTS))
    return TRUE;

  g_autofree char *number = g_strndup (start, MIN (strspn (start, "-0123456789"), MAX_QUOTED));
  zary_refuse (error, _ ("There is no point %s: points run from 1 to 24."), number);
  return point_at (reader, start, error);
}

/* "13x5" or "bar". */
static gboolean read_stack (Reader *reader, ZarySide side, GError **error)
{
  const char *start = reader->next;
  int place = 0;
  int count = 1;

  if (!read_place (reader, &place, error))
    return FALSE;
  if (take_any (reader, times_signs) && (!take_number (reader, &count) || count == 0))
    return refuse_word (reader, start, error);
  return zary_position_add (&reader->position, side, place, count, error) ||
         point_at (reader, start, error);
}

/* What follows "me" or "opp", which began at @start. */
static gboolean read_side (Reader *reader, ZarySide side, const char *start, GError **error)
{
  skip_spaces (reader);
  if (!take (reader, "="))
    return refuse_word (reader, start, error);
  if (reader->has_side[side]) {
    zary_refuse (error, _ ("“%s=” is given twice."), side_words[side][0]);
    return point_at (reader, start, error);
  }
  reader->has_side[side] = TRUE;

  do {
    skip_spaces (reader);
    if (!is_at_stack (*reader))
      break;
    if (!read_stack (reader, side, error))
      return FALSE;
    skip_spaces (reader);
  } while (take (reader, ","));
  return TRUE;
}

static gboolean read_part (Reader *reader, GError **error)
{
  const char *start = reader->next;

  for (ZarySide side = ZARY_SIDE_ME; side <= ZARY_SIDE_OPP; side++)
    if (take_any (reader, side_words[side]))
      return read_side (reader, side, start, error);

  for (ZaryVariant variant = ZARY_VARIANT_SHORT; variant <= ZARY_VARIANT_LONG; variant++)
    if (!reader->has_variant && take_any (reader, variant_words[variant]) &&
        !g_unichar_isalnum (g_utf8_get_char (reader->next))) {
      reader->variant = variant;
      reader->has_variant = TRUE;
      return TRUE;
    }
  return refuse_word (reader, start, error);
}

/* Sets the checkers up again under the rules of the variant that was named. */
static gboolean finish (const Reader *reader, ZaryPosition *result, GError **error)
{
  if (!reader->has_variant)
    return zary_refuse (error, _ ("Begin the position with “short” or “long” to name the game."));
  if (!reader->has_side[ZARY_SIDE_ME] && !reader->has_side[ZARY_SIDE_OPP]) {
    *result = zary_position_start (reader->variant);
    return TRUE;
  }

  ZaryPosition position = zary_position_empty (reader->variant);
  for (ZarySide side = ZARY_SIDE_ME; side <= ZARY_SIDE_OPP; side++)
    for (int place = 1; place < ZARY_N_PLACES; place++)
      if (!zary_position_add (&position, side, place, reader->position.checkers[side][place],
                              error))
        return FALSE;
  *result = position;
  return TRUE;
}

gboolean zary_position_parse (ZaryPosition *self, const char *text, GError **error)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_autofree char *lower = g_utf8_casefold (valid, -1);
  Reader reader = { lower, lower, zary_position_empty (ZARY_VARIANT_SHORT) };

  for (skip_spaces (&reader); *reader.next != '\0'; skip_spaces (&reader))
    if (!read_part (&reader, error))
      return FALSE;
  return finish (&reader, self, error);
}

static void append_side (GString *text, const ZaryPosition *self, ZarySide side)
{
  const char *separator = "";

  g_string_append_printf (text, " %s=", side_words[side][0]);
  for (int place = ZARY_PLACE_BAR; place >= 1; place--) {
    int count = self->checkers[side][place];
    if (count == 0)
      continue;
    g_string_append (text, separator);
    separator = ",";
    if (place == ZARY_PLACE_BAR)
      g_string_append (text, bar_words[0]);
    else
      g_string_append_printf (text, "%d", place);
    if (count > 1)
      g_string_append_printf (text, "x%d", count);
  }
}

char *zary_position_to_text (const ZaryPosition *self)
{
  GString *text = g_string_new (variant_words[self->variant][0]);
  append_side (text, self, ZARY_SIDE_ME);
  append_side (text, self, ZARY_SIDE_OPP);
  return g_string_free (text, FALSE);
}
