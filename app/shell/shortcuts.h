/* The window's keys, and the window that lists them. */
#pragma once

#include <gtk/gtk.h>

void zary_add_shortcuts (GtkWindow *window);
void zary_show_shortcuts (GtkWindow *parent);
