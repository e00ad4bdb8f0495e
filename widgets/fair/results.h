/* The tests of one series of rolls: each with what was seen and its p-value. */
#pragma once

#include "core/fair/stats/verdict.h"
#include "widgets/figures.h"

/* Refills @list. A NULL @series leaves it empty. */
void zary_fair_results_show (ZaryFigures *list, const ZaryFairSeries *series);
