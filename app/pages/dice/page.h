/* The dice page: joins the question's controls to the parts that show its answer. */
#pragma once

#include "app/pages/page.h"

#define ZARY_TYPE_DICE_PAGE (zary_dice_page_get_type ())
G_DECLARE_FINAL_TYPE (ZaryDicePage, zary_dice_page, ZARY, DICE_PAGE, ZaryPage)
