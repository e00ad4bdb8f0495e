/* What the review adds up to. */
#pragma once

#include <adwaita.h>

#include "app/pages/nardy/game/model/model.h"

#define ZARY_TYPE_SUMMARY_TAB (zary_summary_tab_get_type ())
G_DECLARE_FINAL_TYPE (ZarySummaryTab, zary_summary_tab, ZARY, SUMMARY_TAB, AdwBin)

void zary_summary_tab_show (ZarySummaryTab *self, const ZaryReview *review);
