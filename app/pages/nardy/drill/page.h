/* Nardy > Practice. */
#pragma once

#include "app/pages/page.h"

#define ZARY_TYPE_DRILL_PAGE (zary_drill_page_get_type ())
G_DECLARE_FINAL_TYPE (ZaryDrillPage, zary_drill_page, ZARY, DRILL_PAGE, ZaryPage)
