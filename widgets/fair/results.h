/* The three tests of one series of rolls: each with what was seen and its p-value. */
#pragma once

#include <gtk/gtk.h>

#include "core/fair/verdict.h"

#define ZARY_TYPE_FAIR_RESULTS (zary_fair_results_get_type ())
G_DECLARE_FINAL_TYPE (ZaryFairResults, zary_fair_results, ZARY, FAIR_RESULTS, GtkWidget)

/* NULL empties the list. */
void zary_fair_results_show (ZaryFairResults *self, const ZaryFairSeries *series);
