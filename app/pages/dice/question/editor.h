/* What is rolled: the simple controls, up to six expressions, and how the selected one was read.
 *
 * Signals: "edited"; "selected", when another expression takes the focus; "removing", just before
 * one is removed. */
#pragma once

#include <gtk/gtk.h>

#include "core/base/fields.h"
#include "core/dice/notation/expression.h"

#define ZARY_TYPE_DICE_EDITOR (zary_dice_editor_get_type ())
G_DECLARE_FINAL_TYPE (ZaryDiceEditor, zary_dice_editor, ZARY, DICE_EDITOR, GtkBox)

/* None of these emits a signal. */

void zary_dice_editor_load (ZaryDiceEditor *self, const ZaryFields *question);
void zary_dice_editor_save (ZaryDiceEditor *self, ZaryFields *question);

/* The slot of the expression that the simple controls and the examples edit. */
guint zary_dice_editor_get_selected (ZaryDiceEditor *self);
void zary_dice_editor_select (ZaryDiceEditor *self, guint slot);

/* The only expression, borrowed; NULL if there are several or it cannot be read. */
const ZaryDiceExpr *zary_dice_editor_get_only (ZaryDiceEditor *self);
/* Cuts the trailing comparison off the only expression. */
void zary_dice_editor_drop_comparison (ZaryDiceEditor *self);
/* Shows @error under the fields, which are too narrow to hold a sentence each, and returns TRUE if
 * it blames one of them. Otherwise, or if it is NULL, clears the last one. */
gboolean zary_dice_editor_show_error (ZaryDiceEditor *self, const GError *error);
