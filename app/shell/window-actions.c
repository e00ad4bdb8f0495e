#include "app/shell/window-actions.h"

#include <glib/gi18n-lib.h>

#include "app/dialogs/export-dialog.h"
#include "app/dialogs/file-chooser.h"
#include "app/dialogs/save-dialog.h"
#include "app/shell/shortcuts.h"
#include "config.h"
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

/* OLD */
static void bring_back (GSimpleAction *action, GVariant *unused, gpointer window)
{
  zary_page_model_undo (get_model (window));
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

static void export_picture (GSimpleAction *action, GVariant *unused, gpointer window)
{
  zary_export_dialog_present (get_sheet (window), zary_window_get_session (window));
}

static void copy_picture (GSimpleAction *action, GVariant *unused, gpointer window)
{
  zary_export_dialog_copy_at_once (get_sheet (window), zary_window_get_session (window));
}

static void undo (GSimpleAction *action, GVariant *unused, gpointer window)
{
  ZaryPage *page = zary_sheet_get_page (get_sheet (window));
  if (ZARY_PAGE_GET_CLASS (page)->undo != NULL)
    ZARY_PAGE_GET_CLASS (page)->undo (page);
  else
    zary_page_model_undo (get_model (window));
}

static void redo (GSimpleAction *action, GVariant *unused, gpointer window)
{
  ZaryPage *page = zary_sheet_get_page (get_sheet (window));
  if (ZARY_PAGE_GET_CLASS (page)->redo != NULL)
    ZARY_PAGE_GET_CLASS (page)->redo (page);
  else
    zary_page_model_redo (get_model (window));
}

static void copy (GSimpleAction *action, GVariant *unused, gpointer window)
{
  ZaryPage *page = zary_sheet_get_page (get_sheet (window));
  if (ZARY_PAGE_GET_CLASS (page)->copy != NULL) { /* OLD */
    ZARY_PAGE_GET_CLASS (page)->copy (page);
    return;
  }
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

static void paste_text (GObject *clipboard, GAsyncResult *result, gpointer reference)
{
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);
  /* The workspace may have gone while the other program was answering. */
  g_autoptr (ZaryWorkspace) workspace = g_weak_ref_get (reference);
  g_weak_ref_clear (reference);
  g_free (reference);
  if (workspace != NULL && text != NULL)
    zary_workspace_paste (workspace, text);
  else if (workspace != NULL)
    zary_show_toast (GTK_WIDGET (zary_workspace_get_sidebar (workspace)),
                     _ ("The clipboard holds no text."), NULL, NULL);
}

static void paste (GSimpleAction *action, GVariant *unused, gpointer window)
{
  GWeakRef *reference = g_new (GWeakRef, 1);
  g_weak_ref_init (reference, zary_window_get_workspace (window));
  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (window), NULL, paste_text, reference);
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

static const GActionEntry window_actions[] = {
  { "page", show_page, "s", "''" },
  { "bring-back", bring_back },
  { "lesson", open_lesson, "s" },
  { "previous", open_neighbor },
  { "next", open_neighbor },
  { "unlist", unlist, "s" },
  { "search", search },
  { "hide-answers", NULL, NULL, "false", set_hide_answers },
  { "open", open_file },
  { "shortcuts", show_shortcuts },
  { "about", show_about },
  { "paste", paste },
};

/* These need a topic's page on show. */
static const GActionEntry sheet_actions[] = {
  { "reveal", reveal },
  { "save", save },
  { "export", export_picture },
  { "copy-picture", copy_picture },
  { "undo", undo },
  { "redo", redo },
  { "copy", copy },
};

void zary_window_add_actions (ZaryWindow *window)
{
  GActionMap *map = G_ACTION_MAP (window);
  g_action_map_add_action_entries (map, window_actions, G_N_ELEMENTS (window_actions), window);
  g_action_map_add_action_entries (map, sheet_actions, G_N_ELEMENTS (sheet_actions), window);
  zary_add_shortcuts (GTK_WINDOW (window));
}

static GSimpleAction *find_action (ZaryWindow *window, const char *name)
{
  return G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (window), name));
}

void zary_window_update_actions (ZaryWindow *window)
{
  const char *page = zary_workspace_get_page_id (zary_window_get_workspace (window));
  g_simple_action_set_state (find_action (window, "page"), g_variant_new_string (page));
  for (gsize i = 0; i < G_N_ELEMENTS (sheet_actions); i++)
    g_simple_action_set_enabled (find_action (window, sheet_actions[i].name),
                                 get_sheet (window) != NULL);
  if (get_sheet (window) != NULL &&
      ZARY_PAGE_GET_CLASS (zary_sheet_get_page (get_sheet (window)))->undo == NULL) { /* OLD */
    ZaryPageModel *model = get_model (window);
    const gboolean asks = zary_page_model_get_topic (model) != NULL;
    g_simple_action_set_enabled (find_action (window, "save"), asks);
    g_simple_action_set_enabled (find_action (window, "export"), asks);
    g_simple_action_set_enabled (find_action (window, "copy-picture"), asks);
    g_simple_action_set_enabled (find_action (window, "undo"), zary_page_model_can_undo (model));
    g_simple_action_set_enabled (find_action (window, "redo"), zary_page_model_can_redo (model));
  }
  g_simple_action_set_enabled (find_action (window, "previous"),
                               zary_sidebar_get_neighbor (get_sidebar (window), -1) != NULL);
  g_simple_action_set_enabled (find_action (window, "next"),
                               zary_sidebar_get_neighbor (get_sidebar (window), 1) != NULL);
}
