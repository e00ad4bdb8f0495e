#include "core/fair/read/list.h"

#include <glib/gi18n-lib.h>

#include "core/fair/read/meaning.h"

typedef struct {
  ZarySpan words; /* before the rolls; may be empty */
  gboolean has_colon;
  ZarySpan body;
} Line;

typedef struct {
  ZaryReader *reader;
  gboolean has_bare_numbers;
  gboolean has_plain_line;
  ZarySpan lone_worded_line; /* the first like "Ivan: 3-5", which may as well be "Result: 3-5" */
} List;

static gboolean starts_with_letter (ZarySpan text)
{
  return !zary_span_is_empty (text) && g_unichar_isalpha (g_utf8_get_char (text.start));
}

static gboolean has_whole_rolls (ZarySpan text)
{
  ZaryScan scan = zary_scan_rolls (text, NULL);
  return scan.status == ZARY_SCAN_OK && scan.count > 0;
}

/* What follows "12.", "12)", "12:", "#12", a bullet, or the "12" of "12 Ivan". */
static ZarySpan skip_numbering (ZarySpan line)
{
  ZarySpan rest = line;
  if (zary_span_take_prefix (&rest, "- ") || zary_span_take_prefix (&rest, "•"))
    return zary_span_trim (rest);

  gboolean has_sign = zary_span_take_prefix (&rest, "#") || zary_span_take_prefix (&rest, "№ ") ||
                      zary_span_take_prefix (&rest, "№");
  if (zary_span_is_empty (zary_span_take_digits (&rest)))
    return line;

  char mark = zary_span_peek (rest, 0);
  if (mark == '.' || mark == ')' || mark == ':') {
    /* "3:5" and "3: 5" are rolls, and "01.03.2026" is a date. */
    ZarySpan after = { rest.start + 1, rest.end };
    gboolean is_tight = g_ascii_isdigit (zary_span_peek (after, 0));
    if (mark == ')' || (mark == '.' && !is_tight))
      return zary_span_trim (after);
    if (zary_scan_rolls (line, NULL).status == ZARY_SCAN_OK || (mark == ':' && is_tight))
      return line;
    return zary_span_trim (after);
  }

  if (mark == ',' || mark == ';')
    rest.start++;
  zary_span_skip_spaces (&rest);
  return has_sign || (starts_with_letter (rest) && !has_whole_rolls (line)) ? rest : line;
}

/* The colon of "Player 1: 3-5", but not of "Ivan 3:5". */
static const char *find_label_colon (ZarySpan line)
{
  const char *colon = memchr (line.start, ':', zary_span_length (line));
  if (colon == NULL || (g_ascii_isdigit (colon[-1]) &&
                        g_ascii_isdigit (zary_span_peek ((ZarySpan){ colon, line.end }, 1))))
    return NULL;
  return zary_scan_mentions_roll ((ZarySpan){ line.start, colon }) ? NULL : colon;
}

static Line split_line (ZarySpan text)
{
  Line line = { .body = skip_numbering (zary_span_trim (text)) };
  if (!starts_with_letter (line.body))
    return line;

  const char *end = find_label_colon (line.body);
  line.has_colon = end != NULL;
  if (end == NULL)
    for (end = line.body.start; end < line.body.end && !g_ascii_isdigit (*end);)
      end++;

  line.words = (ZarySpan){ line.body.start, end };
  line.body.start = end + line.has_colon;
  while (strchr (" \t,;-(\"", line.words.end[-1]) != NULL)
    line.words.end--;
  return line;
}

gboolean zary_list_line_has_rolls (ZarySpan line)
{
  return has_whole_rolls (split_line (line).body);
}

/* Lines like "1 3 5" and "2 35", whose numbers have no mark. Returns G_MAXUINT for any other. */
static guint take_bare_number (ZarySpan *line)
{
  ZarySpan rest = zary_span_trim (*line);
  ZarySpan digits = zary_span_take_digits (&rest);
  char next = zary_span_peek (rest, 0);

  if (zary_span_is_empty (digits) || (next != '\0' && strchr (" \t,;|", next) == NULL))
    return G_MAXUINT;
  *line = rest;
  return zary_span_to_number (digits);
}

