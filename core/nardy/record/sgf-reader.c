#include "core/nardy/record/sgf-reader.h"

#include <glib/gi18n-lib.h>

#include "core/base/error.h"

#define SPACES " \t\r\n"
#define BACKGAMMON "6"

enum {
  VALUES_BETWEEN_REPORTS = 4096,
};

typedef struct {
  ZaryTranscript *transcript;
  guint offset; /* of the value being read */
  int depth;
  gboolean skips_variations; /* the main line, which comes first, has ended */
  gboolean is_other_game;
  ZaryPlayer on_roll;
  ZaryEntry result;                /* the root gives it, and it belongs at the end */
  GString *set_up[ZARY_N_PLAYERS]; /* the places of this node's checkers, in White's numbers */
  gboolean has_set_up;
  gboolean has_lone_dice; /* the last entry is a roll that a turn may yet repeat */
} Reader;

gboolean zary_sgf_recognize (const char *text)
{
  text += strspn (text, SPACES);
  return *text == '(' && text[1 + strspn (text + 1, SPACES)] == ';' && strchr (text, '[') != NULL;
}

static void add (Reader *self, ZaryEntry entry)
{
  entry.offset = self->offset;
  self->has_lone_dice = FALSE;
  zary_transcript_add (self->transcript, &entry);
}

/* Letters are fixed to the board: "a" to "x" are White's 1 to 24, "y" the bar and "z" the tray. */
static void append_place (GString *text, char letter, ZaryPlayer viewer)
{
  int point = letter - 'a' + 1;

  if (letter == 'y' || letter == 'z')
    g_string_append (text, letter == 'y' ? "bar" : "off");
  else if (g_ascii_islower (letter))
    g_string_append_printf (
        text, "%d",
        viewer == ZARY_PLAYER_WHITE ? point : zary_place_turn (ZARY_VARIANT_SHORT, point));
  else
    g_string_append_c (text, '?');
}

static void add_roll (Reader *self, ZaryPlayer player, const char *dice, const char *play)
{
  ZaryTranscript *transcript = self->transcript;

  if (self->has_lone_dice) {
    g_array_set_size (transcript->entries, transcript->entries->len - 1);
    zary_transcript_get_open_game (transcript)->end--;
  }
  add (self, (ZaryEntry){ ZARY_ENTRY_ROLL,
                          player,
                          { (guint8) (dice[0] - '0'), (guint8) (dice[1] - '0') },
                          .text = g_string_chunk_insert (transcript->strings, play) });
  self->on_roll = zary_player_other (player);
}

static gboolean starts_with_dice (const char *value)
{
  return g_ascii_isdigit (value[0]) && g_ascii_isdigit (value[1]);
}

static void read_turn (Reader *self, ZaryPlayer player, const char *value)
{
  if (starts_with_dice (value)) {
    g_autoptr (GString) play = g_string_new (NULL);
    for (int i = 0; value[2 + i] != '\0'; i++) {
      if (i > 0)
        g_string_append_c (play, i % 2 == 1 ? '/' : ' ');
      append_place (play, value[2 + i], player);
    }
    add_roll (self, player, value, play->str);
  } else if (g_str_equal (value, "double")) {
    add (self, (ZaryEntry){ ZARY_ENTRY_DOUBLE, player });
  } else if (g_str_equal (value, "take")) {
    add (self, (ZaryEntry){ ZARY_ENTRY_TAKE, player });
  } else if (g_str_equal (value, "drop")) {
    add (self, (ZaryEntry){ ZARY_ENTRY_DROP, player });
  }
}

/* A property whose name ends in the letter of a colour, or is that letter. */
static void read_for_player (Reader *self, const char *name, ZaryPlayer player, const char *value)
{
  if (name[1] == '\0') {
    read_turn (self, player, value);
  } else if (name[0] == 'P') {
    zary_transcript_get_open_game (self->transcript)->names[player] =
        zary_transcript_keep_name (self->transcript, value);
  } else if (name[0] == 'A' && *value != 'z') {
    g_string_append (self->set_up[player], self->set_up[player]->len > 0 ? "," : "");
    append_place (self->set_up[player], *value, ZARY_PLAYER_WHITE);
    self->has_set_up = TRUE;
  }
}

static void read_match_info (Reader *self, const char *value)
{
  ZaryTranscriptGame *game = zary_transcript_get_open_game (self->transcript);
  const char *colon = strchr (value, ':');
  int number = colon != NULL ? zary_transcript_read_number (colon + 1) : 0;

  if (g_str_has_prefix (value, "length:"))
    self->transcript->length = number;
  else if (g_str_has_prefix (value, "ws:"))
    game->scores[ZARY_PLAYER_WHITE] = number;
  else if (g_str_has_prefix (value, "bs:"))
    game->scores[ZARY_PLAYER_BLACK] = number;
}

