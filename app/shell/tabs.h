/* The header's buttons for the pages. A page's children come out while one of the family is on
 * show, so that they cost the page no height. */
#pragma once

#include <gtk/gtk.h>

#include "app/shell/catalog.h"

#define ZARY_TYPE_TABS (zary_tabs_get_type ())
G_DECLARE_FINAL_TYPE (ZaryTabs, zary_tabs, ZARY, TABS, GtkBox)

void zary_tabs_set_shown (ZaryTabs *self, const ZaryPageInfo *page);
