/* Named text values in a fixed order: the form in which a question or its view settings travel
 * between a page, the command line and a saved file. */
#pragma once

#include <glib.h>

typedef struct ZaryFields ZaryFields;

ZaryFields *zary_fields_new (void);
/* Takes keys and values in turn, ended by NULL. */
ZaryFields *zary_fields_new_with (const char *first_key, ...) G_GNUC_NULL_TERMINATED;
ZaryFields *zary_fields_copy (const ZaryFields *self);
void zary_fields_free (ZaryFields *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (ZaryFields, zary_fields_free)
/* Frees what is in @place, and puts @fields there. */
void zary_fields_replace (ZaryFields **place, ZaryFields *fields);

/* A NULL @value removes the field. */
void zary_fields_set (ZaryFields *self, const char *key, const char *value);
/* As above, and frees @value. */
void zary_fields_take (ZaryFields *self, const char *key, char *value);
void zary_fields_set_int (ZaryFields *self, const char *key, gint64 value);
/* A flag that is off is left out. */
void zary_fields_set_flag (ZaryFields *self, const char *key, gboolean on);

/* Borrowed from @self; @fallback when the field is absent. */
const char *zary_fields_get (const ZaryFields *self, const char *key, const char *fallback);
/* For view settings, where a bad value is harmless: @fallback unless it lies in @min to @max. */
gint64 zary_fields_get_int (const ZaryFields *self, const char *key, gint64 min, gint64 max,
                            gint64 fallback);
gboolean zary_fields_get_flag (const ZaryFields *self, const char *key);

guint zary_fields_get_count (const ZaryFields *self);
const char *zary_fields_get_key (const ZaryFields *self, guint index);
/* Whether both hold the same values, in any order. */
gboolean zary_fields_equal (const ZaryFields *self, const ZaryFields *other);
