#include "widgets/paint/nardy/board/scene.h"

ZaryBoardScene zary_board_scene_of_question (const ZaryNardyQuestion *question, ZaryBoardLook look)
{
  return (ZaryBoardScene){
    .position = question->position,
    .look = look,
    .roll = question->roll,
    .targets = question->shots || question->race ? 0 : zary_goal_get_target (&question->goal),
  };
}

void zary_board_scene_add_play (ZaryBoardScene *self, ZaryNardyAnswer *answer, int play)
{
  const GArray *plays = zary_nardy_answer_get_plays (answer);

  self->shows_shots = zary_nardy_answer_get_risk (answer) != NULL;
  if (plays == NULL)
    return;

  const ZaryVerdict *verdict = zary_nardy_answer_get_verdict (answer);
  gboolean forbidden = !self->shows_shots && zary_reason_is_rule (verdict->reason);

  self->roll = verdict->roll;
  if (forbidden)
    self->obstacles = verdict->marks;
  if (play >= 0 && (guint) play < plays->len) {
    self->route = g_array_index (plays, ZaryGoalPlay, play).route;
    self->route_meets_goal = g_array_index (plays, ZaryGoalPlay, play).meets_goal;
  } else if (forbidden) {
    self->route = verdict->route;
    self->route_is_forbidden = TRUE;
  }
}

ZaryPosition zary_board_scene_get_shown (const ZaryBoardScene *self)
{
  return zary_route_apply (&self->route, &self->position, self->steps_made);
}
