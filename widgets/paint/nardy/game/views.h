/* The pictures of a match. Their look is a ZaryGameLook. */
#pragma once

#include "widgets/paint/picture.h"

extern const ZaryView zary_game_review_view; /* a game's graph, and what the match adds up to */
extern const ZaryView zary_game_turn_view;   /* the board at a turn */

extern const ZaryView *const zary_game_views[];
