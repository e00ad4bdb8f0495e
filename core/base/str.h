/* Replacing a string that a variable owns. */
#pragma once

#include <glib.h>

/* Takes @text, which may be NULL. */
static inline void zary_str_take (char **place, char *text)
{
  g_free (*place);
  *place = text;
}

/* Copies @text, which may be NULL or lie within the old value. */
static inline void zary_str_set (char **place, const char *text)
{
  zary_str_take (place, g_strdup (text));
}
