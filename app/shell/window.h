/* The one window. It owns the session and the "win." actions, and shows a workspace. */
#pragma once

#include "app/shell/workspace.h"

#define ZARY_TYPE_WINDOW (zary_window_get_type ())
G_DECLARE_FINAL_TYPE (ZaryWindow, zary_window, ZARY, WINDOW, AdwApplicationWindow)

/* Keeps its size in @settings. */
ZaryWindow *zary_window_new (GtkApplication *application, GSettings *settings);
/* Borrowed, and replaced by a change of language. */
ZaryWorkspace *zary_window_get_workspace (ZaryWindow *self);
ZarySession *zary_window_get_session (ZaryWindow *self);
/* Stops all work, switches the program's language and builds the content again. */
void zary_window_change_language (ZaryWindow *self, const char *code);
