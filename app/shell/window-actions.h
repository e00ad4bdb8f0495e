/* The "win." actions. */
#pragma once

#include "app/shell/window.h"

void zary_window_add_actions (ZaryWindow *window);
/* Call when another page or lesson comes on show. */
void zary_window_update_actions (ZaryWindow *window);
