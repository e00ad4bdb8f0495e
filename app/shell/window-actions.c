#include "app/shell/window-actions.h"

#include <glib/gi18n-lib.h>

#include "app/dialogs/export-dialog.h"
#include "app/dialogs/file-chooser.h"
#include "app/dialogs/record-dialog.h"
#include "app/dialogs/save-dialog.h"
#include "app/dialogs/worksheet-dialog.h"
#include "app/manual/window.h"
#include "app/shell/catalog.h"
#include "app/shell/shortcuts.h"
#include "config.h"
#include "widgets/helpers.h"
#include "widgets/messages.h"

static ZarySheet *get_sheet (ZaryWindow *window)
{
  return zary_workspace_get_sheet (zary_window_get_workspace (window));
}

static ZaryPageModel *get_model (ZaryWindow *window)
{
  return zary_workspace_get_model (zary_window_get_workspace (window));
}

static ZarySidebar *get_sidebar (ZaryWindow *window)
{
  return zary_workspace_get_sidebar (zary_window_get_workspace (window));
}

static void show_page (GSimpleAction *action, GVariant *name, gpointer window)
{
  zary_workspace_show_page (zary_window_get_workspace (window), g_variant_get_string (name, NULL));
}

static void open_lesson (GSimpleAction *action, GVariant *source, gpointer window)
{
  zary_workspace_open_lesson (zary_window_get_workspace (window),
                              g_variant_get_string (source, NULL));
}

static void open_neighbor (GSimpleAction *action, GVariant *unused, gpointer window)
{
  const int step = g_str_equal (g_action_get_name (G_ACTION (action)), "next") ? 1 : -1;
  g_autofree char *source = g_strdup (zary_sidebar_get_neighbor (get_sidebar (window), step));
  if (source != NULL)
    zary_workspace_open_lesson (zary_window_get_workspace (window), source);
}

static void unlist (GSimpleAction *action, GVariant *uri, gpointer window)
{
  g_autofree char *undo = g_action_print_detailed_name ("win.lesson", uri);
  zary_show_toast (GTK_WIDGET (get_sidebar (window)), _ ("The file is off the list."), _ ("_Undo"),
                   undo);
  zary_sidebar_set_file (get_sidebar (window), g_variant_get_string (uri, NULL), NULL);
}

static void search (GSimpleAction *action, GVariant *unused, gpointer window)
{
  g_action_group_change_action_state (window, "sidebar", g_variant_new_boolean (TRUE));
  zary_sidebar_start_search (get_sidebar (window));
}

static void set_hide_answers (GSimpleAction *action, GVariant *state, gpointer window)
{
  zary_workspace_set_hide_answers (zary_window_get_workspace (window),
                                   g_variant_get_boolean (state));
  g_simple_action_set_state (action, state);
}

static void set_projector (GSimpleAction *action, GVariant *state, gpointer window)
{
  g_simple_action_set_state (action, state);
  zary_workspace_set_projecting (zary_window_get_workspace (window), g_variant_get_boolean (state));
  g_object_set (window, "fullscreened", g_variant_get_boolean (state), NULL);
}

static void reveal (GSimpleAction *action, GVariant *unused, gpointer window)
{
  zary_page_model_set_concealed (get_model (window), FALSE);
}

static void open_chosen_file (GtkWindow *window, GFile *file)
{
  zary_workspace_open_files (zary_window_get_workspace (ZARY_WINDOW (window)), &(GSList){ file });
}

static void open_file (GSimpleAction *action, GVariant *unused, gpointer window)
{
  zary_choose_file_to_open (window, open_chosen_file);
}

static void save (GSimpleAction *action, GVariant *unused, gpointer window)
{
  zary_save_dialog_present (get_sheet (window));
}

static void save_record (GSimpleAction *action, GVariant *unused, gpointer window)
{
  if (zary_page_model_get_topic (get_model (window))->record_suffix != NULL)
    zary_record_dialog_present (get_sheet (window));
}

static void export_picture (GSimpleAction *action, GVariant *unused, gpointer window)
{
  zary_export_dialog_present (get_sheet (window), zary_window_get_session (window));
}

static void copy_picture (GSimpleAction *action, GVariant *unused, gpointer window)
{
  zary_export_dialog_copy_at_once (get_sheet (window), zary_window_get_session (window));
}

static void make_worksheet (GSimpleAction *action, GVariant *unused, gpointer window)
{
  zary_worksheet_dialog_present (get_sheet (window), zary_window_get_session (window));
}

static void print_page (GSimpleAction *action, GVariant *unused, gpointer window)
{
  zary_export_dialog_print_at_once (get_sheet (window), zary_window_get_session (window));
}

static void undo (GSimpleAction *action, GVariant *unused, gpointer window)
{
  zary_page_model_undo (get_model (window));
}

