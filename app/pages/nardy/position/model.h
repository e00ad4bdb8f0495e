/* The state of the Position page: a board and a goal for each variant, and what is on show. */
#pragma once

#include "app/model/page-model.h"
#include "app/pages/nardy/position/judging.h"
#include "widgets/paint/nardy/look.h"

#define ZARY_TYPE_POSITION_MODEL (zary_position_model_get_type ())
G_DECLARE_FINAL_TYPE (ZaryPositionModel, zary_position_model, ZARY, POSITION_MODEL, ZaryPageModel)

/* How the user is working on the board. It is not saved, and has its own signal, "tools-changed".
 * Every other change calls off the last two. */
typedef struct {
  ZaryPlayer placing; /* the colour that the left button and the plain keys put down */
  gboolean picking;   /* the next click names the goal's point */
  GError *notice;     /* why the last edit was refused, or NULL */
} ZaryPositionTools;

/* Everything but the tries, which are text; with what the tab shows. */
ZaryNardyQuestion zary_position_model_get_question (ZaryPositionModel *self);
ZaryNardyLook zary_position_model_get_look (ZaryPositionModel *self);
ZaryBoardScene zary_position_model_get_scene (ZaryPositionModel *self);
/* These are borrowed. The answer is NULL while there is none. */
ZaryNardyAnswer *zary_position_model_get_answer (ZaryPositionModel *self);
const ZaryPositionTools *zary_position_model_get_tools (ZaryPositionModel *self);
const char *zary_position_model_get_tries (ZaryPositionModel *self);
ZaryJudging *zary_position_model_get_judging (ZaryPositionModel *self);
GListModel *zary_position_model_get_plays (ZaryPositionModel *self); /* of ZaryPlayItem */
ZaryPlayOrder zary_position_model_get_order (ZaryPositionModel *self);
/* Whether choosing a roll ticks it. It never does while the ticks cannot be seen. */
gboolean zary_position_model_is_ticking (ZaryPositionModel *self);
/* Whether the grid has the board's place, as in the lessons on the 36 rolls. */
gboolean zary_position_model_hides_board (ZaryPositionModel *self);

/* The board. */

void zary_position_model_set_variant (ZaryPositionModel *self, ZaryVariant variant);
void zary_position_model_set_up_start (ZaryPositionModel *self);
void zary_position_model_clear (ZaryPositionModel *self);
void zary_position_model_swap_turn (ZaryPositionModel *self);
void zary_position_model_click (ZaryPositionModel *self, const ZaryBoardClick *click);
void zary_position_model_type (ZaryPositionModel *self, const ZaryBoardKey *key);
void zary_position_model_move (ZaryPositionModel *self, const ZaryBoardPlace *from,
                               const ZaryBoardPlace *to);
void zary_position_model_set_placing (ZaryPositionModel *self, ZaryPlayer placing);
/* Either way, the notice goes. */
void zary_position_model_set_picking (ZaryPositionModel *self, gboolean picking);
void zary_position_model_set_notice (ZaryPositionModel *self, const GError *notice);

/* The rest of the question. */

void zary_position_model_set_goal (ZaryPositionModel *self, ZaryGoal goal);
/* With a point or number that suits the board. */
void zary_position_model_set_goal_kind (ZaryPositionModel *self, ZaryGoalKind kind);
void zary_position_model_set_rules (ZaryPositionModel *self, ZaryRules rules);
void zary_position_model_set_tries (ZaryPositionModel *self, const char *text);

/* What is on show. */

void zary_position_model_set_tab (ZaryPositionModel *self, ZaryNardyTab tab);
void zary_position_model_set_home_left (ZaryPositionModel *self, gboolean home_left);
void zary_position_model_show_board (ZaryPositionModel *self);
void zary_position_model_set_order (ZaryPositionModel *self, ZaryPlayOrder order);
/* Selects or ticks @roll. ZARY_NO_ROLL deselects. */
void zary_position_model_choose_roll (ZaryPositionModel *self, ZaryRoll roll);
/* @play is an index into the answer's plays. */
void zary_position_model_choose_play (ZaryPositionModel *self, int play);
/* Shows one move more or, for -1, fewer; it goes round. */
void zary_position_model_step (ZaryPositionModel *self, int direction);
void zary_position_model_set_scoring (ZaryPositionModel *self, ZaryScoring scoring);
/* While two plays are compared: which is on the board, and with which reply, if any. */
void zary_position_model_show_side (ZaryPositionModel *self, gboolean best);
void zary_position_model_choose_reply (ZaryPositionModel *self, ZaryRoll reply);

/* Whether a legal play is on show, or the roll has none. */
gboolean zary_position_model_can_apply (ZaryPositionModel *self);
/* Makes that play and passes the turn. */
void zary_position_model_apply (ZaryPositionModel *self);