static void read_rules (Reader *self, const char *value)
{
  g_auto (GStrv) rules = g_strsplit (value, ":", 0);

  for (char **rule = rules; *rule != NULL; rule++)
    if (strstr (*rule, "gammon") != NULL)
      self->transcript->variation = g_string_chunk_insert (self->transcript->strings, *rule);
}

static ZaryPlayer get_colour (char letter)
{
  return g_ascii_toupper (letter) == 'B' ? ZARY_PLAYER_BLACK : ZARY_PLAYER_WHITE;
}

static void read_property (Reader *self, const char *name, const char *value)
{
  static const char *const of_players[] = { "W", "B", "PW", "PB", "AW", "AB", NULL };

  if (g_strv_contains (of_players, name)) {
    read_for_player (self, name, get_colour (name[strlen (name) - 1]), value);
  } else if (g_str_equal (name, "GM")) {
    self->is_other_game |= !g_str_equal (value, BACKGAMMON);
  } else if (g_str_equal (name, "MI")) {
    read_match_info (self, value);
  } else if (g_str_equal (name, "RU")) {
    read_rules (self, value);
  } else if (g_str_equal (name, "RE") && *value != '\0' && value[1] == '+') {
    self->result = (ZaryEntry){ ZARY_ENTRY_WIN, get_colour (*value),
                                .value = zary_transcript_read_number (value + 2) };
  } else if (g_str_equal (name, "PL")) {
    self->on_roll = get_colour (*value);
    add (self, (ZaryEntry){ ZARY_ENTRY_ON_ROLL, self->on_roll });
  } else if (g_str_equal (name, "DI") && starts_with_dice (value)) {
    add_roll (self, self->on_roll, value, "???");
    self->on_roll = zary_player_other (self->on_roll);
    self->has_lone_dice = TRUE;
  }
}

static void end_set_up (Reader *self)
{
  if (!self->has_set_up)
    return;

  g_autofree char *position =
      g_strdup_printf ("short me=%s opp=%s", self->set_up[0]->str, self->set_up[1]->str);
  add (self, (ZaryEntry){ ZARY_ENTRY_SET_UP,
                          .text = g_string_chunk_insert (self->transcript->strings, position) });
  g_string_truncate (self->set_up[0], 0);
  g_string_truncate (self->set_up[1], 0);
  self->has_set_up = FALSE;
}

static void end_game (Reader *self)
{
  if (self->result.kind == ZARY_ENTRY_WIN)
    add (self, self->result);
  self->result = (ZaryEntry){ 0 };
  self->skips_variations = FALSE;
  self->has_lone_dice = FALSE;
}

static void read_punctuation (Reader *self, char mark)
{
  end_set_up (self);
  if (mark == '(' && self->depth++ == 0)
    zary_transcript_add_game (self->transcript);
  if (mark != ')' || self->depth == 0)
    return;
  self->skips_variations = TRUE;
  if (--self->depth == 0)
    end_game (self);
}

/* Reads the value that opens at @at and returns its last character: "]", unless it was cut off. */
static const char *take_value (const char *at, GString *value)
{
  g_string_truncate (value, 0);
  for (; at[1] != '\0' && at[1] != ']'; at++) {
    at += at[1] == '\\' && at[2] != '\0';
    g_string_append_c (value, at[1]);
  }
  return at[1] == ']' ? at + 1 : at;
}

gboolean zary_sgf_read (ZaryTranscript *transcript, const char *text, ZaryWork *work,
                        GError **error)
{
  g_autoptr (GString) white = g_string_new (NULL);
  g_autoptr (GString) black = g_string_new (NULL);
  g_autoptr (GString) name = g_string_new (NULL);
  g_autoptr (GString) value = g_string_new (NULL);
  Reader self = { transcript, .set_up = { white, black } };
  double size = (double) strlen (text);
  guint count = 0;

  for (const char *at = text; *at != '\0' && !self.is_other_game; at++) {
    if (*at == '[') {
      self.offset = (guint) (at - text);
      at = take_value (at, value);
      if (count++ % VALUES_BETWEEN_REPORTS == 0 &&
          !zary_work_step (work, self.offset / size, error))
        return FALSE;
      if (name->str[0] != 'A')
        end_set_up (&self);
      if (self.depth > 0 && !self.skips_variations)
        read_property (&self, name->str, value->str);
    } else if (g_ascii_isupper (*at)) {
      if (at == text || !g_ascii_isupper (at[-1]))
        g_string_truncate (name, 0);
      g_string_append_c (name, *at);
    } else if (strchr ("(;)", *at) != NULL) {
      read_punctuation (&self, *at);
    }
  }
  end_set_up (&self);
  end_game (&self);
  return !self.is_other_game ||
         zary_refuse (error, _ ("This SGF file records a game other than backgammon."));
}
