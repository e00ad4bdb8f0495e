/* The message for a word that is not known. */
#pragma once

#include "core/dice/notation/scanner.h"

/* It comes next. Offers the nearest of the names and of @functions, which are ended by NULL; or
 * nothing if that is NULL, since no word can come there. Returns FALSE. */
gboolean zary_refuse_word (ZaryScanner *scanner, const char *const *functions);
