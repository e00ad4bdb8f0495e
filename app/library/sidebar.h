/* The course and the user's own files, in chapters, with search. A lesson is named by its source
 * (lesson.h). Signal: "chosen", with the source. */
#pragma once

#include <adwaita.h>

#include "app/model/session.h"

#define ZARY_TYPE_SIDEBAR (zary_sidebar_get_type ())
G_DECLARE_FINAL_TYPE (ZarySidebar, zary_sidebar, ZARY, SIDEBAR, AdwBin)

/* Lists the course, and the files that @session remembers. @session must outlive the sidebar. */
void zary_sidebar_fill (ZarySidebar *self, ZarySession *session);
/* New fields: the name of each file that @session remembers, under its URI. */
ZaryFields *zary_sidebar_recall_files (ZarySession *session);
/* Lists the file @uri among the user's own under @name, or with a NULL name no longer. */
void zary_sidebar_set_file (ZarySidebar *self, const char *uri, const char *name);

/* Marks the lesson that is on show, or none for NULL. */
void zary_sidebar_set_current (ZarySidebar *self, const char *source);
/* The source @step places after the marked one; the first if none is marked; NULL past the ends. */
const char *zary_sidebar_get_neighbor (ZarySidebar *self, int step);
void zary_sidebar_start_search (ZarySidebar *self);
