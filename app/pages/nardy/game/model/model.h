/* The state of the Game page: a match with its review, the turn on show and, if the match is a game
 * in progress, its table. A game is kept as the text of its record. */
#pragma once

#include "app/model/page-model.h"
#include "app/pages/nardy/game/model/table.h"
#include "widgets/paint/nardy/game/scenes.h"

#define ZARY_TYPE_GAME_MODEL (zary_game_model_get_type ())
G_DECLARE_FINAL_TYPE (ZaryGameModel, zary_game_model, ZARY, GAME_MODEL, ZaryPageModel)

/* The getters lend. */

/* NULL while a record is being read, or if it is refused. The next four need a match. */
const ZaryMatch *zary_game_model_get_match (ZaryGameModel *self);
/* As far as it has got. */
const ZaryReview *zary_game_model_get_review (ZaryGameModel *self);
/* Fitted to the match. */
ZaryGameLook zary_game_model_get_look (ZaryGameModel *self);
const ZaryGame *zary_game_model_get_game (ZaryGameModel *self);
ZaryBoardScene zary_game_model_get_scene (ZaryGameModel *self);
/* Of the turn on show; NULL if there is none yet. */
const ZaryTurnReview *zary_game_model_get_turn_review (ZaryGameModel *self);
const char *zary_game_model_get_record (ZaryGameModel *self);

ZaryTable *zary_game_model_get_table (ZaryGameModel *self);
/* The table's, if the end of its game is on show; otherwise ZARY_TABLE_EMPTY. */
ZaryTablePhase zary_game_model_get_phase (ZaryGameModel *self);

/* Stepping. A place past the end is the end. */

void zary_game_model_go_to (ZaryGameModel *self, guint game, guint turn);
/* Each goes on into the next or the previous game. @step is 1 or -1. */
void zary_game_model_step (ZaryGameModel *self, int step);
void zary_game_model_go_to_mistake (ZaryGameModel *self, int step);
gboolean zary_game_model_has_mistake (ZaryGameModel *self, int step);
/* Also the hint. */
void zary_game_model_show_best (ZaryGameModel *self, gboolean shows_best);
void zary_game_model_set_home_left (ZaryGameModel *self, gboolean home_left);
/* "turn" or "review": the tab on show, and the picture to export. */
void zary_game_model_set_view (ZaryGameModel *self, const char *name);
const char *zary_game_model_get_view (ZaryGameModel *self);

/* Playing. Each replaces the match, and undo brings that back. */

/* @names are those of White and Black, and may be empty. */
void zary_game_model_start (ZaryGameModel *self, ZaryVariant variant, const ZarySeating *seating,
                            const char *const *names);
/* From the turn on show, with the user on roll. */
void zary_game_model_play_on (ZaryGameModel *self, const ZarySeating *seating,
                              const char *const *names);
