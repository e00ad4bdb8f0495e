#include "core/fair/read/match.h"

#include <glib/gi18n-lib.h>

#include "core/base/error.h"
#include "core/nardy/record/record.h"
#include "core/nardy/record/replay.h"
#include "core/nardy/words/describe.h"

gboolean zary_fair_match_recognize (const char *text)
{
  return zary_record_recognize (text);
}

static const char *get_name (const ZaryTranscriptGame *game, ZaryPlayer player)
{
  const char *name = game->names[player];
  return name != NULL && *name == '\0' ? zary_nardy_describe_player (player) : name;
}

static gboolean check_dice (const ZaryEntry *entry, const char *text, GError **error)
{
  g_autoptr (GError) cause = NULL;
  guint line = 1;

  if (zary_entry_check_dice (entry, &cause))
    return TRUE;
  for (guint i = 0; i < entry->offset; i++)
    line += text[i] == '\n';
  zary_refuse (error, _ ("Line %u. %s"), line, cause->message);
  return zary_error_point_at (error, (int) g_utf8_strlen (text, entry->offset));
}

gboolean zary_fair_match_read (const char *text, ZaryFairMatchPlayerFunc add_player,
                               ZaryFairMatchRollFunc add_roll, gpointer sink, guint *opening_rolls,
                               ZaryWork *work, GError **error)
{
  g_autoptr (ZaryTranscript) transcript = zary_record_read (text, work, error);
  if (transcript == NULL)
    return FALSE;

  gboolean is_short = zary_replay_find_variant (transcript) == ZARY_VARIANT_SHORT;
  *opening_rolls = 0;
  for (guint index = 0; index < transcript->games->len; index++) {
    const ZaryTranscriptGame *game = &g_array_index (transcript->games, ZaryTranscriptGame, index);
    gboolean is_opening = is_short && !game->lacks_beginning;

    for (ZaryPlayer player = 0; player < ZARY_N_PLAYERS; player++)
      if (game->names[player] != NULL)
        add_player (sink, get_name (game, player));
    for (guint i = game->first; i < game->end; i++) {
      const ZaryEntry *entry = &g_array_index (transcript->entries, ZaryEntry, i);

      is_opening &= entry->kind != ZARY_ENTRY_SET_UP;
      if (entry->kind != ZARY_ENTRY_ROLL)
        continue;
      if (!check_dice (entry, text, error))
        return FALSE;
      if (is_opening)
        ++*opening_rolls;
      else
        add_roll (sink, get_name (game, entry->player), entry->dice[0], entry->dice[1]);
      is_opening = FALSE;
    }
  }
  return TRUE;
}
