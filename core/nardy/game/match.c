#include "core/nardy/game/match.h"

#include <glib/gi18n-lib.h>

#include "core/nardy/words/describe.h"

static const char *const colour_names[] = { "White", "Black" };

static void clear_game (gpointer data)
{
  ZaryMatchGame *game = data;

  zary_game_unref (game->game);
  g_array_unref (game->cube_actions);
}

static void clear_warning (gpointer warning)
{
  g_free (((ZaryWarning *) warning)->text);
}

static void clear_match (gpointer data)
{
  ZaryMatch *self = data;

  g_free (self->names[ZARY_PLAYER_WHITE]);
  g_free (self->names[ZARY_PLAYER_BLACK]);
  g_array_unref (self->games);
  g_array_unref (self->warnings);
}

ZaryMatch *zary_match_new (ZaryVariant variant, const char *white, const char *black)
{
  ZaryMatch *self = g_atomic_rc_box_new (ZaryMatch);

  *self = (ZaryMatch){
    .variant = variant,
    .names = { g_strdup (white), g_strdup (black) },
    .games = g_array_new (FALSE, FALSE, sizeof (ZaryMatchGame)),
    .warnings = g_array_new (FALSE, FALSE, sizeof (ZaryWarning)),
  };
  g_array_set_clear_func (self->games, clear_game);
  g_array_set_clear_func (self->warnings, clear_warning);
  return self;
}

ZaryMatchGame *zary_match_add_game (ZaryMatch *self, ZaryGame *game)
{
  ZaryResult result = zary_game_get_result (game);
  ZaryMatchGame added = {
    .game = zary_game_ref (game),
    .cube_actions = g_array_new (FALSE, FALSE, sizeof (ZaryCubeAction)),
    .points = (int) result.win,
    .winner = result.winner,
  };

  g_array_append_val (self->games, added);
  return &g_array_index (self->games, ZaryMatchGame, self->games->len - 1);
}

ZaryMatch *zary_match_ref (ZaryMatch *self)
{
  return g_atomic_rc_box_acquire (self);
}

void zary_match_unref (ZaryMatch *self)
{
  g_atomic_rc_box_release_full (self, clear_match);
}

const ZaryMatchGame *zary_match_get_game (const ZaryMatch *self, guint index)
{
  g_assert (index < self->games->len);

  return &g_array_index (self->games, ZaryMatchGame, index);
}

const ZaryCubeAction *zary_match_game_next_action (const ZaryMatchGame *self, guint turn,
                                                   guint *next)
{
  if (*next == self->cube_actions->len ||
      g_array_index (self->cube_actions, ZaryCubeAction, *next).turn > turn)
    return NULL;
  return &g_array_index (self->cube_actions, ZaryCubeAction, (*next)++);
}

const char *zary_match_get_written_name (const ZaryMatch *self, ZaryPlayer player)
{
  return *self->names[player] != '\0' ? self->names[player] : colour_names[player];
}

const char *zary_match_get_name (const ZaryMatch *self, ZaryPlayer player)
{
  const char *name = zary_match_get_written_name (self, player);

  if (g_str_equal (name, ZARY_OWN_NAME))
    return _ ("Zary");
  return g_str_equal (name, colour_names[player]) ? zary_nardy_describe_player (player) : name;
}

const char *zary_match_find_warning (const ZaryMatch *self, guint game, guint turn)
{
  for (guint i = 0; i < self->warnings->len; i++) {
    const ZaryWarning *warning = &g_array_index (self->warnings, ZaryWarning, i);
    if (warning->game == game && warning->turn == turn)
      return warning->text;
  }
  return NULL;
}
