#include "app/help.h"

#include <adwaita.h>
#include <glib/gi18n-lib.h>

#include "config.h"
#include "widgets/helpers.h"

void zary_show_shortcuts (GtkWindow *parent)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (ZARY_TEMPLATE ("shortcuts"));
  GtkWindow *window = GTK_WINDOW (gtk_builder_get_object (builder, "shortcuts"));
  gtk_window_set_transient_for (window, parent);
  gtk_window_present (window);
}

void zary_show_about (GtkWindow *parent)
{
  adw_show_about_window (parent, "application-name",
                         _("Zary"), "application-icon", ZARY_APP_ID, "version", ZARY_VERSION,
                            "developer-name",
                            _("The Zary authors"), "comments",
                               _("Exact odds for dice, nardy and rock-paper-scissors."),
                                  "license-type", GTK_LICENSE_MIT_X11, NULL);
}
