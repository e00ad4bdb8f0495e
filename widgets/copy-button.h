/* The button beside a rounded or shortened figure. */
#pragma once

#include <gtk/gtk.h>

/* Puts @full on the clipboard. */
GtkWidget *zary_copy_button_new (const char *full);
