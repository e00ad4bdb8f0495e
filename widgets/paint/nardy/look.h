/* The view settings of nardy, which the page and its slides share. */
#pragma once

#include "core/nardy/figure.h"
#include "widgets/paint/nardy/board/scene.h"

typedef enum {
  ZARY_NARDY_TAB_PLAYS,
  ZARY_NARDY_TAB_TRIES,
  ZARY_NARDY_TAB_SHOTS, /* short nardy only */
  ZARY_NARDY_TAB_RULES, /* long nardy only */
  ZARY_NARDY_TAB_RACE,
  ZARY_NARDY_TAB_JUDGE,
  ZARY_NARDY_TAB_WHY,   /* a step within the judge's tab: the chosen play against the best */
  ZARY_NARDY_TAB_UNSET, /* the one that the question asks for */
} ZaryNardyTab;

/* In place of a play's index, or of a number of steps. */
enum {
  ZARY_PLAY_NONE = -1,
  ZARY_PLAY_SUGGESTED = -2,
  ZARY_STEPS_USUAL = -1, /* none, but all among shots, which are about the board after the play */
};

typedef struct {
  ZaryBoardLook board;
  ZaryNardyTab tab;
  ZaryNardyFigure focus; /* what a scenario teaches */
  ZaryRoll roll;         /* the selected one, in place of the question's */
  int play;              /* an index into the answer's plays */
  int steps;             /* how many of its moves are made */
  ZaryScoring scoring;   /* on the judge's tabs */
  ZaryRoll reply;        /* the opponent's, to show after a play that is being compared */
  gboolean shows_best;   /* of the two that are compared */
  gboolean grid_alone;   /* the view "rolls": no board, where it plays no part */
} ZaryNardyLook;

extern const char *const zary_nardy_tab_names[ZARY_NARDY_TAB_UNSET + 1]; /* ended by NULL */

static inline gboolean zary_nardy_tab_has_goal (ZaryNardyTab tab)
{
  return tab == ZARY_NARDY_TAB_PLAYS || tab == ZARY_NARDY_TAB_TRIES || tab == ZARY_NARDY_TAB_RULES;
}

static inline gboolean zary_nardy_tab_is_judged (ZaryNardyTab tab)
{
  return tab == ZARY_NARDY_TAB_JUDGE || tab == ZARY_NARDY_TAB_WHY;
}

/* @self is a ZaryNardyLook. */
void zary_nardy_look_load (gpointer self, const ZaryFields *settings);
/* All but the focus, which is the scenario's. */
void zary_nardy_look_save (const ZaryNardyLook *self, ZaryFields *settings);

/* Whether the grid has the board's place. */
gboolean zary_nardy_look_hides_board (const ZaryNardyLook *self, const ZaryGoal *goal);
/* The figure to show largest. */
ZaryNardyFigure zary_nardy_look_get_figure (const ZaryNardyLook *self, ZaryNardyAnswer *answer);
/* The index of the play on show, or ZARY_PLAY_NONE. */
int zary_nardy_look_get_play (const ZaryNardyLook *self, ZaryNardyAnswer *answer);
/* The board of @question with what @answer adds to it, unless that is NULL or @concealed. */
ZaryBoardScene zary_nardy_look_get_scene (const ZaryNardyLook *self,
                                          const ZaryNardyQuestion *question,
                                          ZaryNardyAnswer *answer, gboolean concealed);
