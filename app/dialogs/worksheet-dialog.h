/* Makes a worksheet, with a preview, and prints it or exports it as PDF. The paper is remembered in
 * @session. */
#pragma once

#include "app/pages/sheet.h"

#define ZARY_TYPE_WORKSHEET_DIALOG (zary_worksheet_dialog_get_type ())
G_DECLARE_FINAL_TYPE (ZaryWorksheetDialog, zary_worksheet_dialog, ZARY, WORKSHEET_DIALOG, AdwWindow)

/* It starts from what @sheet shows. */
void zary_worksheet_dialog_present (ZarySheet *sheet, ZarySession *session);
