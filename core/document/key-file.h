/* Fields as groups of a GKeyFile. */
#pragma once

#include "core/base/fields.h"

/* Loads the lines of @text that are whole, so that a damaged one costs no other. */
void zary_key_file_salvage (GKeyFile *file, const char *text, gsize length);

/* Writes nothing for no fields. */
void zary_key_file_set_fields (GKeyFile *file, const char *group, const ZaryFields *fields);
/* Adds what @group holds, if it exists, to @fields. */
void zary_key_file_get_fields (GKeyFile *file, const char *group, ZaryFields *fields);
/* A new string; empty if the key is absent. */
char *zary_key_file_get_text (GKeyFile *file, const char *group, const char *key);
