/* The pictures of rock-paper-scissors. */
#pragma once

#include "core/rps/describe.h"
#include "widgets/paint/picture.h"

typedef struct {
  ZaryRpsFigure focus; /* the figure that is asked for, one of those that the view draws */
} ZaryRpsLook;

/* The figure that heads @picture, on the page and on a slide. */
ZaryRpsFigure zary_rps_picture_get_headline (const ZaryPicture *picture);

extern const ZaryView zary_rps_rounds_view;
extern const ZaryView zary_rps_players_view;
extern const ZaryView zary_rps_split_view;
/* All three, ended by NULL. */
extern const ZaryView *const zary_rps_views[];
