#include "core/nardy/record/transcript.h"

#include <glib/gi18n-lib.h>

#include "core/base/error.h"
#include "core/nardy/board/roll.h"

enum {
  MAX_NUMBER = 99999,
  MAX_NAME_LENGTH = 60, /* in characters */
};

ZaryTranscript *zary_transcript_new (void)
{
  ZaryTranscript *self = g_new0 (ZaryTranscript, 1);

  self->games = g_array_new (FALSE, FALSE, sizeof (ZaryTranscriptGame));
  self->entries = g_array_new (FALSE, FALSE, sizeof (ZaryEntry));
  self->strings = g_string_chunk_new (4096);
  return self;
}

void zary_transcript_free (ZaryTranscript *self)
{
  g_array_unref (self->games);
  g_array_unref (self->entries);
  g_string_chunk_free (self->strings);
  g_free (self);
}

ZaryTranscriptGame *zary_transcript_add_game (ZaryTranscript *self)
{
  ZaryTranscriptGame game = { .first = self->entries->len, .end = self->entries->len };

  g_array_append_val (self->games, game);
  return &g_array_index (self->games, ZaryTranscriptGame, self->games->len - 1);
}

ZaryTranscriptGame *zary_transcript_get_open_game (ZaryTranscript *self)
{
  if (self->games->len == 0)
    return zary_transcript_add_game (self);
  return &g_array_index (self->games, ZaryTranscriptGame, self->games->len - 1);
}

void zary_transcript_add (ZaryTranscript *self, const ZaryEntry *entry)
{
  zary_transcript_get_open_game (self)->end++;
  g_array_append_vals (self->entries, entry, 1);
}

const char *zary_transcript_keep_name (ZaryTranscript *self, const char *name)
{
  g_autofree char *kept =
      g_utf8_substring (name, 0, MIN (g_utf8_strlen (name, -1), MAX_NAME_LENGTH));
  char *comma = strrchr (g_strstrip (g_strdelimit (kept, "\n\r\t", ' ')), ',');

  if (comma != NULL && g_ascii_isdigit (comma[1]) &&
      comma[1 + strspn (comma + 1, "0123456789.")] == '\0')
    *comma = '\0';
  return g_string_chunk_insert_const (self->strings, g_strchomp (kept));
}

int zary_transcript_read_number (const char *text)
{
  int number = 0;

  for (; g_ascii_isdigit (*text); text++)
    number = MIN (number * 10 + (*text - '0'), MAX_NUMBER);
  return number;
}

gboolean zary_entry_check_dice (const ZaryEntry *self, GError **error)
{
  for (guint i = 0; i < G_N_ELEMENTS (self->dice); i++)
    if (self->dice[i] < 1 || self->dice[i] > ZARY_N_FACES)
      return zary_refuse (error, _ ("A die cannot show %d: its faces are 1 to 6."), self->dice[i]);
  return TRUE;
}
