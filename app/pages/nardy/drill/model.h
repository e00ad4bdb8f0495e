/* The state of the drill. It is either asking, when cells are ticked, a number is typed or a play
 * is made, or showing how the answer was marked. Its question is the position dealt, so that can be
 * saved and exported. */
#pragma once

#include "app/model/page-model.h"
#include "app/pages/nardy/hand.h"
#include "core/nardy/drill/score.h"
#include "core/nardy/judge/contrast.h"
#include "core/nardy/review/turn-review.h"
#include "widgets/paint/nardy/board/scene.h"

/* One question, from the deal to the next. */
typedef struct {
  ZaryDrillCard card;
  ZaryNardyAnswer *dealt;
  ZaryRolls ticked;
  char *typed;
  GError *refusal; /* of what was typed, or NULL */
  gboolean is_marked;
  ZaryDrillMark mark;
  ZaryRoll selected; /* explained on the board, once marked */
  /* Where a play is asked for, once it is marked: */
  ZaryTurn turn;
  ZaryTurnReview review;
} ZaryDrillRound;

#define ZARY_TYPE_DRILL_MODEL (zary_drill_model_get_type ())
G_DECLARE_FINAL_TYPE (ZaryDrillModel, zary_drill_model, ZARY, DRILL_MODEL, ZaryPageModel)

/* These three lend. */
const ZaryDrillRound *zary_drill_model_get_round (ZaryDrillModel *self);
const ZaryDrillTally *zary_drill_model_get_tally (ZaryDrillModel *self);
ZaryHand *zary_drill_model_get_hand (ZaryDrillModel *self);
guint zary_drill_model_count_mistakes (ZaryDrillModel *self);
ZaryBoardScene zary_drill_model_get_scene (ZaryDrillModel *self);
/* FALSE unless a play has been marked that is not the best. */
gboolean zary_drill_model_get_contrast (ZaryDrillModel *self, ZaryContrast *contrast);

/* FALSE if that is the choice already. */
gboolean zary_drill_model_choose (ZaryDrillModel *self, ZaryDrillKind kind, ZaryDrillLevel level);
/* Ticks or unticks @roll while asking, and selects it afterwards. */
void zary_drill_model_touch_roll (ZaryDrillModel *self, ZaryRoll roll);
void zary_drill_model_type (ZaryDrillModel *self, const char *text);
/* Marks the answer, for which a typed play will do too, or, once it is marked, deals the next
 * position. */
void zary_drill_model_go_on (ZaryDrillModel *self);
void zary_drill_model_skip (ZaryDrillModel *self);
/* Starts the tally on show afresh; undo brings it back. */
void zary_drill_model_reset (ZaryDrillModel *self);
