/* The answer as a page's largest text, between what it answers and a line of detail. Selectable;
 * a long value gets a smaller size and wraps. */
#pragma once

#include <gtk/gtk.h>

#define ZARY_TYPE_HEADLINE (zary_headline_get_type ())
G_DECLARE_FINAL_TYPE (ZaryHeadline, zary_headline, ZARY, HEADLINE, GtkWidget)

/* A NULL @caption or @detail is hidden; a NULL @value shows a dash. */
void zary_headline_set (ZaryHeadline *self, const char *caption, const char *value,
                        const char *detail);
/* Puts the detail beside the value, for a column that is short of height. */
void zary_headline_make_compact (ZaryHeadline *self);
/* Keeps the caption, and shows a question mark for the rest. */
void zary_headline_set_concealed (ZaryHeadline *self, gboolean concealed);
const char *zary_headline_get_value (ZaryHeadline *self);
/* Adds a button that copies @full, until the next zary_headline_set. Not for a compact one. */
void zary_headline_offer_digits (ZaryHeadline *self, const char *full);
