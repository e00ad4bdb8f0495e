#include "core/nardy/game/live.h"

#include <glib/gi18n-lib.h>

#include "core/base/error.h"
#include "core/nardy/game/dice.h"

gboolean zary_live_is_opening (const ZaryGame *game)
{
  const ZaryBoard *start = zary_game_get_start (game);

  return start->position.variant == ZARY_VARIANT_SHORT && zary_board_is_start (start) &&
         zary_game_get_n_played (game) == 0;
}

ZaryGame *zary_live_enter_dice (const ZaryGame *game, int first, int second, GError **error)
{
  if (!zary_live_is_opening (game))
    return zary_game_roll (game, zary_roll_of (first, second));
  if (first == second) {
    zary_refuse (error, _ ("The game cannot open with a double: both players throw again."));
    return NULL;
  }

  ZaryBoard start = { zary_game_get_start (game)->position,
                      first > second ? ZARY_PLAYER_WHITE : ZARY_PLAYER_BLACK };
  g_autoptr (ZaryGame) opened = zary_game_new (&start, zary_game_get_rules (game));
  return zary_game_roll (opened, zary_roll_of (first, second));
}

ZaryGame *zary_live_throw_dice (const ZaryGame *game)
{
  ZaryGame *rolled = NULL;

  while (rolled == NULL)
    rolled = zary_live_enter_dice (game, zary_throw_die (), zary_throw_die (), NULL);
  return rolled;
}

ZaryGame *zary_live_return_to (const ZaryGame *game, guint turn)
{
  g_autoptr (ZaryGame) before =
      zary_game_truncate (game, MIN (turn + 1, zary_game_get_n_turns (game)));

  if (turn == zary_game_get_n_turns (game))
    return g_steal_pointer (&before);
  return zary_game_unplay (before);
}

static gboolean has_moved (const ZaryGame *game, guint turn)
{
  return zary_game_get_turn (game, turn)->play.route.n_steps > 0;
}

ZaryGame *zary_live_take_back (const ZaryGame *game)
{
  guint n_turns = zary_game_get_n_turns (game);

  if (n_turns == 0)
    return NULL;
  return has_moved (game, n_turns - 1) ? zary_game_unplay (game)
                                       : zary_game_truncate (game, n_turns - 1);
}

ZaryGame *zary_live_take_back_for (const ZaryGame *game, ZaryPlayer player)
{
  for (guint turn = zary_game_get_n_turns (game); turn-- > 0;)
    if (zary_game_get_turn (game, turn)->board.on_roll == player && has_moved (game, turn))
      return zary_live_return_to (game, turn);
  return NULL;
}
