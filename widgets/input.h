/* A titled entry with room for a message under it. It never rewrites what was typed.
 *
 * Properties: "title" (may hold a mnemonic; none hides it, so set "accessible-title"), "key" (the
 * question field that it edits), "placeholder", "width-chars", and "stepper", which adds − and +
 * and the Up and Down keys for whole numbers from "min" to "max" (unbounded by default).
 * A "quiet" field, too narrow for a sentence, marks an error but leaves its message to its owner.
 * Signal: "edited", when the user changes the text. */
#pragma once

#include <gtk/gtk.h>

#define ZARY_TYPE_INPUT (zary_input_get_type ())
G_DECLARE_FINAL_TYPE (ZaryInput, zary_input, ZARY, INPUT, GtkWidget)

const char *zary_input_get_key (ZaryInput *self);
const char *zary_input_get_text (ZaryInput *self);
/* Does not emit "edited". */
void zary_input_set_text (ZaryInput *self, const char *text);
/* Shows the message and underlines the character that it points at. NULL clears both. */
void zary_input_show_error (ZaryInput *self, const GError *error);
/* For icons and the cursor. Borrowed. */
GtkEntry *zary_input_get_entry (ZaryInput *self);
