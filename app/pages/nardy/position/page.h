/* The Position page: a board to set up, beside a tab for each question about it. */
#pragma once

#include "app/pages/page.h"

#define ZARY_TYPE_NARDY_PAGE (zary_nardy_page_get_type ())
G_DECLARE_FINAL_TYPE (ZaryNardyPage, zary_nardy_page, ZARY, NARDY_PAGE, ZaryPage)
