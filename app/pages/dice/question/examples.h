/* A popover with the gallery of questions, and a search in it.
 *
 * Signal: "chosen" (const char *expression). */
#pragma once

#include <gtk/gtk.h>

#define ZARY_TYPE_DICE_EXAMPLES (zary_dice_examples_get_type ())
G_DECLARE_FINAL_TYPE (ZaryDiceExamples, zary_dice_examples, ZARY, DICE_EXAMPLES, GtkPopover)
