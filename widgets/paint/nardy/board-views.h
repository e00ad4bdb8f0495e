/* The two views that show a board beside a grid of counts. */
#pragma once

#include "widgets/paint/picture.h"

extern const ZaryView zary_nardy_board_view; /* of the goal */
extern const ZaryView zary_nardy_rolls_view;
extern const ZaryView zary_nardy_shots_view;
