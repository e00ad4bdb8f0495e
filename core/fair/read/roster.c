#include "core/fair/read/roster.h"

/* Names are told apart by their beginnings, so that a huge one costs no more than any other. */
#define MAX_NAME_BYTES 160

void zary_roster_clear (ZaryRoster *self)
{
  for (guint i = 0; i < ZARY_FAIR_MAX_PLAYERS; i++)
    g_free (self->keys[i]);
}

/* The same for every way to write one name. */
static char *make_key (ZarySpan name)
{
  g_autofree char *folded = g_utf8_casefold (name.start, (gssize) zary_span_length (name));
  g_autofree char *normal = g_utf8_normalize (folded, -1, G_NORMALIZE_NFKC);
  GString *key = g_string_new (NULL);

  for (const char *at = normal; *at != '\0'; at = g_utf8_next_char (at)) {
    gunichar character = g_utf8_get_char (at);
    if (!g_unichar_isspace (character) && character != '.')
      g_string_append_unichar (key, character);
  }
  return g_string_free (key, FALSE);
}

/* Returns the player's index, or ZARY_FAIR_MAX_PLAYERS if there is no room. */
static guint enrol (ZaryRoster *self, ZaryFairRecord *record, ZarySpan name)
{
  g_autofree char *key = make_key (name);
  guint index = 0;

  while (index < record->player_count && !g_str_equal (self->keys[index], key))
    index++;
  if (index == record->player_count && index < ZARY_FAIR_MAX_PLAYERS) {
    self->keys[index] = g_steal_pointer (&key);
    record->players[record->player_count++] = (ZaryFairPlayer){ .name = zary_span_excerpt (name) };
  }
  return index;
}

ZaryFairPlayer *zary_roster_find (ZaryRoster *self, ZaryFairRecord *record, ZarySpan name)
{
  if (record->too_many_players)
    return NULL;

  name = zary_span_shorten (name, MAX_NAME_BYTES);
  for (guint i = 0; i < self->spelling_count; i++) {
    ZarySpan known = self->spellings[i].text;
    if (zary_span_length (known) == zary_span_length (name) &&
        memcmp (known.start, name.start, zary_span_length (name)) == 0)
      return &record->players[self->spellings[i].player];
  }

  guint index = enrol (self, record, name);
  if (index == ZARY_FAIR_MAX_PLAYERS) {
    zary_fair_record_drop_players (record);
    record->too_many_players = TRUE;
    return NULL;
  }
  if (self->spelling_count < ZARY_ROSTER_MAX_SPELLINGS)
    self->spellings[self->spelling_count++] = (ZarySpelling){ name, index };
  return &record->players[index];
}
