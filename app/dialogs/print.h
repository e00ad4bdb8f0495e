/* Printing, through the system's dialog. */
#pragma once

#include <gtk/gtk.h>

#include "widgets/paint/pages.h"

/* Letter where the user's country has it. */
ZaryPaper zary_print_get_usual_paper (void);
/* References @pages, and returns at once. The job is called @name. */
void zary_print (GtkWindow *parent, ZaryPages *pages, const char *name);
