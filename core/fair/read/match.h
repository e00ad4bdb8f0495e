/* A match file (.mat), as backgammon programs and servers export it:
 *
 *    Game 1
 *    North : 0                 South : 0
 *     1)                       31: 8/5 6/5
 *     2) 65: 24/18 18/13       21: 13/11 6/5
 */
#pragma once

#include "core/fair/read/reader.h"

gboolean zary_match_recognize (ZarySpan text);
gboolean zary_match_read (ZaryReader *reader, GError **error);
