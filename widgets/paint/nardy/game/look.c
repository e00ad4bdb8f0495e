#include "widgets/paint/nardy/game/look.h"

ZaryGameLook zary_game_look_load (const ZaryFields *settings)
{
  return (ZaryGameLook){
    .game = (guint) zary_fields_get_int (settings, "game", 1, G_MAXINT, 1) - 1,
    .turn =
        (guint) (zary_fields_get_int (settings, "turn", 1, G_MAXINT, (gint64) ZARY_GAME_END + 1) -
                 1),
    .shows_best = zary_fields_get_flag (settings, "best"),
    .home_left = g_str_equal (zary_fields_get (settings, "home", ""), "left"),
  };
}

void zary_game_look_save (const ZaryGameLook *self, ZaryFields *settings)
{
  zary_fields_set (settings, "home", self->home_left ? "left" : "right");
  zary_fields_set_int (settings, "game", self->game + 1);
  if (self->turn != ZARY_GAME_END)
    zary_fields_set_int (settings, "turn", self->turn + 1);
  zary_fields_set_flag (settings, "best", self->shows_best);
}

ZaryGameLook zary_game_look_fit (const ZaryGameLook *self, const ZaryMatch *match)
{
  ZaryGameLook fitted = *self;

  fitted.game = MIN (self->game, match->games->len - 1);
  fitted.turn =
      MIN (self->turn, zary_game_get_n_played (zary_match_get_game (match, fitted.game)->game));
  return fitted;
}
