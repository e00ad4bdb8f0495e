/* Errors caused by what a person gave us. Their messages are translated whole sentences. */
#pragma once

#include <glib.h>

#define ZARY_ERROR (zary_error_quark ())

typedef enum {
  ZARY_ERROR_INPUT, /* cannot be read, or makes no sense */
  ZARY_ERROR_LIMIT, /* makes sense, but is past a limit that the message names */
} ZaryErrorCode;

GQuark zary_error_quark (void);

/* Sets @error to ZARY_ERROR_INPUT and returns FALSE, for `return zary_refuse (...)`. */
gboolean zary_refuse (GError **error, const char *format, ...) G_GNUC_PRINTF (2, 3);
/* The same with ZARY_ERROR_LIMIT. */
gboolean zary_refuse_limit (GError **error, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Marks the error that was just set as caused by the field @key, so that a page can show the
 * message beside it. Returns FALSE. */
gboolean zary_error_blame (GError **error, const char *key);
/* The field that caused @error, or NULL. Borrowed from @error. */
const char *zary_error_get_field (const GError *error);

/* Marks the character, counted from 0, at which the error that was just set lies. Returns FALSE. */
gboolean zary_error_point_at (GError **error, int character);
/* That character, or -1. */
int zary_error_get_character (const GError *error);
