#include "widgets/paint/nardy/look.h"

const char *const zary_nardy_tab_names[] = { "plays", "tries", "shots", "rules",
                                             "race",  "judge", "why",   NULL };

static const char *const player_names[] = { "white", "black", NULL };
static const char *const home_names[] = { "right", "left", NULL };
static const char *const scoring_names[] = { "points", "wins", NULL };
static const char *const side_names[] = { "chosen", "best", NULL };

static int read_choice (const ZaryFields *settings, const char *key, const char *const *names,
                        int fallback)
{
  for (int i = 0; names[i] != NULL; i++)
    if (g_str_equal (names[i], zary_fields_get (settings, key, "")))
      return i;
  return fallback;
}

void zary_nardy_look_load (gpointer self, const ZaryFields *settings)
{
  ZaryNardyLook *look = self;

  *look = (ZaryNardyLook){
    .board.on_roll = read_choice (settings, "on-roll", player_names, ZARY_PLAYER_WHITE),
    .board.home_left = read_choice (settings, "home", home_names, FALSE),
    .tab = read_choice (settings, "tab", zary_nardy_tab_names, ZARY_NARDY_TAB_UNSET),
    .focus = zary_nardy_figure_from_member (zary_fields_get (settings, "focus", NULL)),
    .play = (int) zary_fields_get_int (settings, "play", 0, G_MAXINT, ZARY_PLAY_SUGGESTED + 1) - 1,
    .steps = (int) zary_fields_get_int (settings, "step", 0, ZARY_MAX_STEPS, ZARY_STEPS_USUAL),
    .scoring = read_choice (settings, "scoring", scoring_names, ZARY_SCORING_POINTS),
    .shows_best = read_choice (settings, "side", side_names, FALSE),
    .grid_alone = g_str_equal (zary_fields_get (settings, "view", ""), "rolls"),
  };
  zary_roll_parse (&look->reply, zary_fields_get (settings, "reply", ""), NULL);
  zary_roll_parse (&look->roll, zary_fields_get (settings, "roll", ""), NULL);
}

void zary_nardy_look_save (const ZaryNardyLook *self, ZaryFields *settings)
{
  zary_fields_set (settings, "tab", zary_nardy_tab_names[self->tab]);
  zary_fields_set (settings, "on-roll", player_names[self->board.on_roll]);
  zary_fields_set (settings, "home", home_names[self->board.home_left]);
  if (self->scoring != ZARY_SCORING_POINTS)
    zary_fields_set (settings, "scoring", scoring_names[self->scoring]);
  if (!zary_roll_is_set (self->roll))
    return;
  zary_fields_take (settings, "roll", zary_roll_to_text (self->roll));
  if (self->play != ZARY_PLAY_SUGGESTED)
    zary_fields_set_int (settings, "play", self->play + 1);
  if (self->steps != ZARY_STEPS_USUAL)
    zary_fields_set_int (settings, "step", self->steps);
  if (zary_roll_is_set (self->reply))
    zary_fields_take (settings, "reply", zary_roll_to_text (self->reply));
  if (self->shows_best)
    zary_fields_set (settings, "side", side_names[TRUE]);
}

gboolean zary_nardy_look_hides_board (const ZaryNardyLook *self, const ZaryGoal *goal)
{
  return self->grid_alone && zary_nardy_tab_has_goal (self->tab) &&
         zary_goal_kind_get_info (goal->kind)->group == ZARY_GOAL_GROUP_DICE;
}

ZaryNardyFigure zary_nardy_look_get_figure (const ZaryNardyLook *self, ZaryNardyAnswer *answer)
{
  ZaryNardyFigure figure = self->focus;

  if (self->tab == ZARY_NARDY_TAB_WHY)
    return ZARY_NARDY_FIGURE_LOSS;
  if (self->tab == ZARY_NARDY_TAB_JUDGE)
    return zary_nardy_answer_get_plays (answer) != NULL ? ZARY_NARDY_FIGURE_BEST_PLAY
                                                        : ZARY_NARDY_FIGURE_OUTLOOK;
  if (self->tab == ZARY_NARDY_TAB_RACE && figure != ZARY_NARDY_FIGURE_PIPS)
    return zary_nardy_figure_is_in (ZARY_NARDY_FIGURE_WIN, answer) ? ZARY_NARDY_FIGURE_WIN
                                                                   : ZARY_NARDY_FIGURE_BOTH_PIPS;
  if (self->tab == ZARY_NARDY_TAB_SHOTS)
    figure = ZARY_NARDY_FIGURE_RISK;
  else if (self->tab == ZARY_NARDY_TAB_TRIES && figure != ZARY_NARDY_FIGURE_EVERY_TIME)
    figure = ZARY_NARDY_FIGURE_AT_LEAST_ONCE;
  return zary_nardy_figure_is_in (figure, answer) ? figure : ZARY_NARDY_FIGURE_COUNT;
}