static void redo (GSimpleAction *action, GVariant *unused, gpointer window)
{
  zary_page_model_redo (get_model (window));
}

static void copy (GSimpleAction *action, GVariant *unused, gpointer window)
{
  ZaryPageModel *model = get_model (window);
  if (ZARY_PAGE_MODEL_GET_CLASS (model)->copy == NULL) {
    g_action_group_activate_action (window, "copy-picture", NULL);
    return;
  }
  const char *message = NULL;
  g_autofree char *text = ZARY_PAGE_MODEL_GET_CLASS (model)->copy (model, &message);
  if (text == NULL)
    return;
  gdk_clipboard_set_text (gtk_widget_get_clipboard (window), text);
  zary_show_toast (GTK_WIDGET (get_sheet (window)), message, NULL, NULL);
}

static void paste_into (ZaryWorkspace *workspace, const char *text)
{
  if (text != NULL)
    zary_workspace_paste (workspace, text);
  else
    zary_show_toast (GTK_WIDGET (zary_workspace_get_sidebar (workspace)),
                     _ ("The clipboard holds no text."), NULL, NULL);
}

static void paste_text (GObject *clipboard, GAsyncResult *result, gpointer reference)
{
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);
  /* The workspace may have gone while the other program was answering. */
  g_autoptr (ZaryWorkspace) workspace = g_weak_ref_get (reference);
  g_weak_ref_clear (reference);
  g_free (reference);
  if (workspace != NULL)
    paste_into (workspace, text);
}

static void paste (GSimpleAction *action, GVariant *unused, gpointer window)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (window);
  if (!zary_clipboard_may_hold_text (clipboard)) {
    paste_into (zary_window_get_workspace (window), NULL);
    return;
  }

  GWeakRef *reference = g_new (GWeakRef, 1);
  g_weak_ref_init (reference, zary_window_get_workspace (window));
  gdk_clipboard_read_text_async (clipboard, NULL, paste_text, reference);
}

static void show_manual (GSimpleAction *action, GVariant *unused, gpointer window)
{
  const char *page = zary_workspace_get_page_id (zary_window_get_workspace (window));
  zary_manual_window_present (window, zary_catalog_find (page)->manual);
}

static void show_shortcuts (GSimpleAction *action, GVariant *unused, gpointer window)
{
  zary_show_shortcuts (window);
}

static void show_about (GSimpleAction *action, GVariant *unused, gpointer window)
{
  adw_show_about_window (window, "application-name", _ ("Zary"), "application-icon", ZARY_APP_ID,
                         "version", ZARY_VERSION, "developer-name", _ ("The Zary authors"),
                         "comments", _ ("Exact odds for dice, nardy and rock-paper-scissors."),
                         "license-type", GTK_LICENSE_MIT_X11, NULL);
}

static const GActionEntry actions[] = {
  { "page", show_page, "s", "''" },
  { "lesson", open_lesson, "s" },
  { "previous", open_neighbor },
  { "next", open_neighbor },
  { "unlist", unlist, "s" },
  { "search", search },
  { "hide-answers", NULL, NULL, "false", set_hide_answers },
  { "projector", NULL, NULL, "false", set_projector },
  { "manual", show_manual },
  { "open", open_file },
  { "shortcuts", show_shortcuts },
  { "about", show_about },
  { "paste", paste },
  { "reveal", reveal },
  { "save", save },
  { "save-record", save_record },
  { "export", export_picture },
  { "copy-picture", copy_picture },
  { "print", print_page },
  { "worksheet", make_worksheet },
  { "undo", undo },
  { "redo", redo },
  { "copy", copy },
};

void zary_window_add_actions (ZaryWindow *window)
{
  g_action_map_add_action_entries (G_ACTION_MAP (window), actions, G_N_ELEMENTS (actions), window);
  zary_add_shortcuts (GTK_WINDOW (window));
}

static GSimpleAction *find_action (ZaryWindow *window, const char *name)
{
  return G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (window), name));
}

static void enable (ZaryWindow *window, const char *name, gboolean enabled)
{
  g_simple_action_set_enabled (find_action (window, name), enabled);
}

void zary_window_update_actions (ZaryWindow *window)
{
  const char *page = zary_workspace_get_page_id (zary_window_get_workspace (window));
  g_simple_action_set_state (find_action (window, "page"), g_variant_new_string (page));

  ZaryPageModel *model = get_model (window);
  enable (window, "undo", zary_page_model_can_undo (model));
  enable (window, "redo", zary_page_model_can_redo (model));
  enable (window, "previous", zary_sidebar_get_neighbor (get_sidebar (window), -1) != NULL);
  enable (window, "next", zary_sidebar_get_neighbor (get_sidebar (window), 1) != NULL);
}
