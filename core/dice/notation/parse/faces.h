/* The faces of a die: "6", "%", "F" or "{1..5, 6:3}". */
#pragma once

#include "core/dice/notation/scanner.h"

/* What follows the die letter. */
gboolean zary_parse_faces (ZaryScanner *scanner, ZaryPool *pool);
/* FALSE if that is too many, pointing at the character @at. */
gboolean zary_check_sides (const ZaryScanner *scanner, int at, double sides);
/* Gives @pool the faces from 1 to @sides. */
void zary_number_faces (ZaryPool *pool, gint64 sides);
