/* So many rows, as a list model that makes its items only when asked, so that a long table costs no
 * more than a short one. */
#pragma once

#include <gio/gio.h>

#define ZARY_TYPE_ROW_LIST (zary_row_list_get_type ())
G_DECLARE_FINAL_TYPE (ZaryRowList, zary_row_list, ZARY, ROW_LIST, GObject)

GListModel *zary_row_list_new (guint count);
