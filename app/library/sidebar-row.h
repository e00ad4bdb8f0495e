/* A row of the sidebar: the heading of a chapter, or a lesson under the heading before it. */
#pragma once

#include <gtk/gtk.h>

#define ZARY_TYPE_SIDEBAR_ROW (zary_sidebar_row_get_type ())
G_DECLARE_FINAL_TYPE (ZarySidebarRow, zary_sidebar_row, ZARY, SIDEBAR_ROW, GtkListBoxRow)

ZarySidebarRow *zary_sidebar_row_new_chapter (const char *title);
/* A search looks in @title and @words. */
ZarySidebarRow *zary_sidebar_row_new_lesson (const char *source, const char *title,
                                             const char *words);
/* As above, with a button that takes the file off the list. */
ZarySidebarRow *zary_sidebar_row_new_file (const char *uri, const char *title);

/* NULL for a chapter. */
const char *zary_sidebar_row_get_source (ZarySidebarRow *self);
const char *zary_sidebar_row_get_title (ZarySidebarRow *self);
gboolean zary_sidebar_row_matches (ZarySidebarRow *self, const char *search);

gboolean zary_sidebar_row_is_open (ZarySidebarRow *self);
void zary_sidebar_row_set_open (ZarySidebarRow *self, gboolean open);
