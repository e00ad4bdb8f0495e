#include "core/fair/text/line.h"

#include "core/fair/text/meaning.h"

/* No six-sided die counts up this far. */
#define SURE_NUMBERS 7

static gboolean starts_with_letter (ZarySpan text)
{
  return !zary_span_is_empty (text) && g_unichar_isalpha (g_utf8_get_char (text.start));
}

/* Whether the mark of "12.", "12)" or "12:" ends a line's number. With several dice, "3:5" and
 * "3: 5" are throws and "1.35" is numbered; "01.03.2026" is a date, and "3.5" a mistake. */
static gboolean ends_number (ZarySpan line, ZarySpan marked, const ZaryFairDice *dice)
{
  gboolean is_tight = g_ascii_isdigit (zary_span_peek (marked, 1));
  gboolean is_single = zary_fair_dice_count_numbers (dice) == 1;

  if (*marked.start == ')' || (!is_tight && (*marked.start == '.' || is_single)))
    return zary_span_length (marked) > 1 || !is_single;
  if (is_tight && (*marked.start == ':' || is_single || zary_span_peek (marked, 1) == '0'))
    return FALSE;
  return zary_scan_throws (line, dice, NULL).status != ZARY_SCAN_OK;
}

/* What follows "12.", "#12", a bullet, or the "12" of "12 Ivan". */
static ZarySpan skip_numbering (ZarySpan line, const ZaryFairDice *dice)
{
  ZarySpan rest = line;
  if (zary_span_take_prefix (&rest, "- ") || zary_span_take_prefix (&rest, "•"))
    return zary_span_trim (rest);

  gboolean has_sign = zary_span_take_prefix (&rest, "#") || zary_span_take_prefix (&rest, "№ ") ||
                      zary_span_take_prefix (&rest, "№");
  if (zary_span_is_empty (zary_span_take_digits (&rest)))
    return line;

  char mark = zary_span_peek (rest, 0);
  if (mark == '.' || mark == ')' || mark == ':')
    return ends_number (line, rest, dice) ? zary_span_trim ((ZarySpan){ rest.start + 1, rest.end })
                                          : line;

  if (mark == ',' || mark == ';')
    rest.start++;
  zary_span_skip_spaces (&rest);
  gboolean leads_words = starts_with_letter (rest) && !zary_scan_has_throws (line, dice) &&
                         (zary_span_has_digit (rest) || zary_fair_dice_count_numbers (dice) > 1);
  return has_sign || leads_words ? rest : line;
}

/* The colon of "Player 1: 3-5", but not of "Ivan 3:5". */
static const char *find_label_colon (ZarySpan line)
{
  const char *colon = memchr (line.start, ':', zary_span_length (line));
  if (colon == NULL || (g_ascii_isdigit (colon[-1]) &&
                        g_ascii_isdigit (zary_span_peek ((ZarySpan){ colon, line.end }, 1))))
    return NULL;
  return zary_tokens_mention_roll ((ZarySpan){ line.start, colon }) ? NULL : colon;
}

/* Before the first number, with its sign, or before the "double" of "Ivan double 3". */
static const char *find_label_end (ZarySpan line, const ZaryFairDice *dice)
{
  ZarySpan rest = line;

  while (!zary_span_is_empty (rest) && !g_ascii_isdigit (*rest.start)) {
    ZarySpan word = zary_span_take_letters (&rest);
    if (zary_words_name_double (word))
      return word.start;
    if (zary_span_is_empty (word))
      rest.start = g_utf8_next_char (rest.start);
  }
  if (zary_fair_dice_is_total (dice) && !zary_span_is_empty (rest)) {
    const char *sign = g_utf8_prev_char (rest.start);
    gint64 value = 0;
    if (zary_token_is_number ((ZarySpan){ sign, rest.start + 1 }, &value))
      return sign;
  }
  return rest.start;
}

ZaryListLine zary_list_line_split (ZarySpan text, const ZaryFairDice *dice)
{
  text = zary_span_trim (text);
  ZaryListLine line = { .body = skip_numbering (text, dice) };
  line.is_numbered = zary_span_has_digit ((ZarySpan){ text.start, line.body.start });

  ZarySpan first = line.body;
  if (!starts_with_letter (first) || zary_words_name_double (zary_span_take_letters (&first)))
    return line;

  const char *end = find_label_colon (line.body);
  line.has_colon = end != NULL;
  if (end == NULL)
    end = find_label_end (line.body, dice);

  line.words = (ZarySpan){ line.body.start, end };
  line.body.start = end + line.has_colon;
  while (strchr (" \t,;-(\"", line.words.end[-1]) != NULL)
    line.words.end--;
  return line;
}

gboolean zary_list_line_has_throws (ZarySpan text, const ZaryFairDice *dice)
{
  return zary_scan_has_throws (zary_list_line_split (text, dice).body, dice);
}

guint zary_list_line_take_bare_number (ZarySpan *line)
{
  ZarySpan rest = zary_span_trim (*line);
  ZarySpan digits = zary_span_take_digits (&rest);
  char next = zary_span_peek (rest, 0);

  if (zary_span_is_empty (digits) || (next != '\0' && strchr (" \t,;|", next) == NULL))
    return G_MAXUINT;
  *line = rest;
  return zary_span_to_number (digits);
}

/* Alone, "1 3 5" is as likely a roll and a half, but two such lines in a row can show it. */
gboolean zary_list_has_bare_numbers (ZarySpan text, const ZaryFairDice *dice)
{
  guint previous = 0;
  guint count = 0;
  gboolean is_needed = zary_fair_dice_count_numbers (dice) > 1;

  while (!zary_span_is_empty (text)) {
    ZarySpan line = zary_span_take_line (&text);
    guint number = zary_list_line_take_bare_number (&line);
    if (number == G_MAXUINT || zary_span_find_letter (line) != NULL)
      continue;
    if (!zary_span_has_digit (line) || (count == 0 ? number > 1 : number != previous + 1))
      return FALSE;

    is_needed = is_needed && (zary_scan_has_throws (line, dice) ||
                              (zary_scan_throws (line, dice, NULL).status == ZARY_SCAN_IMPOSSIBLE &&
                               zary_span_length (zary_span_trim (line)) > 1));
    previous = number;
    if (++count == (is_needed ? 2 : SURE_NUMBERS))
      return TRUE;
  }
  return FALSE;
}
