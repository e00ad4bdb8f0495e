#include "core/nardy/record/mat-reader.h"

#define DIGITS "0123456789"
#define BLANKS " \t\r"
#define MARKER "Illegal play ("

enum {
  SAMPLE_LINES = 500,
  LINES_BETWEEN_REPORTS = 2048,
  MAX_HEADING_LENGTH = 600, /* in bytes; longer lines are not worth a pattern's backtracking */
  /* A lone entry is the right player's if it stands further than this from the line's number, or
   * from the margin where there is none. */
  MAX_LEFT_GAP = 6,
  MAX_LEFT_MARGIN = 19,
  TAB_WIDTH = 8,
};

typedef struct {
  ZaryTranscript *transcript;
  const char *text;
  GRegex *score_line, *tag_line;
  gboolean expects_names;
  gboolean has_moves; /* the open game */
} Reader;

/* These look at one line, which ends at a line break or with the text. */

static const char *skip (const char *at, const char *characters)
{
  while (*at != '\0' && strchr (characters, *at) != NULL)
    at++;
  return at;
}

static gboolean is_end (const char *at)
{
  return *at == '\n' || *at == '\0';
}

static const char *next_line (const char *line)
{
  const char *end = line + strcspn (line, "\n");
  return *end == '\n' ? end + 1 : end;
}

static gboolean starts_with (const char *at, const char *word)
{
  return g_ascii_strncasecmp (at, word, strlen (word)) == 0;
}

/* What follows the "12)" at @at; NULL if there is none. */
static const char *pass_number (const char *at)
{
  const char *end = skip (at, DIGITS);
  return end > at && *end == ')' ? end + 1 : NULL;
}

static gboolean is_roll (const char *at)
{
  return g_ascii_isdigit (at[0]) && g_ascii_isdigit (at[1]) && at[2] == ':';
}

/* Whether an entry starts at @at, and of which @kind. */
static gboolean is_entry (const char *at, ZaryEntryKind *kind)
{
  static const struct {
    const char *word;
    ZaryEntryKind kind;
  } words[] = {
    { "Doubles", ZARY_ENTRY_DOUBLE },   { "Beavers", ZARY_ENTRY_BEAVER },
    { "Raccoons", ZARY_ENTRY_RACCOON }, { "Takes", ZARY_ENTRY_TAKE },
    { "Drops", ZARY_ENTRY_DROP },       { "Resigns", ZARY_ENTRY_RESIGN },
    { "Losses", ZARY_ENTRY_RESIGN },    { "Wins", ZARY_ENTRY_WIN },
  };

  *kind = ZARY_ENTRY_ROLL;
  for (guint i = 0; g_ascii_isalpha (*at) && i < G_N_ELEMENTS (words); i++)
    if (starts_with (at, words[i].word)) {
      *kind = words[i].kind;
      return TRUE;
    }
  return is_roll (at);
}

static gboolean is_length_line (const char *at)
{
  return g_ascii_isdigit (*at) && starts_with (skip (at, DIGITS BLANKS), "point match");
}

static gboolean is_game_line (const char *at)
{
  if (!starts_with (at, "Game") && !g_str_has_prefix (at, "Партия"))
    return FALSE;
  at = skip (at + strcspn (at, DIGITS BLANKS "\n"), BLANKS);
  return g_ascii_isdigit (*at) && is_end (skip (at, DIGITS BLANKS));
}

/* A numbered list of rolls may have a time in it, "1) 19:30 3-5", which is no play. */
static gboolean is_roll_and_play (const char *at)
{
  return is_roll (at) && (!g_ascii_isdigit (at[3]) || *skip (at + 3, DIGITS) == '/');
}

gboolean zary_mat_recognize (const char *text)
{
  gboolean has_tag = FALSE;
  gboolean has_length = FALSE;

  for (int i = 0; i < SAMPLE_LINES && *text != '\0'; i++, text = next_line (text)) {
    const char *line = skip (text, BLANKS);
    const char *cells = pass_number (line);
    ZaryEntryKind kind = ZARY_ENTRY_ROLL;

    has_tag |= g_str_has_prefix (line, "; [");
    has_length |= is_length_line (line);
    if (has_tag && has_length)
      return TRUE;
    if (cells != NULL && is_entry (skip (cells, BLANKS), &kind) &&
        (kind == ZARY_ENTRY_ROLL ? is_roll_and_play (skip (cells, BLANKS)) : has_length))
      return TRUE;
  }
  return FALSE;
}

