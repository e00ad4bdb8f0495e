/* Where a record of rolls is typed or pasted. It never holds more than ZARY_FAIR_MAX_TEXT_BYTES; in
 * place of a longer record it shows a summary.
 *
 * Signals: "edited", when the user changes the text; "cleared", when they ask to start afresh; and
 * "overflowed", with the text that it would have held had there been room. */
#pragma once

#include <adwaita.h>

#define ZARY_TYPE_RECORD_EDITOR (zary_record_editor_get_type ())
G_DECLARE_FINAL_TYPE (ZaryRecordEditor, zary_record_editor, ZARY, RECORD_EDITOR, AdwBin)

/* The caller frees it. */
char *zary_record_editor_get_text (ZaryRecordEditor *self);
/* Neither emits "edited". */
void zary_record_editor_set_text (ZaryRecordEditor *self, const char *text);
void zary_record_editor_set_summary (ZaryRecordEditor *self, const char *summary);

/* Covers the record with the share @done of another being read, until it is hidden again. */
void zary_record_editor_show_progress (ZaryRecordEditor *self, double done);
void zary_record_editor_hide_progress (ZaryRecordEditor *self);

/* Shows the message and marks the line that it points at. NULL clears both. */
void zary_record_editor_show_error (ZaryRecordEditor *self, const GError *error);
/* Shows a failure that is not about the text on show. */
void zary_record_editor_show_failure (ZaryRecordEditor *self, const char *message);
