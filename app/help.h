/* The windows that tell about the program. */
#pragma once

#include <gtk/gtk.h>

void zary_show_shortcuts (GtkWindow *parent);
void zary_show_about (GtkWindow *parent);
