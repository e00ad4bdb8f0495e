#include "app/pages/nardy/game/model/handover.h"

#include "core/nardy/drill/mistakes.h"
#include "core/nardy/question.h"
#include "widgets/paint/nardy/look.h"

static ZaryHandover begin (const char *page)
{
  return (ZaryHandover){ page, zary_fields_new (), zary_fields_new () };
}

/* The judge's tab, with the play that was made; a mistake is set against the best at once. */
static ZaryNardyTab ask_judge (ZaryNardyQuestion *question, const ZaryTurn *turn,
                               const ZaryTurnReview *review)
{
  question->judge = TRUE;
  question->judged = zary_nardy_question_for_judge (question);
  question->judged.named = (ZaryNamedPlays){ 1, { turn->play.after } };
  return zary_turn_review_is_mistake (review) ? ZARY_NARDY_TAB_WHY : ZARY_NARDY_TAB_JUDGE;
}

ZaryHandover zary_handover_turn (ZaryGameModel *model)
{
  const ZaryGame *game = zary_game_model_get_game (model);
  const ZaryTurnReview *review = zary_game_model_get_turn_review (model);
  ZaryGameLook shown = zary_game_model_get_look (model);
  const ZaryTurn *turn =
      shown.turn < zary_game_get_n_turns (game) ? zary_game_get_turn (game, shown.turn) : NULL;
  ZaryDecision decision = zary_game_get_decision (game, shown.turn);
  ZaryNardyQuestion question = {
    .position = decision.position,
    .rules = decision.rules,
    .goal = zary_goal_default (&decision.position),
    .roll = decision.roll,
  };
  ZaryNardyLook look = {
    .board = { turn != NULL ? turn->board.on_roll : zary_game_get_board (game).on_roll,
               shown.home_left },
    .tab = ZARY_NARDY_TAB_UNSET,
    .roll = decision.roll,
    .play = ZARY_PLAY_SUGGESTED,
    .steps = ZARY_STEPS_USUAL,
  };
  ZaryHandover self = begin ("nardy");

  if (turn != NULL && review != NULL && review->is_decision)
    look.tab = ask_judge (&question, turn, review);
  zary_nardy_question_write (&question, self.question);
  zary_nardy_look_save (&look, self.view);
  return self;
}

/* That page reads the same records, and leaves out the opening rolls by itself. */
ZaryHandover zary_handover_rolls (ZaryGameModel *model)
{
  ZaryHandover self = begin ("fair");

  zary_fields_set (self.question, "record", zary_game_model_get_record (model));
  return self;
}

ZaryHandover zary_handover_mistakes (ZaryGameModel *model, ZaryPlayer player)
{
  g_autoptr (GArray) mistakes =
      zary_mistakes_of_review (zary_game_model_get_review (model), player);
  ZaryHandover self = begin ("drill");

  zary_mistakes_write (mistakes, self.question);
  return self;
}

void zary_handover_clear (ZaryHandover *self)
{
  zary_fields_free (self->question);
  zary_fields_free (self->view);
}
