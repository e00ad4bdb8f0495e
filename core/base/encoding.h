/* Turns the bytes of people's files into text. */
#pragma once

#include <glib.h>

/* @bytes, in UTF-8, UTF-16 (with or without a byte order mark) or Windows-1251 and with any line
 * ends, as UTF-8 with "\n" line ends. Refuses what is not text. */
char *zary_file_decode_text (GBytes *bytes, GError **error);
