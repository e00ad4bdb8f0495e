/* The nardy page: a board to edit, beside the grid of rolls, the plays, the shots and the race. */
#pragma once

#include "app/pages/page.h"

#define ZARY_TYPE_NARDY_PAGE (zary_nardy_page_get_type ())
G_DECLARE_FINAL_TYPE (ZaryNardyPage, zary_nardy_page, ZARY, NARDY_PAGE, ZaryPage)
