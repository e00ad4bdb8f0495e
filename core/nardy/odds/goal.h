/* What a roll is asked to achieve. */
#pragma once

#include "core/nardy/board/position.h"
#include "core/nardy/board/roll.h"

/* In the order of a chooser, group by group. */
typedef enum {
  ZARY_GOAL_HIT,
  ZARY_GOAL_HIT_ON,
  ZARY_GOAL_HIT_TWO,
  ZARY_GOAL_ENTER,
  ZARY_GOAL_ENTER_ALL,
  ZARY_GOAL_LAND,
  ZARY_GOAL_MAKE,
  ZARY_GOAL_BLOCK,
  ZARY_GOAL_FULL,
  ZARY_GOAL_OFF,
  ZARY_GOAL_OFF_ALL,
  ZARY_GOAL_SHOWS,
  ZARY_GOAL_SUM,
  ZARY_GOAL_DOUBLE,
  ZARY_GOAL_ROLLS,
  ZARY_N_GOAL_KINDS,
} ZaryGoalKind;

typedef enum {
  ZARY_GOAL_GROUP_SHORT, /* short nardy only */
  ZARY_GOAL_GROUP_BOTH,
  ZARY_GOAL_GROUP_DICE, /* whatever the board */
} ZaryGoalGroup;

/* What completes a goal of some kind. */
typedef enum {
  ZARY_GOAL_TAKES_NOTHING,
  ZARY_GOAL_TAKES_POINT,  /* in "number" */
  ZARY_GOAL_TAKES_NUMBER, /* a length or a sum, in "number" */
  ZARY_GOAL_TAKES_FACES,  /* in "set": bit 1 to bit 6 */
  ZARY_GOAL_TAKES_ROLLS,  /* in "set": a ZaryRolls */
} ZaryGoalTakes;

typedef struct {
  const char *name; /* in goal text */
  ZaryGoalGroup group;
  ZaryGoalTakes takes;
  int min, max; /* of "number" */
} ZaryGoalInfo;

/* What its kind does not take is 0. A set may be empty. */
typedef struct {
  ZaryGoalKind kind;
  int number;
  guint32 set;
} ZaryGoal;

const ZaryGoalInfo *zary_goal_kind_get_info (ZaryGoalKind kind);
gboolean zary_goal_kind_suits (ZaryGoalKind kind, ZaryVariant variant);

/* What is asked when no goal is named. */
ZaryGoal zary_goal_default (const ZaryPosition *position);
/* A goal of @kind with a point or number that makes sense on this board, for a chooser. */
ZaryGoal zary_goal_suggest (ZaryGoalKind kind, const ZaryPosition *position);

/* Reads "hit", "land:8", "shows:5,6" and the like, and refuses what @variant does not have. */
gboolean zary_goal_parse (ZaryGoal *self, const char *text, ZaryVariant variant, GError **error);
/* The caller frees it. */
char *zary_goal_to_text (const ZaryGoal *self);

/* The point that it names, as a set; else empty. */
ZaryPlaces zary_goal_get_target (const ZaryGoal *self);
