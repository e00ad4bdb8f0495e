/* A short list of named results with selectable values. To refill it, clear it and add again. */
#pragma once

#include <gtk/gtk.h>

#define ZARY_TYPE_FIGURES (zary_figures_get_type ())
G_DECLARE_FINAL_TYPE (ZaryFigures, zary_figures, ZARY, FIGURES, GtkWidget)

void zary_figures_clear (ZaryFigures *self);
/* Where @full is neither NULL nor the same as @value, the row gets a button that copies it. */
void zary_figures_add (ZaryFigures *self, const char *name, const char *value, const char *full);
/* For a row of another shape. */
void zary_figures_add_row (ZaryFigures *self, GtkWidget *row);
/* A rounded @value with its @exact form beside it, as in "66.67 % (2/3)". Where that is too long to
 * be worth reading, @exact is NULL and @full is there to copy. */
void zary_figures_add_rounded (ZaryFigures *self, const char *name, const char *value,
                               const char *exact, const char *full);
