/* What the first frame needs and another core can load, while the main thread is busy. */
#pragma once

#include <gtk/gtk.h>

/* Pass the thread to zary_preload_adopt_fonts before any widget is made. */
GThread *zary_preload_fonts (void);
void zary_preload_adopt_fonts (GThread *thread);

/* The caller joins the thread. */
GThread *zary_preload_icons (GdkDisplay *display);
