/* The rock-paper-scissors page. */
#pragma once

#include "app/pages/page.h"

#define ZARY_TYPE_RPS_PAGE (zary_rps_page_get_type ())
G_DECLARE_FINAL_TYPE (ZaryRpsPage, zary_rps_page, ZARY, RPS_PAGE, ZaryPage)
