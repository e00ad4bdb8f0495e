/* Reading and writing people's files. Failures are G_IO_ERROR or, for content, ZARY_ERROR, with a
 * translated message that names the cause. */
#pragma once

#include <gio/gio.h>

/* The whole of @file, refused when it holds more than @limit_mib MiB. */
GBytes *zary_file_read (GFile *file, guint limit_mib, GError **error);
GBytes *zary_file_read_standard_input (guint limit_mib, GError **error);

/* Replaces @file in one step: after a failure, what it held before is whole. */
gboolean zary_file_write (GFile *file, GBytes *content, GError **error);

/* @bytes, in UTF-8, UTF-16 (with or without a byte order mark) or Windows-1251 and with any line
 * ends, as UTF-8 with "\n" line ends. Refuses what is not text. */
char *zary_file_decode_text (GBytes *bytes, GError **error);
