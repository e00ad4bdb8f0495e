/* Suppressions cannot do this: GLib is built without frame pointers, so every stack ends at
 * g_malloc. */
#include "tests/support/leaks.h"

#ifdef __SANITIZE_ADDRESS__

#include <gtk/gtk.h>
#include <sanitizer/lsan_interface.h>

/* GLib drops its first table of quarks on purpose when it outgrows it. That table is allocated as
 * the library loads, and only this section runs earlier. */
__attribute__ ((section (".preinit_array"),
                used)) static void (*const pause_watch) (void) = __lsan_disable;

/* GTK's file chooser leaks, on several threads. So the one check is made just before the first
 * chooser opens, instead of at the exit, and tests that use a chooser come last. */
static void check_before_chooser (GListModel *windows, guint position, guint removed, guint added)
{
  g_autoptr (GObject) window = added > 0 ? g_list_model_get_item (windows, position) : NULL;
  if (GTK_IS_DIALOG (window))
    __lsan_do_leak_check ();
}

void leaks_start_watching (void)
{
  __lsan_enable ();
  g_signal_connect (gtk_window_get_toplevels (), "items-changed", G_CALLBACK (check_before_chooser),
                    NULL);
}

#else

void leaks_start_watching (void)
{
}

#endif
