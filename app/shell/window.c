#include "app/shell/window.h"

#include <glib/gi18n-lib.h>

#include "app/dialogs/file-chooser.h"
#include "app/shell/window-actions.h"
#include "core/base/language.h"
#include "widgets/messages.h"

#define LARGEST_SIDE 16384

struct _ZaryWindow {
  AdwApplicationWindow parent_instance;

  ZarySession *session;
  ZaryWorkspace *workspace;
};

G_DEFINE_FINAL_TYPE (ZaryWindow, zary_window, ADW_TYPE_APPLICATION_WINDOW)

static gboolean is_on (ZaryWindow *self, const char *action)
{
  g_autoptr (GVariant) state = g_action_group_get_action_state (G_ACTION_GROUP (self), action);
  return g_variant_get_boolean (state);
}

static void remember (ZaryWindow *self)
{
  /* A projector has put the sidebar away for the time being. */
  if (self->workspace == NULL || is_on (self, "projector"))
    return;
  g_autoptr (ZaryFields) state = zary_fields_new ();
  zary_fields_set (state, "page", zary_workspace_get_page_id (self->workspace));
  zary_fields_set_flag (state, "hide-answers", is_on (self, "hide-answers"));
  zary_fields_set_flag (state, "no-sidebar", !is_on (self, "sidebar"));
  zary_session_set (self->session, "window", "state", state);
}

static void workspace_moved_cb (ZaryWindow *self)
{
  zary_window_update_actions (self);
  remember (self);
}

static void build_workspace (ZaryWindow *self)
{
  g_autoptr (ZaryFields) state = zary_session_get (self->session, "window", "state");
  ZaryWorkspace *workspace = zary_workspace_new (self->session);
  GObject *flap = zary_workspace_get_flap (workspace);
  g_object_set (flap, "reveal-flap", !zary_fields_get_flag (state, "no-sidebar"), NULL);
  g_autoptr (GPropertyAction) sidebar = g_property_action_new ("sidebar", flap, "reveal-flap");
  g_action_map_add_action (G_ACTION_MAP (self), G_ACTION (sidebar));

  gtk_window_set_title (GTK_WINDOW (self), _ ("Zary"));
  adw_application_window_set_content (ADW_APPLICATION_WINDOW (self), GTK_WIDGET (workspace));
  zary_workspace_show_page (workspace, zary_fields_get (state, "page", ""));
  self->workspace = workspace;
  /* Zary 0.1 called it "practice". */
  const gboolean hide =
      zary_fields_get_flag (state, "hide-answers") || zary_fields_get_flag (state, "practice");
  g_action_group_change_action_state (G_ACTION_GROUP (self), "hide-answers",
                                      g_variant_new_boolean (hide));
  g_signal_connect_swapped (workspace, "moved", G_CALLBACK (workspace_moved_cb), self);
  workspace_moved_cb (self);
}

/* Dialogs and pages wait for their workers as they go, so no thread is at work after this. */
static void destroy_workspace (ZaryWindow *self)
{
  if (self->workspace == NULL)
    return;
  g_signal_handlers_disconnect_by_data (g_steal_pointer (&self->workspace), self);
  zary_close_file_chooser (GTK_WINDOW (self));
  GListModel *windows = gtk_window_get_toplevels ();
  for (guint i = g_list_model_get_n_items (windows); i-- > 0;) {
    g_autoptr (GtkWindow) window = g_list_model_get_item (windows, i);
    if (window != NULL && gtk_window_get_transient_for (window) == GTK_WINDOW (self))
      gtk_window_destroy (window);
  }

  g_action_map_remove_action (G_ACTION_MAP (self), "sidebar");
  gtk_window_set_focus (GTK_WINDOW (self), NULL);
  adw_application_window_set_content (ADW_APPLICATION_WINDOW (self), NULL);
}

static gboolean leave_projector (GtkWidget *window, GVariant *unused, gpointer data)
{
  const gboolean was_on = is_on (ZARY_WINDOW (window), "projector");
  if (was_on)
    gtk_widget_activate_action (window, "win.projector", NULL);
  return was_on;
}

