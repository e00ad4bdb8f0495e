/* Exports a picture of the answer on a sheet, to a file or the clipboard, with a preview. The size
 * and the format are remembered in @session. */
#pragma once

#include "app/pages/sheet.h"

#define ZARY_TYPE_EXPORT_DIALOG (zary_export_dialog_get_type ())
G_DECLARE_FINAL_TYPE (ZaryExportDialog, zary_export_dialog, ZARY, EXPORT_DIALOG, AdwWindow)

void zary_export_dialog_present (ZarySheet *sheet, ZarySession *session);
/* Copies the picture on show as the dialog would, without showing it. */
void zary_export_dialog_copy_at_once (ZarySheet *sheet, ZarySession *session);
/* Prints it in black and white. */
void zary_export_dialog_print_at_once (ZarySheet *sheet, ZarySession *session);
