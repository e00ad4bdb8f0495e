#include "tests/core/nardy/review/games.h"

#include "core/nardy/game/draft.h"
#include "core/nardy/game/live.h"

static ZaryGame *roll (const ZaryGame *game, GRand *rand)
{
  ZaryGame *rolled = NULL;

  while (rolled == NULL) {
    int first = g_rand_int_range (rand, 1, ZARY_N_FACES + 1);
    rolled = zary_live_enter_dice (game, first, g_rand_int_range (rand, 1, ZARY_N_FACES + 1), NULL);
  }
  return rolled;
}

ZaryGame *game_by_self_play (ZaryVariant variant, ZaryStrength white, ZaryStrength black,
                             GRand *rand)
{
  ZaryGame *game = zary_game_new (&(ZaryBoard){ zary_position_start (variant) }, (ZaryRules){ 0 });

  while (zary_game_get_result (game).win == ZARY_WIN_NONE) {
    g_autoptr (ZaryGame) before = game;
    g_autoptr (ZaryGame) rolled = roll (before, rand);
    ZaryDraft draft = { zary_game_get_decision (rolled, zary_game_get_n_played (rolled)) };
    ZaryStrength strength =
        zary_game_get_board (rolled).on_roll == ZARY_PLAYER_WHITE ? white : black;

    if (!zary_draft_is_whole (&draft))
      g_assert_true (
          zary_opponent_choose (&draft.made, &draft.decision, strength, rand, NULL, NULL));
    game = zary_game_play (rolled, &draft.made);
  }
  return game;
}