int zary_nardy_look_get_play (const ZaryNardyLook *self, ZaryNardyAnswer *answer)
{
  const GArray *plays = zary_nardy_answer_get_plays (answer);

  if (plays == NULL)
    return ZARY_PLAY_NONE;
  if (self->play >= 0 && self->play < (int) plays->len)
    return self->play;
  if (zary_nardy_tab_is_judged (self->tab))
    return zary_nardy_answer_find_first_play (answer, ZARY_PLAY_ORDER_BEST_FIRST);
  return self->play == ZARY_PLAY_NONE ? ZARY_PLAY_NONE : zary_nardy_answer_suggest_play (answer);
}

static void show_ranked (ZaryBoardScene *scene, const ZaryRankedPlay *play)
{
  scene->route = play->play.route;
  scene->outlook = play->estimate;
  scene->has_outlook = TRUE;
}

/* One of the two plays or, with a reply, the board after it as the opponent sees it. */
static void show_contrast (ZaryBoardScene *scene, const ZaryNardyLook *look,
                           const ZaryContrast *contrast)
{
  const ZaryContrastSide *side = look->shows_best ? &contrast->best : &contrast->chosen;

  if (!contrast->has_replies || !zary_roll_is_set (look->reply)) {
    show_ranked (scene, &side->play);
    return;
  }
  scene->position = zary_position_turn (&side->play.play.after);
  scene->look.on_roll = zary_player_other (scene->look.on_roll);
  scene->roll = look->reply;
  show_ranked (scene, &side->replies[zary_roll_get_index (look->reply)]);
}

/* The bar follows the play on show. */
static void show_outlook (ZaryBoardScene *scene, ZaryNardyAnswer *answer, int play)
{
  const ZaryJudgement *judgement = zary_nardy_answer_get_judgement (answer);
  const ZaryRankedPlay *ranked = zary_nardy_answer_get_ranked (answer, play);

  scene->has_outlook = judgement != NULL && !judgement->is_over;
  if (scene->has_outlook)
    scene->outlook = ranked != NULL ? ranked->estimate : judgement->outlook;
}

ZaryBoardScene zary_nardy_look_get_scene (const ZaryNardyLook *self,
                                          const ZaryNardyQuestion *question,
                                          ZaryNardyAnswer *answer, gboolean concealed)
{
  ZaryBoardScene scene = zary_board_scene_of_question (question, self->board);
  gboolean is_judged = zary_nardy_tab_is_judged (self->tab);

  scene.has_bar = TRUE;
  scene.targets = is_judged ? 0 : scene.targets;
  scene.hides_pips = concealed && !question->race &&
                     (self->focus == ZARY_NARDY_FIGURE_PIPS || self->tab == ZARY_NARDY_TAB_RACE);
  if (answer == NULL || concealed)
    return scene;
  if (self->tab == ZARY_NARDY_TAB_WHY && zary_nardy_answer_get_contrast (answer) != NULL) {
    show_contrast (&scene, self, zary_nardy_answer_get_contrast (answer));
    return scene;
  }

  int play = zary_nardy_look_get_play (self, answer);

  zary_board_scene_add_play (&scene, answer, play);
  show_outlook (&scene, answer, play);
  scene.obstacles = is_judged ? 0 : scene.obstacles;
  if (scene.route_is_forbidden && is_judged)
    scene.route.n_steps = 0;

  int usual = scene.shows_shots ? ZARY_MAX_STEPS : 0;

  if (!scene.route_is_forbidden)
    scene.steps_made =
        MIN (self->steps == ZARY_STEPS_USUAL ? usual : self->steps, scene.route.n_steps);
  return scene;
}
