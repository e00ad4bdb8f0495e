/* Where a record is typed or pasted, with the buttons that act on it. In place of one that is too
 * long to edit it shows a summary. */
#pragma once

#include <adwaita.h>

#include "app/pages/fair/model.h"

#define ZARY_TYPE_RECORD_EDITOR (zary_record_editor_get_type ())
G_DECLARE_FINAL_TYPE (ZaryRecordEditor, zary_record_editor, ZARY, RECORD_EDITOR, AdwBin)

/* Call once. @model outlives @self. */
void zary_record_editor_set_model (ZaryRecordEditor *self, ZaryFairModel *model);
/* Shows a failure that is not about the text on show. */
void zary_record_editor_show_failure (ZaryRecordEditor *self, const char *message);
