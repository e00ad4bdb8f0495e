#include "app/pages/nardy/position/page-private.h"

#include <glib/gi18n-lib.h>

#include "core/nardy/words/describe-goal.h"
#include "core/nardy/words/describe.h"
#include "widgets/paint/nardy/board/words.h"

static gboolean lists_plays (ZaryNardyPage *self)
{
  return self->tab == ZARY_TAB_PLAYS || self->tab == ZARY_TAB_SHOTS;
}

static ZaryBoardScene build_scene (ZaryNardyPage *self, ZaryNardyAnswer *answer)
{
  ZaryNardyQuestion question = zary_nardy_page_get_question (self);
  ZaryBoardScene scene = zary_board_scene_of_question (&question, zary_nardy_page_get_look (self));
  ZaryPreview preview = zary_play_list_get_preview (self->play_list);

  if (zary_page_is_concealed (ZARY_PAGE (self))) {
    scene.hides_pips = g_strcmp0 (zary_page_get_focus (ZARY_PAGE (self)), "pips.me") == 0;
  } else if (answer != NULL) {
    zary_board_scene_add_play (&scene, answer, preview.play);
    scene.steps_made = MIN (preview.steps, scene.route.n_steps);
  }
  return scene;
}

/* What the sentence under the grid says: a roll's reason, or the shots at the board as shown. */
static char *describe_selection (ZaryNardyAnswer *answer, const ZaryBoardScene *scene)
{
  ZaryRoll roll = zary_nardy_answer_get_question (answer)->roll;

  if (scene->shows_shots)
    return zary_board_describe_exposure (scene);
  return zary_roll_is_set (roll) ? zary_board_describe_verdict (answer, roll) : NULL;
}

static void show_scene (ZaryNardyPage *self, ZaryNardyAnswer *answer)
{
  ZaryBoardScene scene = build_scene (self, answer);

  zary_board_view_set_scene (self->board, &scene);
  if (answer == NULL)
    return;
  zary_label_take_or_hide (self->reason, describe_selection (answer, &scene));
  gtk_widget_set_visible (self->reason_row, gtk_widget_get_visible (GTK_WIDGET (self->reason)));
}

void zary_nardy_page_show_board (ZaryNardyPage *self)
{
  show_scene (self, ZARY_NARDY_ANSWER (zary_page_get_answer (ZARY_PAGE (self))));
}

static void show_grid (ZaryNardyPage *self, ZaryNardyAnswer *answer)
{
  if (answer == NULL || zary_page_is_concealed (ZARY_PAGE (self)))
    zary_roll_grid_show_ticks (self->grid, 0);
  else if (zary_nardy_answer_get_risk (answer) != NULL)
    zary_roll_grid_show_risk (self->grid, zary_nardy_answer_get_risk (answer));
  else
    zary_roll_grid_show_verdicts (self->grid, answer);
}

static void show_plays (ZaryNardyPage *self, ZaryNardyAnswer *answer)
{
  gboolean has_plays = answer != NULL && zary_nardy_answer_get_plays (answer) != NULL;
  gboolean ticking = zary_nardy_page_is_ticking (self);

  if (has_plays)
    zary_play_list_set (self->play_list, answer, self->preview);
  gtk_widget_set_visible (GTK_WIDGET (self->play_list), lists_plays (self) && has_plays);
  gtk_widget_set_visible (self->hint, lists_plays (self) && !has_plays && !ticking);
}

static gboolean asks_block (const ZaryNardyQuestion *question)
{
  return question->goal.kind == ZARY_GOAL_BLOCK;
}

static char *describe_warning (ZaryNardyPage *self, const ZaryNardyQuestion *question)
{
  char *text = zary_nardy_describe_block_warning (&question->position);

  if (text != NULL || self->tab == ZARY_TAB_SHOTS || self->tab == ZARY_TAB_RACE)
    return text;
  /* A lesson about another figure has a goal only because every question has. */
  const char *focus = zary_page_get_focus (ZARY_PAGE (self));
  if (focus != NULL && !g_str_equal (focus, "count"))
    return NULL;
  /* A board copied without all the opposing checkers would silently allow any block. */
  if (asks_block (question))
    text = zary_nardy_describe_block_note (&question->position);
  return text != NULL ? text
                      : zary_nardy_describe_goal_remark (&question->position, &question->goal);
}

/* What the figures above the grid rest on. */
static char *describe_method (ZaryNardyPage *self, ZaryNardyAnswer *answer)
{
  g_autoptr (GError) error = NULL;

  if (self->tab == ZARY_TAB_TRIES)
    return g_strdup (zary_nardy_describe_tries_note ());
  if (self->tab != ZARY_TAB_RACE)
    return NULL;
  if (!zary_race_check (&zary_nardy_answer_get_question (answer)->position, &error))
    return g_strdup (error->message);
  return g_strdup (zary_nardy_describe_race_method (zary_nardy_answer_get_race (answer)));
}

static char *describe_footnote (ZaryNardyPage *self, ZaryNardyAnswer *answer)
{
  if (self->tab == ZARY_TAB_SHOTS)
    return g_strdup (zary_nardy_describe_shots_note ());
  if (self->tab == ZARY_TAB_TRIES || self->tab == ZARY_TAB_RACE)
    return NULL;

  const ZaryNardyQuestion *question = zary_nardy_answer_get_question (answer);
  g_autofree char *block_note =
      asks_block (question) ? NULL : zary_nardy_describe_block_note (&question->position);
  g_autofree char *progress =
      zary_nardy_describe_progress (zary_nardy_answer_get_progress (answer));

  return g_strjoin (" ", progress, block_note, NULL);
}

void zary_nardy_page_show_answer (ZaryPage *page, ZaryAnswer *any_answer, const GError *error)
{
  ZaryNardyPage *self = ZARY_NARDY_PAGE (page);
  ZaryNardyAnswer *answer = ZARY_NARDY_ANSWER (any_answer);

  zary_figures_clear (self->figures);
  zary_nardy_page_show_headline (self, answer);
  show_grid (self, answer);
  show_plays (self, answer);
  show_scene (self, answer);
  zary_race_graph_set (self->race_graph,
                       answer != NULL ? zary_nardy_answer_get_race (answer) : NULL,
                       zary_nardy_page_get_look (self));

  if (answer == NULL) {
    zary_label_set_or_hide (self->warning, error != NULL ? error->message : NULL);
    zary_label_set_or_hide (self->method_note, NULL);
    zary_label_set_or_hide (self->footnote, NULL);
    gtk_widget_set_visible (self->reason_row, FALSE);
    return;
  }
  zary_label_take_or_hide (self->warning,
                           describe_warning (self, zary_nardy_answer_get_question (answer)));
  zary_label_take_or_hide (self->method_note, describe_method (self, answer));
  zary_label_take_or_hide (self->footnote, describe_footnote (self, answer));
}
