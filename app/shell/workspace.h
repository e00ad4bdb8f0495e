/* Everything inside the window: the header, the sidebar and the pages. It holds nothing that the
 * session does not, so a change of language simply builds a new one.
 * Signal: "moved", when another page or lesson comes on show. */
#pragma once

#include "app/library/sidebar.h"
#include "app/pages/sheet.h"

#define ZARY_TYPE_WORKSPACE (zary_workspace_get_type ())
G_DECLARE_FINAL_TYPE (ZaryWorkspace, zary_workspace, ZARY, WORKSPACE, AdwBin)

/* @session must outlive the workspace. */
ZaryWorkspace *zary_workspace_new (ZarySession *session);

/* The name of the page at @index, or NULL past the last. A topic's page is named by its id. */
const char *zary_workspace_list_page (guint index);
/* An unknown @name shows the first page. */
void zary_workspace_show_page (ZaryWorkspace *self, const char *name);
const char *zary_workspace_get_page_name (ZaryWorkspace *self);
/* Of the page on show; NULL for the drill. Borrowed, like the two below. */
ZarySheet *zary_workspace_get_sheet (ZaryWorkspace *self);
ZarySidebar *zary_workspace_get_sidebar (ZaryWorkspace *self);
/* Has the property "reveal-flap", which shows the sidebar. */
GObject *zary_workspace_get_flap (ZaryWorkspace *self);

/* Loads a scenario or a saved file onto its page, or says why it cannot. */
void zary_workspace_open_lesson (ZaryWorkspace *self, const char *source);
/* As above for a saved question; any other file is a record of rolls. */
void zary_workspace_open_file (ZaryWorkspace *self, GFile *file);
/* To the page on show. If that takes no text, a position goes to the nardy page. */
void zary_workspace_paste (ZaryWorkspace *self, const char *text);
void zary_workspace_set_practice (ZaryWorkspace *self, gboolean practice);
