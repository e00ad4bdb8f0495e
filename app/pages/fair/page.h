/* The page that asks whether dice are fair. */
#pragma once

#include "app/pages/page.h"

#define ZARY_TYPE_FAIR_PAGE (zary_fair_page_get_type ())
G_DECLARE_FINAL_TYPE (ZaryFairPage, zary_fair_page, ZARY, FAIR_PAGE, ZaryPage)
