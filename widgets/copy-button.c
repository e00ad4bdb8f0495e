#include "widgets/copy-button.h"

#include <glib/gi18n-lib.h>

#include "widgets/helpers.h"

static void clicked_cb (GtkWidget *button)
{
  gdk_clipboard_set_text (gtk_widget_get_clipboard (button),
                          g_object_get_data (G_OBJECT (button), "full"));
  gtk_button_set_icon_name (GTK_BUTTON (button), "object-select-symbolic");
}

GtkWidget *zary_copy_button_new (const char *full)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "icon-name", "edit-copy-symbolic", "has-frame",
                                    FALSE, "valign", GTK_ALIGN_CENTER, NULL);
  gtk_widget_set_tooltip_text (button, _ ("Copy every digit"));
  zary_widget_set_accessible_label (button, _ ("Copy every digit"));
  g_object_set_data_full (G_OBJECT (button), "full", g_strdup (full), g_free);
  g_signal_connect (button, "clicked", G_CALLBACK (clicked_cb), NULL);
  return button;
}