/* Where the entry at @at ends: at the next one, at a line's number, or with the line. */
static const char *find_entry_end (const char *at)
{
  ZaryEntryKind kind = ZARY_ENTRY_ROLL;

  do {
    /* The board in its brackets has the players' names, which may be any words. */
    if (starts_with (at, MARKER))
      while (!is_end (at) && !(at[0] == ';' && at[1] == ')'))
        at++;
    while (*at != ' ' && *at != '\t' && !is_end (at))
      at++;
    at = skip (at, BLANKS);
  } while (!is_end (at) && !is_entry (at, &kind) && pass_number (at) == NULL);
  return at;
}

static void add_entry (Reader *self, ZaryEntryKind kind, ZaryPlayer player, const char *at,
                       const char *end)
{
  ZaryEntry entry = { kind, player, .offset = (guint) (at - self->text) };

  if (kind == ZARY_ENTRY_ROLL) {
    const char *play = skip (at + strlen ("65:"), BLANKS);
    entry.dice[0] = (guint8) (at[0] - '0');
    entry.dice[1] = (guint8) (at[1] - '0');
    entry.text =
        g_strchomp (g_string_chunk_insert_len (self->transcript->strings, play, end - play));
  } else {
    while (at < end && !g_ascii_isdigit (*at))
      at++;
    entry.value = at < end ? zary_transcript_read_number (at) : 0;
  }
  zary_transcript_add (self->transcript, &entry);
}

static int measure_gap (const char *at)
{
  int gap = 0;

  /* A first tab only parts the number from the left cell. */
  for (; *at == ' ' || *at == '\t'; at++)
    gap += *at == '\t' && gap > 0 ? TAB_WIDTH : 1;
  return gap;
}

/* No fixed column parts the cells: a long left entry pushes the right one along. */
static void read_cells (Reader *self, const char *at, int max_gap)
{
  ZaryPlayer player = measure_gap (at) > max_gap ? ZARY_PLAYER_BLACK : ZARY_PLAYER_WHITE;

  for (at = skip (at, BLANKS); !is_end (at);) {
    const char *end = find_entry_end (at);
    ZaryEntryKind kind = ZARY_ENTRY_ROLL;

    if (is_entry (at, &kind))
      add_entry (self, kind, player, at, end);
    /* Some lines hold their number twice, and start again after it. */
    player = pass_number (at) != NULL ? ZARY_PLAYER_WHITE : ZARY_PLAYER_BLACK;
    at = end;
  }
}

/* A web page closes up the empty left cell of a game that the right player opens. */
static void mend_opening (const ZaryTranscript *transcript, const ZaryTranscriptGame *game,
                          guint second_line)
{
  if (second_line != game->first + 1 || game->end == second_line)
    return;

  ZaryEntry *opening = &g_array_index (transcript->entries, ZaryEntry, game->first);
  if (opening->kind == ZARY_ENTRY_ROLL && opening[1].kind == ZARY_ENTRY_ROLL &&
      opening[1].player == ZARY_PLAYER_WHITE)
    opening->player = ZARY_PLAYER_BLACK;
}

static void read_moves (Reader *self, const char *line)
{
  ZaryTranscript *transcript = self->transcript;
  int number = zary_transcript_read_number (line);
  ZaryTranscriptGame *game = zary_transcript_get_open_game (transcript);
  guint first = transcript->entries->len;

  if (number == 1 && self->has_moves) {
    ZaryTranscriptGame last = *game;
    game = zary_transcript_add_game (transcript);
    memcpy (game->names, last.names, sizeof last.names);
  }
  game->lacks_beginning |= number > 1 && !self->has_moves;
  self->has_moves = TRUE;
  self->expects_names = FALSE;
  read_cells (self, pass_number (line), MAX_LEFT_GAP);
  mend_opening (transcript, game, first);
}

