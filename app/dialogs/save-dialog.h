/* Asks for a title and a note, then for a file, and saves the question on a sheet. */
#pragma once

#include "app/pages/sheet.h"

#define ZARY_TYPE_SAVE_DIALOG (zary_save_dialog_get_type ())
G_DECLARE_FINAL_TYPE (ZarySaveDialog, zary_save_dialog, ZARY, SAVE_DIALOG, AdwWindow)

void zary_save_dialog_present (ZarySheet *sheet);
