/* The actions "game.*" of the Game page, and their keys. */
#pragma once

#include "app/pages/page.h"

void zary_game_actions_install (GtkWidgetClass *page_class);
/* The keys work wherever the focus is, unless the widget there has a use for them. */
void zary_game_actions_add_keys (ZaryPage *page);
/* Enables those that apply now. */
void zary_game_actions_update (ZaryPage *page);