/* The groups that @pattern finds in @line, from 1; NULL if it does not match. */
static GStrv match_line (const GRegex *pattern, const char *line)
{
  size_t length = strcspn (line, "\n");
  g_autoptr (GMatchInfo) match = NULL;

  if (length > MAX_HEADING_LENGTH ||
      !g_regex_match_full (pattern, line, (gssize) length, 0, 0, &match, NULL))
    return NULL;
  return g_match_info_fetch_all (match);
}

static gboolean read_names (Reader *self, const char *line)
{
  g_auto (GStrv) parts = match_line (self->score_line, line);
  ZaryTranscriptGame *game = zary_transcript_get_open_game (self->transcript);

  for (int player = 0; parts != NULL && player < ZARY_N_PLAYERS; player++) {
    game->names[player] = zary_transcript_keep_name (self->transcript, parts[1 + 2 * player]);
    game->scores[player] = zary_transcript_read_number (parts[2 + 2 * player]);
  }
  return parts != NULL;
}

static void read_comment (Reader *self, const char *line)
{
  g_auto (GStrv) tag = match_line (self->tag_line, line);
  ZaryTranscript *transcript = self->transcript;
  ZaryEntry entry = { .offset = (guint) (line - self->text) };

  if (tag == NULL)
    return;
  if (starts_with (tag[1], "Variation") || starts_with (tag[1], "Game type")) {
    transcript->variation = g_string_chunk_insert (transcript->strings, g_strstrip (tag[2]));
  } else if (starts_with (tag[1], "BlockRule") && starts_with (tag[2], "move")) {
    transcript->rules.block = ZARY_BLOCK_RULE_MOVE;
  } else if (starts_with (tag[1], "HeadRule") && starts_with (tag[2], "any")) {
    transcript->rules.head = ZARY_HEAD_RULE_ANY;
  } else if (starts_with (tag[1], "Set Pos")) {
    entry.kind = ZARY_ENTRY_SET_UP;
    entry.text = g_strchomp (
        g_string_chunk_insert_len (transcript->strings, tag[2], (gssize) strcspn (tag[2], "/")));
    zary_transcript_add (transcript, &entry);
  } else if (starts_with (tag[1], "On roll")) {
    entry.kind = ZARY_ENTRY_ON_ROLL;
    entry.player = starts_with (tag[2], "right") ? ZARY_PLAYER_BLACK : ZARY_PLAYER_WHITE;
    zary_transcript_add (transcript, &entry);
  }
}

static void read_line (Reader *self, const char *margin)
{
  const char *line = skip (margin, BLANKS);
  ZaryEntryKind kind = ZARY_ENTRY_ROLL;

  if (*line == ';') {
    read_comment (self, line);
  } else if (self->expects_names && read_names (self, line)) {
    self->expects_names = FALSE;
  } else if (pass_number (line) != NULL) {
    read_moves (self, line);
  } else if (is_game_line (line)) {
    zary_transcript_add_game (self->transcript);
    self->expects_names = TRUE;
    self->has_moves = FALSE;
  } else if (is_length_line (line)) {
    self->transcript->length = zary_transcript_read_number (line);
  } else if (is_entry (line, &kind) && kind != ZARY_ENTRY_ROLL) {
    read_cells (self, margin, MAX_LEFT_MARGIN);
  }
}

gboolean zary_mat_read (ZaryTranscript *transcript, const char *text, ZaryWork *work,
                        GError **error)
{
  g_autoptr (GRegex) score_line =
      g_regex_new ("^(.*?):\\h*+(\\d++)\\h(.*):\\h*+(\\d++)\\s*+$", 0, 0, NULL);
  /* Both `; [Tag "value"]` and `;Key: value`. */
  g_autoptr (GRegex) tag_line =
      g_regex_new ("^;[\\h[]*+([^\":=]++)[\":=]\\h*+([^\"]*+)", 0, 0, NULL);
  Reader self = { transcript, text, score_line, tag_line };
  double size = (double) strlen (text);
  guint count = 0;

  for (const char *line = text; *line != '\0'; line = next_line (line)) {
    if (count++ % LINES_BETWEEN_REPORTS == 0 &&
        !zary_work_step (work, (double) (line - text) / size, error))
      return FALSE;
    read_line (&self, line);
  }
  return TRUE;
}
