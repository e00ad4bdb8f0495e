/* What a page's model hands to its workers, each with the functions that a ZaryJob needs. */
#pragma once

#include "app/model/job.h"
#include "core/base/topic.h"

/* Gives a ZaryAnswer. @previous may be NULL. */
gpointer zary_ask_request_new (const ZaryTopic *topic, const ZaryFields *question,
                               ZaryAnswer *previous);
gpointer zary_ask_request_run (gpointer request, ZaryWork *work, GError **error);
void zary_ask_request_free (gpointer request);

typedef ZaryFields *(*ZaryImportFunc) (GBytes *content, const char *name, ZaryWork *work,
                                       GError **error);

/* Gives what @read returns. @file, where @content came from, may be NULL. */
gpointer zary_import_request_new (ZaryImportFunc read, GBytes *content, GFile *file);
gpointer zary_import_request_run (gpointer request, ZaryWork *work, GError **error);
void zary_import_request_free (gpointer request);
