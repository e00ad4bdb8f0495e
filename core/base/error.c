#include "core/base/error.h"

#include "core/base/str.h"

typedef struct {
  char *field;
  int character;
} ZaryErrorPrivate;

static void zary_error_private_init (ZaryErrorPrivate *place)
{
  *place = (ZaryErrorPrivate){ .character = -1 };
}

static void zary_error_private_copy (const ZaryErrorPrivate *from, ZaryErrorPrivate *to)
{
  *to = (ZaryErrorPrivate){ g_strdup (from->field), from->character };
}

static void zary_error_private_clear (ZaryErrorPrivate *place)
{
  g_free (place->field);
}

G_DEFINE_EXTENDED_ERROR (ZaryError, zary_error)

static ZaryErrorPrivate *get_place (const GError *error)
{
  return error != NULL && error->domain == ZARY_ERROR ? zary_error_get_private (error) : NULL;
}

G_GNUC_PRINTF (3, 0)
static void set_error (GError **error, ZaryErrorCode code, const char *format, va_list values)
{
  g_autofree char *message = g_strdup_vprintf (format, values);
  /* Messages quote what was typed, which on a command line may be any bytes. */
  g_autofree char *valid = g_utf8_make_valid (message, -1);
  g_set_error_literal (error, ZARY_ERROR, code, valid);
}

gboolean zary_refuse (GError **error, const char *format, ...)
{
  va_list values;
  va_start (values, format);
  set_error (error, ZARY_ERROR_INPUT, format, values);
  va_end (values);
  return FALSE;
}

gboolean zary_refuse_limit (GError **error, const char *format, ...)
{
  va_list values;
  va_start (values, format);
  set_error (error, ZARY_ERROR_LIMIT, format, values);
  va_end (values);
  return FALSE;
}

gboolean zary_error_blame (GError **error, const char *key)
{
  ZaryErrorPrivate *place = get_place (error != NULL ? *error : NULL);
  if (place != NULL) {
    zary_str_set (&place->field, key);
  }
  return FALSE;
}

const char *zary_error_get_field (const GError *error)
{
  const ZaryErrorPrivate *place = get_place (error);
  return place != NULL ? place->field : NULL;
}

gboolean zary_error_point_at (GError **error, int character)
{
  ZaryErrorPrivate *place = get_place (error != NULL ? *error : NULL);
  if (place != NULL)
    place->character = character;
  return FALSE;
}

int zary_error_get_character (const GError *error)
{
  const ZaryErrorPrivate *place = get_place (error);
  return place != NULL ? place->character : -1;
}
