/* Everything inside the window: the header, the sidebar and the pages. It holds nothing that the
 * session does not, so a change of language simply builds a new one.
 * Signal: "moved", when another page comes on show, or the one on show changes. */
#pragma once

#include "app/library/sidebar.h"
#include "app/pages/sheet.h"

#define ZARY_TYPE_WORKSPACE (zary_workspace_get_type ())
G_DECLARE_FINAL_TYPE (ZaryWorkspace, zary_workspace, ZARY, WORKSPACE, AdwBin)

/* @session must outlive the workspace. */
ZaryWorkspace *zary_workspace_new (ZarySession *session);

/* An unknown @id shows the first page. */
void zary_workspace_show_page (ZaryWorkspace *self, const char *id);
const char *zary_workspace_get_page_id (ZaryWorkspace *self);
/* Of the page on show. Borrowed, like the three below. */
ZarySheet *zary_workspace_get_sheet (ZaryWorkspace *self);
ZaryPageModel *zary_workspace_get_model (ZaryWorkspace *self);
ZarySidebar *zary_workspace_get_sidebar (ZaryWorkspace *self);
/* Has the property "reveal-flap", which shows the sidebar. */
GObject *zary_workspace_get_flap (ZaryWorkspace *self);

/* Loads a scenario or a saved file onto its page, or says why it cannot. */
void zary_workspace_open_lesson (ZaryWorkspace *self, const char *source);
/* Each GFile of @files, like pasted @text, goes to the page that its content calls for. */
void zary_workspace_open_files (ZaryWorkspace *self, const GSList *files);
void zary_workspace_paste (ZaryWorkspace *self, const char *text);
/* Whether files are still being read. */
gboolean zary_workspace_is_opening (ZaryWorkspace *self);

void zary_workspace_set_hide_answers (ZaryWorkspace *self, gboolean hide);
/* Puts the header and the sidebar away and magnifies the page, whose answer waits to be asked for.
 */
void zary_workspace_set_projecting (ZaryWorkspace *self, gboolean projecting);
