#include "widgets/paint/nardy/look.h"

const char *const zary_nardy_tab_names[] = { "plays", "tries", "shots", "rules", "race", NULL };

static const char *const player_names[] = { "white", "black", NULL };
static const char *const home_names[] = { "right", "left", NULL };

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
  };
  zary_roll_parse (&look->roll, zary_fields_get (settings, "roll", ""), NULL);
}

void zary_nardy_look_save (const ZaryNardyLook *self, ZaryFields *settings)
{
  zary_fields_set (settings, "tab", zary_nardy_tab_names[self->tab]);
  zary_fields_set (settings, "on-roll", player_names[self->board.on_roll]);
  zary_fields_set (settings, "home", home_names[self->board.home_left]);
  if (!zary_roll_is_set (self->roll))
    return;
  zary_fields_take (settings, "roll", zary_roll_to_text (self->roll));
  if (self->play != ZARY_PLAY_SUGGESTED)
    zary_fields_set_int (settings, "play", self->play + 1);
  if (self->steps != ZARY_STEPS_USUAL)
    zary_fields_set_int (settings, "step", self->steps);
}

ZaryNardyFigure zary_nardy_look_get_figure (const ZaryNardyLook *self, ZaryNardyAnswer *answer)
{
  ZaryNardyFigure figure = self->focus;

  if (self->tab == ZARY_NARDY_TAB_RACE)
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
  if (self->play == ZARY_PLAY_SUGGESTED || self->play >= (int) plays->len)
    return zary_nardy_answer_suggest_play (answer);
  return self->play;
}

ZaryBoardScene zary_nardy_look_get_scene (const ZaryNardyLook *self,
                                          const ZaryNardyQuestion *question,
                                          ZaryNardyAnswer *answer, gboolean concealed)
{
  ZaryBoardScene scene = zary_board_scene_of_question (question, self->board);

  scene.hides_pips =
      concealed && (self->focus == ZARY_NARDY_FIGURE_PIPS || self->tab == ZARY_NARDY_TAB_RACE) && !question->race;
  if (answer == NULL || concealed)
    return scene;

  zary_board_scene_add_play (&scene, answer, zary_nardy_look_get_play (self, answer));
  int usual = scene.shows_shots ? ZARY_MAX_STEPS : 0;

  if (!scene.route_is_forbidden)
    scene.steps_made = MIN (self->steps == ZARY_STEPS_USUAL ? usual : self->steps, scene.route.n_steps);
  return scene;
}
