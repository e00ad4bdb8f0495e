/* A scrollbar for a text view whose scrolled window has the policy "external". In GTK 4.8 a text
 * view changes its adjustment during layout, too late for an ordinary scrollbar, which then warns.
 */
#pragma once

#include <gtk/gtk.h>

/* Makes @bar scroll @view. It follows the view just after layout, and hides while all the text
 * fits. */
void zary_scrollbar_follow_text (GtkScrollbar *bar, GtkTextView *view);
