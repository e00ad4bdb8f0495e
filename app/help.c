#include "app/help.h"

#include <adwaita.h>
#include <glib/gi18n-lib.h>

#include "config.h"
#include "widgets/helpers.h"

typedef struct {
  const char *title;
  const char *keys; /* NULL for the heading of a group */
} Shortcut;

static const Shortcut shortcuts[] = {
  { NC_ ("shortcut", "General") },
  { NC_ ("shortcut", "Go to a page"), "<Alt>1...5" },
  { NC_ ("shortcut", "Open"), "<Control>o" },
  { NC_ ("shortcut", "Save"), "<Control>s" },
  { NC_ ("shortcut", "Export"), "<Control>e" },
  { NC_ ("shortcut", "Copy the picture"), "<Control><Shift>c" },
  { NC_ ("shortcut", "Main menu"), "F10" },
  { NC_ ("shortcut", "Keyboard shortcuts"), "<Control>question" },
  { NC_ ("shortcut", "Quit"), "<Control>q" },
  { NC_ ("shortcut", "Scenarios") },
  { NC_ ("shortcut", "Show or hide the sidebar"), "F9" },
  { NC_ ("shortcut", "Search"), "<Control>f" },
  { NC_ ("shortcut", "Previous"), "<Alt>Left" },
  { NC_ ("shortcut", "Next"), "<Alt>Right" },
  { NC_ ("shortcut", "Hide answers"), "<Control>h" },
  { NC_ ("shortcut", "Show the answer"), "<Control>r" },
  { NC_ ("shortcut", "On the board") },
  { NC_ ("shortcut", "Go to a point"), "Left Right Up Down" },
  { NC_ ("shortcut", "That many checkers"), "0...9" },
  { NC_ ("shortcut", "Checkers of the other colour"), "<Shift>1...9" },
  { NC_ ("shortcut", "One more or fewer"), "plus minus" },
  { NC_ ("shortcut", "Empty the point"), "Delete" },
  { NC_ ("shortcut", "Lift or put down a checker"), "space" },
  { NC_ ("shortcut", "Undo"), "<Control>z" },
  { NC_ ("shortcut", "Redo"), "<Control><Shift>z" },
  { NC_ ("shortcut", "Copy or paste a position"), "<Control>c <Control>v" },
  { NC_ ("shortcut", "On the dice chart") },
  { NC_ ("shortcut", "Move the target"), "Left Right" },
  { NC_ ("shortcut", "Move it in leaps"), "Page_Up Page_Down" },
  { NC_ ("shortcut", "Lowest or highest total"), "Home End" },
  { NC_ ("shortcut", "Zoom in or out"), "plus minus" },
  { NC_ ("shortcut", "Move along a zoomed chart"), "<Shift>Left <Shift>Right" },
  { NC_ ("shortcut", "Show every total"), "0" },
};

static GtkWidget *create_row (const char *title, const char *keys)
{
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", title, NULL);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row),
                             g_object_new (GTK_TYPE_SHORTCUT_LABEL, "accelerator", keys, "valign",
                                           GTK_ALIGN_CENTER, NULL));
  return row;
}

/* GtkShortcutsWindow cannot scroll, and in GTK 4.8 it warns once it has a second page. */
void zary_show_shortcuts (GtkWindow *parent)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (ZARY_TEMPLATE ("shortcuts"));
  AdwPreferencesPage *page = ADW_PREFERENCES_PAGE (gtk_builder_get_object (builder, "groups"));
  AdwPreferencesGroup *group = NULL;
  for (gsize i = 0; i < G_N_ELEMENTS (shortcuts); i++) {
    const char *title = g_dpgettext2 (GETTEXT_PACKAGE, "shortcut", shortcuts[i].title);
    if (shortcuts[i].keys != NULL) {
      adw_preferences_group_add (group, create_row (title, shortcuts[i].keys));
    } else {
      group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", title, NULL);
      adw_preferences_page_add (page, group);
    }
  }
  GtkWindow *window = GTK_WINDOW (gtk_builder_get_object (builder, "shortcuts"));
  gtk_window_set_transient_for (window, parent);
  gtk_window_present (window);
}

void zary_show_about (GtkWindow *parent)
{
  adw_show_about_window (parent, "application-name", _ ("Zary"), "application-icon", ZARY_APP_ID,
                         "version", ZARY_VERSION, "developer-name", _ ("The Zary authors"),
                         "comments", _ ("Exact odds for dice, nardy and rock-paper-scissors."),
                         "license-type", GTK_LICENSE_MIT_X11, NULL);
}
