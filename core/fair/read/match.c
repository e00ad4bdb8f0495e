#include "core/fair/read/match.h"

/* The left player's roll follows the move number at once; the right one's stands far off. */
#define MAX_LEFT_INDENT 4

typedef struct {
  ZaryReader *reader;
  ZarySpan names[2]; /* left and right */
  gboolean expects_names;
  gboolean expects_opening;
} Match;

/* Takes the "12)" off a line of moves and returns its number, or else 0. */
static guint take_move_number (ZarySpan *line)
{
  zary_span_skip_spaces (line);
  ZarySpan digits = zary_span_take_digits (line);
  return zary_span_take_prefix (line, ")") ? zary_span_to_number (digits) : 0;
}

/* Takes everything up to the next "65:" off @moves and returns the digits, or else nothing. */
static ZarySpan take_dice (ZarySpan *moves)
{
  while (!zary_span_is_empty (*moves)) {
    ZarySpan digits = zary_span_take_digits (moves);
    if (zary_span_is_empty (digits))
      moves->start++;
    else if (zary_span_take_prefix (moves, ":"))
      return digits;
  }
  return *moves;
}

gboolean zary_match_recognize (ZarySpan text)
{
  for (guint i = 0; i < ZARY_READER_SAMPLE_LINES && !zary_span_is_empty (text); i++) {
    ZarySpan line = zary_span_take_line (&text);
    if (take_move_number (&line) == 0)
      continue;
    /* A numbered list may have a label in it, "1) Game 12: 3-5", or a time, "1) 19:30 3-5". */
    zary_span_skip_spaces (&line);
    if (zary_span_length (zary_span_take_digits (&line)) != 2 ||
        !zary_span_take_prefix (&line, ":"))
      continue;
    if (!g_ascii_isdigit (zary_span_peek (line, 0)) || zary_span_peek (line, 2) == '/' ||
        zary_span_peek (line, 1) == '/')
      return TRUE;
  }
  return FALSE;
}

static gboolean is_game_heading (ZarySpan line)
{
  if (!zary_span_take_prefix (&line, "Game") && !zary_span_take_prefix (&line, "Партия"))
    return FALSE;
  zary_span_skip_spaces (&line);
  return !zary_span_is_empty (zary_span_take_digits (&line)) && zary_span_is_empty (line);
}

/* Takes "North : 0" off @line and returns the name, or else nothing. */
static ZarySpan take_name (ZarySpan *line)
{
  const char *start = line->start;

  while (!zary_span_is_empty (*line)) {
    const char *end = line->start++;
    if (*end != ':')
      continue;
    zary_span_skip_spaces (line);
    if (!zary_span_is_empty (zary_span_take_digits (line)))
      return zary_span_trim ((ZarySpan){ start, end });
  }
  return *line;
}

static gboolean read_names (Match *self, ZarySpan line)
{
  ZarySpan left = take_name (&line);
  ZarySpan right = take_name (&line);

  if (zary_span_is_empty (left) || zary_span_is_empty (right))
    return FALSE;
  self->names[0] = left;
  self->names[1] = right;
  return TRUE;
}

static gboolean stands_left (ZarySpan gap)
{
  return zary_span_length (gap) <= MAX_LEFT_INDENT &&
         memchr (gap.start + 1, '\t', MAX (zary_span_length (gap), 1) - 1) == NULL;
}

static gboolean read_moves (Match *self, ZarySpan moves, GError **error)
{
  ZaryReader *reader = self->reader;
  const char *start = moves.start;

  for (ZarySpan dice = take_dice (&moves); !zary_span_is_empty (dice); dice = take_dice (&moves)) {
    ZaryScan scan = zary_scan_rolls (dice, reader->rolls);
    if (scan.status != ZARY_SCAN_OK)
      return zary_reader_refuse_scan (reader, &scan, error);

    /* The players throw one die each for it, again if need be, so it is never a double. */
    if (self->expects_opening)
      reader->record->opening_rolls++;
    else
      zary_reader_add_scanned (reader, self->names[!stands_left ((ZarySpan){ start, dice.start })]);
    self->expects_opening = FALSE;
  }
  return TRUE;
}

static gboolean read_line (Match *self, GError **error)
{
  ZarySpan line = zary_span_trim (self->reader->line);
  ZarySpan moves = line;
  guint number = take_move_number (&moves);

  if (number > 0) {
    self->expects_opening |= number == 1;
    self->expects_names = FALSE;
    return read_moves (self, moves, error);
  }

  gboolean is_comment = zary_span_peek (line, 0) == ';';
  if (is_game_heading (line))
    self->expects_names = TRUE;
  else if (self->expects_names && !is_comment && read_names (self, line))
    self->expects_names = FALSE;
  else
    zary_reader_skip_line (self->reader);
  return TRUE;
}

gboolean zary_match_read (ZaryReader *reader, GError **error)
{
  Match match = { .reader = reader };

  while (!zary_span_is_empty (reader->rest))
    if (!zary_reader_next_line (reader, error) || !read_line (&match, error))
      return FALSE;
  return TRUE;
}
