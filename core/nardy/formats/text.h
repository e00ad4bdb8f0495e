/* Position text: "short me=24x2,13x5,8x3,6x5 opp=19x5,17x3,12x5,1x2". */
#pragma once

#include "core/nardy/board/position.h"

/* Leaves @self alone on a refusal. */
gboolean zary_position_parse (ZaryPosition *self, const char *text, GError **error);
/* The canonical spelling. The caller frees it. */
char *zary_position_to_text (const ZaryPosition *self);
