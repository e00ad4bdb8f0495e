#include "app/shell/messages.h"

#include <glib/gi18n-lib.h>

#define LAST_TOAST "zary-last-toast"
#define TOAST_SECONDS_WITH_BUTTON 8

static void forget_toast (GObject *overlay, AdwToast *toast)
{
  if (g_object_get_data (overlay, LAST_TOAST) == toast)
    g_object_set_data (overlay, LAST_TOAST, NULL);
}

void zary_show_toast (GtkWidget *widget, const char *message, const char *button,
                      const char *action)
{
  GtkWidget *overlay = gtk_widget_get_ancestor (widget, ADW_TYPE_TOAST_OVERLAY);
  g_return_if_fail (overlay != NULL);

  /* An older Undo must not outlive the change after it. */
  g_autoptr (AdwToast) last = g_object_steal_data (G_OBJECT (overlay), LAST_TOAST);
  if (last != NULL)
    adw_toast_dismiss (last);

  /* The stock title is markup, and is cut off after one line. */
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", message, "wrap", TRUE, "wrap-mode",
                    PANGO_WRAP_WORD_CHAR, "max-width-chars", 70, "xalign", 0.0, NULL);
  AdwToast *toast = g_object_new (ADW_TYPE_TOAST, "custom-title", label, NULL);
  if (button != NULL) {
    adw_toast_set_button_label (toast, button);
    adw_toast_set_detailed_action_name (toast, action);
    adw_toast_set_timeout (toast, TOAST_SECONDS_WITH_BUTTON);
  }
  g_object_set_data_full (G_OBJECT (overlay), LAST_TOAST, g_object_ref (toast), g_object_unref);
  g_signal_connect_object (toast, "dismissed", G_CALLBACK (forget_toast), overlay,
                           G_CONNECT_SWAPPED);
  adw_toast_overlay_add_toast (ADW_TOAST_OVERLAY (overlay), toast);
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
