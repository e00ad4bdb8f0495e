/* The system's file chooser. It closes with @parent, and calls back only if a file was chosen. */
#pragma once

#include <gtk/gtk.h>

typedef void (*ZaryFileChosenFunc) (GtkWindow *parent, GFile *file);

void zary_choose_file_to_open (GtkWindow *parent, ZaryFileChosenFunc chosen);
/* Offers the file @current or, if that is NULL, a name made from @title. A name typed without
 * a fitting ending gets @suffix. */
void zary_choose_file_to_write (GtkWindow *parent, GFile *current, const char *title,
                                const char *suffix, ZaryFileChosenFunc chosen);
/* Does nothing if @parent has none open. */
void zary_close_file_chooser (GtkWindow *parent);
