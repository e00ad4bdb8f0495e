/* What tells a play from the best one, in two columns. */
#pragma once

#include <gtk/gtk.h>

#include "core/nardy/judge/contrast.h"

/* Replaces what @table holds. @chosen_title heads the column of the play that is not the best. */
void zary_count_table_fill (GtkGrid *table, const ZaryContrast *contrast, const char *chosen_title);