/* The desktop has its own ways out of full screen. */
static void fullscreened_cb (GtkWidget *window)
{
  if (!gtk_window_is_fullscreen (GTK_WINDOW (window)))
    leave_projector (window, NULL, NULL);
}

static gboolean files_dropped_cb (ZaryWindow *self, const GValue *value)
{
  zary_workspace_open_files (self->workspace, g_value_get_boxed (value));
  return TRUE;
}

static void report_unwritable (gpointer window, const GError *error)
{
  g_autofree char *cause = g_strdup_printf (
      /* Translators: %s is a whole sentence that says why. */
      _ ("%s\n\nWhat is on the pages will be gone when you close the window. Press Ctrl+S to save "
         "a "
         "question elsewhere."),
      error->message);
  zary_show_failure (window, _ ("Cannot Remember Your Work"), cause);
}

static void zary_window_dispose (GObject *object)
{
  destroy_workspace (ZARY_WINDOW (object));
  g_clear_pointer (&ZARY_WINDOW (object)->session, zary_session_free);
  G_OBJECT_CLASS (zary_window_parent_class)->dispose (object);
}

static void zary_window_class_init (ZaryWindowClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = zary_window_dispose;
  gtk_widget_class_add_binding (GTK_WIDGET_CLASS (klass), GDK_KEY_Escape, 0, leave_projector, NULL);
}

static void zary_window_init (ZaryWindow *self)
{
  self->session = zary_session_open ();
  zary_session_watch (self->session, report_unwritable, self);
  g_signal_connect_after (self, "action-state-changed", G_CALLBACK (remember), NULL);
  g_signal_connect (self, "notify::fullscreened", G_CALLBACK (fullscreened_cb), NULL);

  GtkDropTarget *drop = gtk_drop_target_new (GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);
  /* Before a text field can take the file's name for text. */
  gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (drop), GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (drop, "drop", G_CALLBACK (files_dropped_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drop));
}

/* Zary 0.1 kept the size in the session, which drops it at its next write. */
static void carry_size_over (ZaryWindow *self, GSettings *settings)
{
  g_autoptr (ZaryFields) state = zary_session_get (self->session, "window", "state");
  const int width = (int) zary_fields_get_int (state, "width", 1, LARGEST_SIDE, 0);
  const int height = (int) zary_fields_get_int (state, "height", 1, LARGEST_SIDE, 0);
  if (width == 0 || height == 0)
    return;
  g_settings_set_int (settings, "window-width", width);
  g_settings_set_int (settings, "window-height", height);
  g_settings_set_boolean (settings, "window-maximized", zary_fields_get_flag (state, "maximized"));
}

ZaryWindow *zary_window_new (GtkApplication *application, GSettings *settings)
{
  ZaryWindow *self = g_object_new (ZARY_TYPE_WINDOW, "application", application, NULL);
  carry_size_over (self, settings);
  const GSettingsBindFlags once =
      G_SETTINGS_BIND_SET | G_SETTINGS_BIND_GET | G_SETTINGS_BIND_GET_NO_CHANGES;
  g_settings_bind (settings, "window-width", self, "default-width", once);
  g_settings_bind (settings, "window-height", self, "default-height", once);
  g_settings_bind (settings, "window-maximized", self, "maximized", once);
  zary_window_add_actions (self);
  build_workspace (self);
  return self;
}

ZaryWorkspace *zary_window_get_workspace (ZaryWindow *self)
{
  g_return_val_if_fail (ZARY_IS_WINDOW (self), NULL);
  return self->workspace;
}

ZarySession *zary_window_get_session (ZaryWindow *self)
{
  g_return_val_if_fail (ZARY_IS_WINDOW (self), NULL);
  return self->session;
}

void zary_window_change_language (ZaryWindow *self, const char *code)
{
  g_return_if_fail (ZARY_IS_WINDOW (self));
  leave_projector (GTK_WIDGET (self), NULL, NULL);
  destroy_workspace (self);
  zary_language_set (code);
  build_workspace (self);
}
