/* A scenario or a saved file, as the window holds it while it is on a page. */
#pragma once

#include "core/document/document.h"

typedef struct {
  char *source; /* the id of a scenario, or the URI of a file */
  ZaryDocument *document;
} ZaryLesson;

/* Takes @document. */
ZaryLesson *zary_lesson_new (const char *source, ZaryDocument *document);
ZaryLesson *zary_lesson_open (const char *source, GError **error);
void zary_lesson_free (ZaryLesson *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (ZaryLesson, zary_lesson_free)

/* NULL for a scenario. */
GFile *zary_lesson_dup_file (const ZaryLesson *self);
/* Its title or, lacking one, the name of its file. */
char *zary_lesson_dup_name (const ZaryLesson *self);

/* A file is remembered whole, since it may be gone next time; a scenario by its id, so that it
 * comes back in the current language. */
void zary_lesson_remember (const ZaryLesson *self, ZaryFields *memory);
/* NULL if @memory holds none. */
ZaryLesson *zary_lesson_recall (const ZaryFields *memory);
