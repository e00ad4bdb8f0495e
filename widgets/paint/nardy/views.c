#include "widgets/paint/nardy/views.h"

#include "widgets/paint/nardy/board-views.h"
#include "widgets/paint/nardy/judge-views.h"
#include "widgets/paint/nardy/race-view.h"

/* The board is the default where nothing more particular was asked. */
const ZaryView *const zary_nardy_views[] = {
  &zary_nardy_why_view,   &zary_nardy_ranking_view, &zary_nardy_judge_view, &zary_nardy_race_view,
  &zary_nardy_shots_view, &zary_nardy_board_view,   &zary_nardy_rolls_view, NULL,
};
