#include "widgets/messages.h"

#include <glib/gi18n-lib.h>

#include "widgets/toast-overlay.h"

void zary_show_toast (GtkWidget *widget, const char *message, const char *button,
                      const char *action)
{
  GtkWidget *overlay = gtk_widget_get_ancestor (widget, ZARY_TYPE_TOAST_OVERLAY);
  zary_toast_overlay_show (ZARY_TOAST_OVERLAY (overlay), message, button, action);
}

void zary_show_failure (GtkWidget *widget, const char *heading, const char *cause)
{
  GtkWidget *dialog =
      adw_message_dialog_new (GTK_WINDOW (gtk_widget_get_root (widget)), heading, cause);
  adw_message_dialog_add_response (ADW_MESSAGE_DIALOG (dialog), "close", _ ("_Close"));
  adw_message_dialog_set_default_response (ADW_MESSAGE_DIALOG (dialog), "close");
  gtk_window_set_destroy_with_parent (GTK_WINDOW (dialog), TRUE);
  gtk_window_present (GTK_WINDOW (dialog));
}
