#include "app/pages/nardy/game/model/status.h"

#include <glib/gi18n-lib.h>

#include "core/nardy/game/live.h"
#include "core/nardy/review/describe.h"
#include "core/nardy/words/describe.h"

static gboolean is_concealed (ZaryGameModel *model)
{
  return zary_page_model_is_concealed (ZARY_PAGE_MODEL (model));
}

static ZaryGameStatus describe_turn (ZaryGameModel *model, ZaryGameLook look)
{
  const ZaryTurn *turn = zary_game_get_turn (zary_game_model_get_game (model), look.turn);
  const ZaryTurnReview *review = zary_game_model_get_turn_review (model);
  ZaryGameStatus self = { zary_game_describe_turn (zary_game_model_get_match (model), look.game,
                                                   look.turn) };

  if (review != NULL && look.shows_best && review->best.n_steps > 0) {
    self.value = zary_nardy_describe_route (&review->best, NULL);
    self.detail = zary_review_describe_best (turn, review);
    return self;
  }
  self.value = zary_game_describe_play (turn);
  if (!is_concealed (model))
    self.detail = review != NULL ? zary_review_describe_turn (turn, review)
                                 : g_strdup (_ ("The review has not reached this turn yet."));
  return self;
}

static ZaryGameStatus describe_end (ZaryGameModel *model, guint game)
{
  const ZaryMatch *match = zary_game_model_get_match (model);

  return (ZaryGameStatus){ zary_game_describe_players (match),
                           zary_game_describe_winner (match, game),
                           zary_game_describe_points (zary_match_get_game (match, game)) };
}

/* What the board shows while a roll is awaited; NULL before the first. */
static char *describe_last_turn (ZaryGameModel *model)
{
  const ZaryGame *game = zary_game_model_get_game (model);
  guint n_played = zary_game_get_n_played (game);

  if (n_played == 0)
    return zary_game_describe_players (zary_game_model_get_match (model));

  g_autofree char *turn =
      zary_game_describe_turn (zary_game_model_get_match (model), 0, n_played - 1);
  g_autofree char *play = zary_game_describe_play (zary_game_get_turn (game, n_played - 1));
  return g_strjoin (": ", turn, play, NULL);
}

static const char *get_name_on_roll (ZaryGameModel *model)
{
  return zary_match_get_name (zary_game_model_get_match (model),
                              zary_game_get_board (zary_game_model_get_game (model)).on_roll);
}

static ZaryGameStatus describe_roll_awaited (ZaryGameModel *model, ZaryTable *table)
{
  const ZaryGame *game = zary_table_get_game (table);
  const ZarySeating *seating = zary_table_get_seating (table);
  ZaryGameStatus self = { describe_last_turn (model),
                          .warning = g_strdup (zary_table_get_refusal (table)) };

  if (zary_table_get_first_die (table) != 0)
    self.value = g_strdup_printf ("%d-…", zary_table_get_first_die (table));
  else if (zary_live_is_opening (game))
    self.value = g_strdup (_ ("Opening roll"));
  else if (seating->has_opponent &&
           !zary_seating_is_opponent (seating, zary_game_get_board (game).on_roll))
    self.value = g_strdup (_ ("Your roll"));
  else
    /* Translators: %s is a player's name. */
    self.value = g_strdup_printf (_ ("%s to roll"), get_name_on_roll (model));
  self.detail =
      g_strdup (zary_live_is_opening (game)
                    ? _ ("Press Space, or type White’s die and then Black’s. The higher starts.")
                    : _ ("Press Space, or type the two dice."));
  return self;
}

static ZaryGameStatus describe_play_awaited (ZaryGameModel *model, ZaryHand *hand,
                                             gboolean shows_best)
{
  const ZaryTurnReview *review = zary_game_model_get_turn_review (model);
  /* Translators: %s is a player's name. */
  ZaryGameStatus self = { g_strdup_printf (_ ("%s to play"), get_name_on_roll (model)),
                          zary_nardy_describe_roll (zary_hand_get_draft (hand)->decision.roll) };

  if (zary_hand_was_refused (hand)) {
    self.warning = zary_hand_describe (hand);
  } else if (shows_best && review != NULL) {
    g_autofree char *best = zary_nardy_describe_route (&review->best, NULL);
    /* Translators: %s is a play, such as "13/7 8/7". */
    self.detail = g_strdup_printf (_ ("Zary would play %s."), best);
  } else {
    self.detail = zary_hand_describe (hand);
  }
  return self;
}

ZaryGameStatus zary_game_status_of (ZaryGameModel *model)
{
  ZaryGameLook look = zary_game_model_get_look (model);
  ZaryTablePhase phase = zary_game_model_get_phase (model);
  ZaryTable *table = zary_game_model_get_table (model);

  if (phase == ZARY_TABLE_AWAITS_OPPONENT)
    return (ZaryGameStatus){ describe_last_turn (model), g_strdup (_ ("Zary’s turn")) };
  if (phase == ZARY_TABLE_AWAITS_ROLL ||
      (phase == ZARY_TABLE_AWAITS_PLAY && zary_table_get_first_die (table) != 0))
    return describe_roll_awaited (model, table);
  if (phase == ZARY_TABLE_AWAITS_PLAY)
    return describe_play_awaited (model, zary_table_get_hand (table), look.shows_best);

  ZaryGameStatus self = look.turn < zary_game_get_n_turns (zary_game_model_get_game (model))
                            ? describe_turn (model, look)
                            : describe_end (model, look.game);
  self.warning =
      g_strdup (zary_match_find_warning (zary_game_model_get_match (model), look.game, look.turn));
  return self;
}

void zary_game_status_clear (ZaryGameStatus *self)
{
  g_free (self->caption);
  g_free (self->value);
  g_free (self->detail);
  g_free (self->warning);
}
