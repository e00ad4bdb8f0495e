/* The manual, in a window of its own beside the work. */
#pragma once

#include <adwaita.h>

#define ZARY_TYPE_MANUAL_WINDOW (zary_manual_window_get_type ())
G_DECLARE_FINAL_TYPE (ZaryManualWindow, zary_manual_window, ZARY, MANUAL_WINDOW, AdwWindow)

/* Opens the one such window at @name, a file in docs/, or at its translation. */
void zary_manual_window_present (GtkWindow *parent, const char *name);
