/* Reading and writing people's files. Failures are G_IO_ERROR or, for content, ZARY_ERROR, with a
 * translated message that names the cause. */
#pragma once

#include <gio/gio.h>

/* The whole of @file, refused when it holds more than @limit_mib MiB. */
GBytes *zary_file_read (GFile *file, guint limit_mib, GError **error);
GBytes *zary_file_read_standard_input (guint limit_mib, GError **error);

/* Keeps the owner, group, permissions and links of @file. After a failure, what it held before is
 * whole. */
gboolean zary_file_write (GFile *file, GBytes *content, GError **error);
/* Refuses an @output that is @input, by any path or link. */
gboolean zary_file_check_distinct (GFile *output, GFile *input, GError **error);