/* Only two lines in a row can show it: alone, "1 3 5" is as likely a roll and a half. */
static gboolean starts_with_bare_numbers (ZarySpan text)
{
  guint previous = G_MAXUINT;

  for (guint i = 0; i < ZARY_READER_SAMPLE_LINES && !zary_span_is_empty (text); i++) {
    ZarySpan line = zary_span_take_line (&text);
    guint number = take_bare_number (&line);
    if (number == G_MAXUINT || zary_span_find_letter (line) != NULL)
      continue;
    if (!has_whole_rolls (line) && zary_scan_rolls (line, NULL).status != ZARY_SCAN_BAD_FACE)
      return FALSE;
    if (previous != G_MAXUINT)
      return previous <= 1 && number == previous + 1;
    previous = number;
  }
  return FALSE;
}

static gboolean has_digit (ZarySpan text)
{
  for (const char *at = text.start; at < text.end; at++)
    if (g_ascii_isdigit (*at))
      return TRUE;
  return FALSE;
}

/* Whether a line is a title or a remark, rather than rolls or a mistake in them. */
static gboolean is_prose (const Line *line, const ZaryScan *scan)
{
  gboolean has_words = !zary_span_is_empty (line->words);

  if (scan->status == ZARY_SCAN_OK)
    return scan->count == 0 || (has_words && !line->has_colon && scan->has_compact &&
                                scan->count == 1); /* Evening 12 */
  if (zary_scan_mentions_roll (line->body))
    return FALSE;
  if (!has_words)
    return !has_digit (line->body) || (scan->count < 2 && zary_span_find_letter (line->body));
  if (scan->count >= 2)
    return FALSE;
  /* "Ivan: 37" is a mistake; "Rolls: 120" and "Game 7" are not. */
  return !line->has_colon || scan->status != ZARY_SCAN_BAD_FACE;
}

/* In "Roll 2 3 5" the 2 belongs to the words. Whether the 12 of "Roll 12 35" does, nobody knows. */
static ZaryScan scan_after_known_words (Line *line, GArray *rolls)
{
  ZaryScan scan = zary_scan_rolls (line->body, rolls);
  if (scan.status == ZARY_SCAN_OK && scan.has_compact && scan.count > 1)
    return (ZaryScan){ .status = ZARY_SCAN_MIXED, .culprit = line->body, .count = scan.count };

  ZarySpan rest = line->body;
  ZarySpan number = zary_span_take_digits (&rest);
  if (scan.status == ZARY_SCAN_OK || zary_span_peek (rest, 0) != ' ')
    return scan;

  zary_span_take_prefix (&rest, " - ");
  if (!has_whole_rolls (rest))
    return scan;
  line->words.end = number.end;
  line->body = rest;
  return zary_scan_rolls (rest, rolls);
}

static gboolean check_lone_worded_line (const List *self, GError **error)
{
  if (!self->has_plain_line || zary_span_is_empty (self->lone_worded_line))
    return TRUE;
  return zary_reader_refuse (self->reader, self->lone_worded_line, error,
                             _ ("“%s” could be a roll or a note. Put # before a note, or begin "
                                "every line with a name."));
}

static gboolean read_line (List *self, GError **error)
{
  ZaryReader *reader = self->reader;
  ZarySpan text = reader->line;

  if (self->has_bare_numbers)
    take_bare_number (&text);
  Line line = split_line (text);
  ZaryMeaning meaning = zary_words_get_meaning (line.words);
  ZaryScan scan = meaning != ZARY_MEANING_UNKNOWN && !line.has_colon
                      ? scan_after_known_words (&line, reader->rolls)
                      : zary_scan_rolls (line.body, reader->rolls);

  if (meaning >= ZARY_MEANING_NOTE ? scan.count < 2 : is_prose (&line, &scan)) {
    zary_reader_skip_line (reader);
    return TRUE;
  }
  if (scan.status != ZARY_SCAN_OK)
    return zary_reader_refuse_scan (reader, &scan, error);

  if (zary_span_is_empty (line.words))
    self->has_plain_line = TRUE;
  else if (scan.count == 1 && zary_span_is_empty (self->lone_worded_line))
    self->lone_worded_line = reader->line;
  zary_reader_add_scanned (reader, meaning <= ZARY_MEANING_PLAYER ? line.words : (ZarySpan){ 0 });
  return check_lone_worded_line (self, error);
}

gboolean zary_list_read (ZaryReader *reader, GError **error)
{
  List list = { .reader = reader, .has_bare_numbers = starts_with_bare_numbers (reader->text) };

  while (!zary_span_is_empty (reader->rest))
    if (!zary_reader_next_line (reader, error) || !read_line (&list, error))
      return FALSE;
  return TRUE;
}
