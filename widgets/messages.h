/* Telling the user what happened. All text is plain. */
#pragma once

#include <adwaita.h>

/* A toast in the window of @widget, in place of the last one. With a @button, @action is a detailed
 * action name. */
void zary_show_toast (GtkWidget *widget, const char *message, const char *button,
                      const char *action);
/* A dialog over the window of @widget, for a failure that must be read. */
void zary_show_failure (GtkWidget *widget, const char *heading, const char *cause);
