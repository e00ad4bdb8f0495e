/* Shows the first rows of a record as they are read, and lets the user say what was thrown, what
 * the numbers are and what each column holds. */
#pragma once

#include <adwaita.h>

#include "app/pages/fair/model.h"

/* Over the window of @parent. If it is accepted, @model takes @draft. References both. */
void zary_reading_dialog_present (GtkWidget *parent, ZaryFairModel *model, ZaryFairDraft *draft);
