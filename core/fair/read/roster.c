#include "core/fair/read/roster.h"

#define MAX_SPELLINGS (4 * ZARY_FAIR_MAX_PLAYERS)

struct ZaryRoster {
  ZaryFairRecord *record;
  GHashTable *by_key;
  /* So that a million lines need not have their names normalized. */
  GHashTable *by_spelling;
};

ZaryRoster *zary_roster_new (ZaryFairRecord *record)
{
  ZaryRoster *self = g_new (ZaryRoster, 1);

  self->record = record;
  self->by_key = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->by_spelling = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  return self;
}

void zary_roster_free (ZaryRoster *self)
{
  g_hash_table_unref (self->by_key);
  g_hash_table_unref (self->by_spelling);
  g_free (self);
}

char *zary_roster_make_key (ZarySpan name)
{
  name = zary_span_shorten (name, ZARY_ROSTER_MAX_NAME_BYTES);
  if (zary_span_is_empty (name))
    return g_strdup ("");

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

gboolean zary_roster_has (const ZaryRoster *self, ZarySpan name)
{
  g_autofree char *key = zary_roster_make_key (name);
  return g_hash_table_contains (self->by_key, key);
}

static ZaryFairPlayer *enrol (ZaryRoster *self, ZarySpan name)
{
  g_autofree char *key = zary_roster_make_key (name);
  ZaryFairPlayer *player = g_hash_table_lookup (self->by_key, key);

  if (player == NULL) {
    player = zary_fair_record_add_player (self->record, zary_span_excerpt (name));
    g_hash_table_insert (self->by_key, g_steal_pointer (&key), player);
  }
  return player;
}

ZaryFairPlayer *zary_roster_find (ZaryRoster *self, ZarySpan name)
{
  if (self->record->too_many_players)
    return NULL;

  char spelling[ZARY_ROSTER_MAX_NAME_BYTES + 1];
  name = zary_span_shorten (name, ZARY_ROSTER_MAX_NAME_BYTES);
  memcpy (spelling, name.start, zary_span_length (name));
  spelling[zary_span_length (name)] = '\0';

  ZaryFairPlayer *player = g_hash_table_lookup (self->by_spelling, spelling);
  if (player != NULL)
    return player;

  player = enrol (self, name);
  if (player == NULL) {
    zary_fair_record_drop_players (self->record);
    self->record->too_many_players = TRUE;
  } else if (g_hash_table_size (self->by_spelling) < MAX_SPELLINGS) {
    g_hash_table_insert (self->by_spelling, g_strdup (spelling), player);
  }
  return player;
}
