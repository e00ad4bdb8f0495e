/* Numbers as people type them: a decimal comma or point, spaces between digit groups, "−", "1e18".
 * Nothing is rounded; what has two readings is refused. */
#pragma once

#include <glib.h>
#include <gmp.h>

#define ZARY_NUMBER_MAX_DIGITS 10000

/* "1,000" is a thousand; "1,5" is refused. */
gboolean zary_parse_whole (const char *text, mpz_ptr value, GError **error);
/* As above, and refuses what lies outside @min to @max, naming both. */
gboolean zary_parse_whole_in_range (const char *text, gint64 min, gint64 max, gint64 *value,
                                    GError **error);
/* A trailing "%" is allowed and changes nothing: "99,5 %" gives 199/2. */
gboolean zary_parse_decimal (const char *text, mpq_ptr value, GError **error);
