/* Nardy > Game. */
#pragma once

#include "app/pages/page.h"

#define ZARY_TYPE_GAME_PAGE (zary_game_page_get_type ())
G_DECLARE_FINAL_TYPE (ZaryGamePage, zary_game_page, ZARY, GAME_PAGE, ZaryPage)
