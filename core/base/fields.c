#include "core/base/fields.h"

#include "core/base/str.h"

typedef struct {
  char *key;
  char *value;
} Field;

/* There are only ever a few fields, so a list beats a table and keeps their order. */
struct ZaryFields {
  GArray *list;
};

static void field_clear (gpointer data)
{
  Field *field = data;
  g_free (field->key);
  g_free (field->value);
}

static Field *field_at (const ZaryFields *self, guint index)
{
  return &g_array_index (self->list, Field, index);
}

/* The index of @key, or the count if it is absent. */
static guint find (const ZaryFields *self, const char *key)
{
  guint index = 0;
  while (index < self->list->len && !g_str_equal (field_at (self, index)->key, key))
    index++;
  return index;
}

ZaryFields *zary_fields_new (void)
{
  ZaryFields *self = g_new (ZaryFields, 1);
  self->list = g_array_new (FALSE, FALSE, sizeof (Field));
  g_array_set_clear_func (self->list, field_clear);
  return self;
}

ZaryFields *zary_fields_new_with (const char *first_key, ...)
{
  ZaryFields *self = zary_fields_new ();
  va_list rest;
  va_start (rest, first_key);
  for (const char *key = first_key; key != NULL; key = va_arg (rest, const char *))
    zary_fields_set (self, key, va_arg (rest, const char *));
  va_end (rest);
  return self;
}

ZaryFields *zary_fields_copy (const ZaryFields *self)
{
  ZaryFields *copy = zary_fields_new ();
  for (guint i = 0; i < self->list->len; i++)
    zary_fields_set (copy, field_at (self, i)->key, field_at (self, i)->value);
  return copy;
}

void zary_fields_free (ZaryFields *self)
{
  if (self == NULL)
    return;
  g_array_unref (self->list);
  g_free (self);
}

void zary_fields_replace (ZaryFields **place, ZaryFields *fields)
{
  zary_fields_free (*place);
  *place = fields;
}

void zary_fields_take (ZaryFields *self, const char *key, char *value)
{
  const guint index = find (self, key);
  if (index == self->list->len) {
    if (value != NULL)
      g_array_append_vals (self->list, &(Field){ g_strdup (key), value }, 1);
  } else if (value == NULL) {
    g_array_remove_index (self->list, index);
  } else {
    zary_str_take (&field_at (self, index)->value, value);
  }
}

void zary_fields_set (ZaryFields *self, const char *key, const char *value)
{
  zary_fields_take (self, key, g_strdup (value));
}

void zary_fields_set_int (ZaryFields *self, const char *key, gint64 value)
{
  zary_fields_take (self, key, g_strdup_printf ("%" G_GINT64_FORMAT, value));
}

void zary_fields_set_flag (ZaryFields *self, const char *key, gboolean on)
{
  zary_fields_set (self, key, on ? "true" : NULL);
}

const char *zary_fields_get (const ZaryFields *self, const char *key, const char *fallback)
{
  const guint index = find (self, key);
  return index < self->list->len ? field_at (self, index)->value : fallback;
}

gint64 zary_fields_get_int (const ZaryFields *self, const char *key, gint64 min, gint64 max,
                            gint64 fallback)
{
  gint64 value = 0;
  const char *text = zary_fields_get (self, key, "");
  return g_ascii_string_to_signed (text, 10, min, max, &value, NULL) ? value : fallback;
}

gboolean zary_fields_get_flag (const ZaryFields *self, const char *key)
{
  return g_ascii_strcasecmp (zary_fields_get (self, key, ""), "true") == 0;
}

guint zary_fields_get_count (const ZaryFields *self)
{
  return self->list->len;
}

const char *zary_fields_get_key (const ZaryFields *self, guint index)
{
  g_return_val_if_fail (index < self->list->len, NULL);
  return field_at (self, index)->key;
}

gboolean zary_fields_equal (const ZaryFields *self, const ZaryFields *other)
{
  for (guint i = 0; i < self->list->len; i++) {
    const Field *field = field_at (self, i);
    if (g_strcmp0 (field->value, zary_fields_get (other, field->key, NULL)) != 0)
      return FALSE;
  }
  return self->list->len == other->list->len;
}
