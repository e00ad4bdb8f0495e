/* What Copy writes, and finding a position in whatever is pasted. */
#pragma once

#include "core/nardy/board/position.h"
#include "core/nardy/board/roll.h"

/* Position text and, in short nardy, both IDs, a line each. The caller frees it. */
char *zary_position_to_clipboard_text (const ZaryPosition *self, ZaryRoll roll);

/* Reads a position in any form of this folder, alone or inside a longer text such as a forum post.
 * A refusal names the fault and leaves the results alone. @roll may be NULL. */
gboolean zary_position_find (ZaryPosition *self, ZaryRoll *roll, const char *text, GError **error);
