/* A button for each face or total, to tap as the dice are thrown. It shows only while the model is
 * collecting. */
#pragma once

#include <adwaita.h>

#include "app/pages/fair/model.h"

#define ZARY_TYPE_FAIR_PAD (zary_fair_pad_get_type ())
G_DECLARE_FINAL_TYPE (ZaryFairPad, zary_fair_pad, ZARY, FAIR_PAD, AdwBin)

/* Call once. @model outlives @self. Digits then count as taps wherever on @page the focus is,
 * unless it is in text. */
void zary_fair_pad_attach (ZaryFairPad *self, ZaryFairModel *model, GtkWidget *page);
