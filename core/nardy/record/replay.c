#include "core/nardy/record/replay.h"

#include <glib/gi18n-lib.h>

#include "core/base/error.h"
#include "core/nardy/formats/text.h"
#include "core/nardy/record/record.h"
#include "core/nardy/record/replay-game.h"
#include "core/number/format.h"

#define NACKGAMMON "short me=24x2,23x2,13x4,8x3,6x4 opp=19x4,17x3,12x4,2x2,1x2"

enum {
  SAMPLE_GAMES = 10,
};

static const struct {
  const char *word; /* in the name of the variation */
  const char *position;
} starts[] = {
  { "backgammon", "short" }, { "коротк", "short" }, { "nackgammon", NACKGAMMON },
  { "long", "long" },        { "длинн", "long" },
};

static gboolean is_named (const ZaryTranscript *transcript, const char *word)
{
  g_autofree char *name =
      g_utf8_strdown (transcript->variation != NULL ? transcript->variation : "", -1);
  return strstr (name, word) != NULL;
}

static ZaryPosition get_start (guint index)
{
  ZaryPosition start;

  zary_position_parse (&start, starts[index].position, NULL);
  return start;
}

static const ZaryTranscriptGame *get_game (const ZaryTranscript *transcript, guint index)
{
  return &g_array_index (transcript->games, ZaryTranscriptGame, index);
}

static gboolean is_too_long (const ZaryTranscriptGame *game)
{
  return game->end - game->first > ZARY_REPLAY_MAX_ENTRIES;
}

static guint count_legal_turns (const ZaryTranscript *transcript, const ZaryPosition *start)
{
  g_autoptr (ZaryMatch) match = zary_match_new (start->variant, "", "");
  guint count = 0;

  for (guint i = 0;
       i < MIN (transcript->games->len, SAMPLE_GAMES) && !is_too_long (get_game (transcript, i));
       i++) {
    zary_replay_game (match, transcript, i, start);

    const ZaryGame *game = zary_match_get_game (match, i)->game;
    for (guint turn = 0; turn < zary_game_get_n_turns (game); turn++)
      count += zary_game_get_turn (game, turn)->kind == ZARY_TURN_PLAYED;
  }
  return count;
}

static ZaryPosition find_start (const ZaryTranscript *transcript)
{
  ZaryPosition best = get_start (0);
  guint most = 0;

  for (guint i = 0; i < G_N_ELEMENTS (starts); i++)
    if (is_named (transcript, starts[i].word))
      return get_start (i);
  for (guint i = 0; i < G_N_ELEMENTS (starts); i++) {
    ZaryPosition start = get_start (i);
    guint count = count_legal_turns (transcript, &start);
    if (count > most) {
      most = count;
      best = start;
    }
  }
  return best;
}

ZaryVariant zary_replay_find_variant (const ZaryTranscript *transcript)
{
  return find_start (transcript).variant;
}

static gboolean check (const ZaryTranscript *transcript, GError **error)
{
  g_autofree char *max_games = zary_format_int (ZARY_REPLAY_MAX_GAMES);
  g_autofree char *max_entries = zary_format_int (ZARY_REPLAY_MAX_ENTRIES);

  if (is_named (transcript, "+") || is_named (transcript, "hyper"))
    return zary_refuse (
        error,
        _ ("This is a record of “%s”, which is not played with 15 checkers a side, so Zary cannot "
           "replay it. Its rolls can still be tested in “Fair dice?”."),
        transcript->variation);
  if (transcript->games->len == 0)
    return zary_refuse (error, _ ("The record holds no game."));
  if (transcript->games->len > ZARY_REPLAY_MAX_GAMES)
    return zary_refuse_limit (
        error, _ ("The record holds too many games to replay: the limit is %s."), max_games);
  for (guint i = 0; i < transcript->games->len; i++)
    if (is_too_long (get_game (transcript, i)))
      return zary_refuse_limit (error, _ ("Game %u has too many turns to replay: the limit is %s."),
                                i + 1, max_entries);
  return TRUE;
}

ZaryMatch *zary_replay_text (const char *text, ZaryWork *work, GError **error)
{
  if (strlen (text) > (size_t) ZARY_REPLAY_MAX_MIB << 20) {
    zary_refuse_limit (error, _ ("The record is too large to replay: the limit is %d MiB."),
                       ZARY_REPLAY_MAX_MIB);
    return NULL;
  }

  g_autoptr (ZaryTranscript) transcript = zary_record_read (text, work, error);
  if (transcript == NULL || !check (transcript, error))
    return NULL;

  const char *const *names = get_game (transcript, 0)->names;
  ZaryPosition start = find_start (transcript);
  g_autoptr (ZaryMatch) match = zary_match_new (start.variant, names[0] != NULL ? names[0] : "",
                                                names[1] != NULL ? names[1] : "");

  match->length = transcript->length;
  for (guint i = 0; i < transcript->games->len; i++) {
    if (!zary_work_step (work, (double) i / transcript->games->len, error))
      return NULL;
    zary_replay_game (match, transcript, i, &start);
  }
  return g_steal_pointer (&match);
}
