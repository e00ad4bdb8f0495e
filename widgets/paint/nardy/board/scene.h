/* Everything that a board shows. A plain value; every member but the position may be zero. */
#pragma once

#include "core/nardy/answer.h"
#include "widgets/paint/nardy/board/layout.h"

typedef struct {
  ZaryPosition position;
  ZaryBoardLook look;
  ZaryRoll roll;   /* the dice on the board */
  ZaryRoute route; /* as arrows */
  int steps_made;  /* with 0 the whole route lies ahead; else the checkers have moved that far */
  gboolean route_is_forbidden;
  gboolean route_meets_goal;
  ZaryPlaces targets;   /* what the goal is about */
  ZaryPlaces obstacles; /* what a reason is about */
  ZaryPlaces landings;  /* where my checker may go: a ring on its next slot, or in my tray */
  gboolean shows_shots; /* on each of my blots, the rolls that hit it */
  gboolean hides_pips;
  gboolean has_bar;     /* there is room under the board for the judge's bar */
  gboolean has_outlook; /* and something to show in it */
  ZaryEstimate outlook; /* of the side on roll */
  ZaryPlaces fixed[2];  /* by side: stacks that cannot be lifted */
  ZaryPlaces lifted[2]; /* by side: stacks whose last checker is in someone's hand */
} ZaryBoardScene;

/* The board of @question and its target, with nothing that gives the answer away. */
ZaryBoardScene zary_board_scene_of_question (const ZaryNardyQuestion *question, ZaryBoardLook look);
/* Adds the roll that @answer lists the plays of, if there is one, and its play number @play. For a
 * @play that is not in the list, it adds what the rules forbid. */
void zary_board_scene_add_play (ZaryBoardScene *self, ZaryNardyAnswer *answer, int play);

/* The checkers as they are drawn. */
ZaryPosition zary_board_scene_get_shown (const ZaryBoardScene *self);
