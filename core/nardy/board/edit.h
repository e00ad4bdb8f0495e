/* Setting up a position. A refusal names its cause and leaves the position as it was. */
#pragma once

#include "core/nardy/board/position.h"

/* Brings @count more checkers of @side from the tray to @place, a point or the bar. Every way of
 * building a position goes through this, so all refuse the same things. */
gboolean zary_position_add (ZaryPosition *self, ZarySide side, int place, int count,
                            GError **error);

/* Puts exactly @count checkers of @side on @place, a point or the bar, taking them from the tray or
 * returning them to it. In long nardy the head gives what the tray lacks. Otherwise a 16th checker
 * is ZARY_ERROR_LIMIT, whose message suggests dragging one; other refusals are ZARY_ERROR_INPUT. */
gboolean zary_position_set (ZaryPosition *self, ZarySide side, int place, int count,
                            GError **error);

/* Moves one checker of @side between any two places, the tray and the bar included. Nothing is ever
 * hit: a point where the other side stands is refused. */
gboolean zary_position_move (ZaryPosition *self, ZarySide side, int from, int to, GError **error);
