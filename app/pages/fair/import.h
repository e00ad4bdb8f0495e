/* A file or a long text on its way to becoming a question, as the input of a ZaryJob. */
#pragma once

#include "core/base/work.h"

typedef struct ZaryImport ZaryImport;

ZaryImport *zary_import_new_for_file (GFile *file);
ZaryImport *zary_import_new_for_text (const char *text);
void zary_import_free (gpointer self);

/* Returns the question's ZaryFields. */
gpointer zary_import_run (gpointer self, ZaryWork *work, GError **error);
