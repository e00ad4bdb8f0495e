/* The pictures of a nardy answer. */
#pragma once

#include "widgets/paint/picture.h"

/* View settings, beside those of ZaryBoardLook. */
#define ZARY_NARDY_SETTING_ROLL "roll" /* the selected one, in place of the question's */
#define ZARY_NARDY_SETTING_PLAY "play" /* which of the roll's plays, from 1; 0 for none */
#define ZARY_NARDY_SETTING_STEP "step" /* how many of its moves are made */

extern const ZaryView zary_nardy_board_view; /* the board with its grid */
extern const ZaryView zary_nardy_shots_view; /* the same, with return shots */
extern const ZaryView zary_nardy_race_view;  /* the rolls that each side needs */
