/* What zary-cli does once it knows the question. Each returns the text for standard output, which
 * is printed only if nothing failed. */
#pragma once

#include "core/document/document.h"

/* Answers, and saves or exports as the common @options say. */
char *zary_respond_to_document (ZaryDocument *document, const ZaryFields *options, GError **error);
char *zary_respond_with_course (const ZaryFields *options, GError **error);
char *zary_respond_with_json (JsonObject *object);

/* Writes @text to standard output at once. */
gboolean zary_respond_print (const char *text, GError **error);
