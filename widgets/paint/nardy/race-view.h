/* The view of a bear-off race: its board beside the chart of rolls. */
#pragma once

#include "widgets/paint/picture.h"

extern const ZaryView zary_nardy_race_view;
