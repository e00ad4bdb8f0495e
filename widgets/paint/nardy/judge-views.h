/* The views of what the judge says. */
#pragma once

#include "widgets/paint/picture.h"

extern const ZaryView zary_nardy_judge_view;   /* who is winning, and how good each roll is */
extern const ZaryView zary_nardy_ranking_view; /* the plays of one roll, best first */
extern const ZaryView zary_nardy_why_view;     /* one of them against the best */
