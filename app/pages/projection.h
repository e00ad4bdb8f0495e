/* A page as a class sees it: the question, the answer and the picture, large and with no controls
 * but those that step through the lessons and reveal the answer. */
#pragma once

#include "app/pages/page.h"

#define ZARY_TYPE_PROJECTION (zary_projection_get_type ())
G_DECLARE_FINAL_TYPE (ZaryProjection, zary_projection, ZARY, PROJECTION, GtkBox)

/* Blank until the model of @page next signals, as when it hides answers. */
GtkWidget *zary_projection_new (ZaryPage *page);
