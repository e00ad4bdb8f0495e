#include "widgets/paint/nardy/game/scenes.h"

#define EVERY_PLACE (~(ZaryPlaces) 0)

static ZaryBoardScene show_board (const ZaryBoard *board, const ZaryGameLook *look)
{
  return (ZaryBoardScene){
    .position = board->position,
    .look = { board->on_roll, look->home_left },
    .has_bar = TRUE,
    .fixed = { EVERY_PLACE, EVERY_PLACE },
  };
}

ZaryBoardScene zary_board_scene_of_game (const ZaryMatch *match, const ZaryReview *review,
                                         const ZaryGameLook *look)
{
  ZaryGameLook at = zary_game_look_fit (look, match);
  const ZaryGame *game = zary_match_get_game (match, at.game)->game;
  gboolean is_past_last = at.turn == zary_game_get_n_turns (game);

  if (zary_game_get_n_turns (game) == 0)
    return show_board (zary_game_get_start (game), look);

  guint index = is_past_last ? at.turn - 1 : at.turn;
  gboolean shows_best = look->shows_best && !is_past_last;
  const ZaryTurn *turn = zary_game_get_turn (game, index);
  const ZaryTurnReview *judged = zary_review_get_turn (review, at.game, index);
  ZaryBoardScene scene = show_board (&turn->board, look);

  scene.roll = turn->roll;
  /* An illegal play has no dice for its arrows. */
  if (turn->kind == ZARY_TURN_PLAYED)
    scene.route = turn->play.route;
  else if (is_past_last)
    scene.position = turn->play.after;
  if (judged != NULL) {
    scene.route = shows_best ? judged->best : scene.route;
    scene.outlook = shows_best ? judged->after_best : judged->after;
    scene.has_outlook = TRUE;
  }
  scene.steps_made = is_past_last ? scene.route.n_steps : 0;
  return scene;
}

ZaryBoardScene zary_board_scene_of_draft (const ZaryDraft *draft, ZaryBoardLook look)
{
  return (ZaryBoardScene){
    .position = zary_draft_get_position (draft),
    .look = look,
    .roll = draft->decision.roll,
    .targets = ZARY_PLACE_BIT (draft->picked) & ~ZARY_PLACE_BIT (ZARY_PLACE_OFF),
    .obstacles = draft->obstacles,
    .landings = zary_draft_get_landings (draft),
    .fixed = { [ZARY_SIDE_ME] = ZARY_PLACE_BIT (ZARY_PLACE_OFF), [ZARY_SIDE_OPP] = EVERY_PLACE },
  };
}
