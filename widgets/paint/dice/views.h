/* The pictures of a dice answer. Their look is a ZaryDiceLook. */
#pragma once

#include "widgets/paint/picture.h"

extern const ZaryView zary_dice_square_view;
/* All of them, ended by NULL. */
extern const ZaryView *const zary_dice_views[];
