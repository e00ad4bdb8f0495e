/* The pictures of rock-paper-scissors. */
#pragma once

#include "core/rps/describe.h"
#include "widgets/paint/picture.h"

typedef struct {
  ZaryRpsFigure focus; /* the figure that is asked for */
} ZaryRpsLook;

extern const ZaryView zary_rps_rounds_view;
extern const ZaryView zary_rps_players_view;
extern const ZaryView zary_rps_split_view;
/* All three, ended by NULL. */
extern const ZaryView *const zary_rps_views[];
