/* Runs the real application inside the test program and drives it through the X server, with the
 * pointer and keys. Every action returns once the window has settled. Warnings are fatal. */
#pragma once

#include <adwaita.h>

#include "tests/support/support.h"

typedef struct Driver Driver;

/* test_init, and what GTK needs to run headless. */
void driver_init (int *argc, char ***argv);

/* A first start, in English at 1200x760. */
Driver *driver_new (void);
void driver_free (Driver *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Driver, driver_free)
/* Closes the window and starts again with what it remembered. */
void driver_restart (Driver *self);

GtkWindow *driver_get_window (Driver *self);
void driver_resize (Driver *self, int width, int height);
/* Goes to a page by its tab. */
void driver_show_page (Driver *self, const char *id);
void driver_set_language (Driver *self, const char *code);

/* The widget on screen, in any window or popover, whose template id or name is @id. Waits for it
 * to appear. Borrowed. */
GtkWidget *driver_find (Driver *self, const char *id);
/* The same for a label that contains @text. */
GtkWidget *driver_find_text (Driver *self, const char *text);
GtkWidget *driver_find_type (Driver *self, GType type);
/* Whether such a widget or label is on screen now. */
gboolean driver_shows (Driver *self, const char *id);
gboolean driver_shows_text (Driver *self, const char *text);
/* The ZaryPageModel of the page on show. Borrowed. */
gpointer driver_get_model (Driver *self);
/* The value of the ZaryHeadline on screen. Borrowed. */
const char *driver_get_headline (Driver *self);

void driver_click (Driver *self, GtkWidget *widget);
/* Coordinates are the widget's own; @button is 1 for left and 3 for right. */
void driver_click_at (Driver *self, GtkWidget *widget, double x, double y, int button);
void driver_hover (Driver *self, GtkWidget *widget, double x, double y);
void driver_drag (Driver *self, GtkWidget *widget, double from_x, double from_y, double to_x,
                  double to_y);
/* Key names as xdotool spells them, separated by spaces: "ctrl+z Left Return". */
void driver_press (Driver *self, const char *keys);
/* One key or chord, repeated as when it is held down. */
void driver_hold (Driver *self, const char *keys);
/* The keyboard's layout: "us", "ru". */
void driver_set_layout (Driver *self, const char *layout);
void driver_type (Driver *self, const char *text);
/* Clicks an entry or a ZaryInput and types @text over what it holds. */
void driver_fill (Driver *self, GtkWidget *field, const char *text);
/* Puts @path into the file chooser that is opening, and accepts it. */
void driver_choose_file (Driver *self, const char *path);
/* Runs the main loop until no page is computing and nothing is left to draw. */
void driver_settle (Driver *self);

/* For acting in mid-computation: sends xdotool commands, and waits for no answer. */
void driver_send (Driver *self, const char *format, ...) G_GNUC_PRINTF (2, 3);
void driver_close (Driver *self);
/* Opens the window if it is closed. */
void driver_reopen (Driver *self);
