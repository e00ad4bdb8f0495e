#include "app/shell/shortcuts.h"

#include <adwaita.h>
#include <glib/gi18n-lib.h>

#include "app/shell/catalog.h"
#include "widgets/helpers.h"

typedef struct {
  const char *title;
  const char *keys;   /* NULL for the heading of a group */
  const char *action; /* NULL if the keys are bound elsewhere */
} Shortcut;

static const Shortcut shortcuts[] = {
  { NC_ ("shortcut", "General") },
  { NC_ ("shortcut", "Go to a page"), "<Alt>1...6" },
  { NC_ ("shortcut", "Open"), "<Control>o", "win.open" },
  { NC_ ("shortcut", "Save"), "<Control>s", "win.save" },
  { NC_ ("shortcut", "Export"), "<Control>e", "win.export" },
  { NC_ ("shortcut", "Copy the picture"), "<Control><Shift>c", "win.copy-picture" },
  { NC_ ("shortcut", "Print"), "<Control>p", "win.print" },
  { NC_ ("shortcut", "Make a worksheet"), "<Control><Shift>p", "win.worksheet" },
  { NC_ ("shortcut", "Undo"), "<Control>z", "win.undo" },
  { NC_ ("shortcut", "Redo"), "<Control><Shift>z <Control>y", "win.redo" },
  { NC_ ("shortcut", "Main menu"), "F10" },
  { NC_ ("shortcut", "Manual"), "F1", "win.manual" },
  { NC_ ("shortcut", "Keyboard shortcuts"), "<Control>question", "win.shortcuts" },
  { NC_ ("shortcut", "Quit"), "<Control>q", "app.quit" },
  { NC_ ("shortcut", "Scenarios") },
  { NC_ ("shortcut", "Show or hide the sidebar"), "F9", "win.sidebar" },
  { NC_ ("shortcut", "Search"), "<Control>f", "win.search" },
  { NC_ ("shortcut", "Previous"), "<Alt>Left", "win.previous" },
  { NC_ ("shortcut", "Next"), "<Alt>Right", "win.next" },
  { NC_ ("shortcut", "Hide answers"), "<Control>h", "win.hide-answers" },
  { NC_ ("shortcut", "Show the answer"), "<Control>r", "win.reveal" },
  { NC_ ("shortcut", "On a projector") },
  { NC_ ("shortcut", "Enter or leave projector mode"), "F11", "win.projector" },
  { NC_ ("shortcut", "Previous or next scenario"), "Left Right" },
  { NC_ ("shortcut", "Show or hide the answer"), "space" },
  { NC_ ("shortcut", "Show the answer, then go on"), "Page_Down" },
  { NC_ ("shortcut", "On the board") },
  { NC_ ("shortcut", "Go to a point"), "Left Right Up Down" },
  { NC_ ("shortcut", "That many checkers"), "0...9" },
  { NC_ ("shortcut", "Checkers of the other colour"), "<Shift>1...9" },
  { NC_ ("shortcut", "One more or fewer"), "plus minus" },
  { NC_ ("shortcut", "Empty the point"), "Delete" },
  { NC_ ("shortcut", "Lift or put down a checker"), "space" },
  { NC_ ("shortcut", "Copy or paste a position"), "<Control>c <Control>v" },
  { NC_ ("shortcut", "In a game") },
  { NC_ ("shortcut", "Roll the dice"), "space" },
  { NC_ ("shortcut", "Type a die from a real board"), "1...6" },
  { NC_ ("shortcut", "Take back"), "BackSpace" },
  { NC_ ("shortcut", "Hint, and again to play it"), "<Control>Return" },
  { NC_ ("shortcut", "Previous or next turn"), "Left Right" },
  { NC_ ("shortcut", "Previous or next mistake"), "<Control>Left <Control>Right" },
  { NC_ ("shortcut", "Start or end of the game"), "Home End" },
  { NC_ ("shortcut", "Previous or next game"), "Page_Up Page_Down" },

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

/* The key @name as the Russian layout has it, or NULL. GTK finds a Latin letter in another layout
 * only if one is installed. */
static char *spell_in_russian (const char *name)
{
  static const char latin[] = "qwertyuiopasdfghjklzxcvbnm";
  static const gunichar russian[] = U"йцукенгшщзфывапролдячсмить";
  guint key = 0;
  GdkModifierType modifiers = 0;
  gtk_accelerator_parse (name, &key, &modifiers);
  if (key < GDK_KEY_a || key > GDK_KEY_z)
    return NULL;
  const gunichar letter = russian[strchr (latin, (int) key) - latin];
  return gtk_accelerator_name (gdk_unicode_to_keyval (letter), modifiers);
}

static void bind_key (GtkWindow *window, const char *action, const char *keys)
{
  g_auto (GStrv) names = g_strsplit (keys, " ", -1);
  g_autoptr (GPtrArray) all = g_ptr_array_new_null_terminated (0, g_free, TRUE);
  for (char **name = names; *name != NULL; name++) {
    g_ptr_array_add (all, g_strdup (*name));
    char *russian = spell_in_russian (*name);
    if (russian != NULL)
      g_ptr_array_add (all, russian);
  }
  gtk_application_set_accels_for_action (gtk_window_get_application (window), action,
                                         (const char *const *) all->pdata);
}

typedef struct {
  const char *key;
  const char *text_action;   /* of GTK's entries and text views */
  const char *window_action; /* for when none of them has the focus, or NULL */
} EditingKey;

static gboolean edit (GtkWidget *window, GVariant *unused, gpointer editing_key)
{
  const EditingKey *key = editing_key;
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (window));
  if (GTK_IS_TEXT (focus) || GTK_IS_TEXT_VIEW (focus))
    return gtk_widget_activate_action (focus, key->text_action, NULL);
  return key->window_action != NULL &&
         gtk_widget_activate_action (window, key->window_action, NULL);
}

static void add_shortcut (GtkEventController *controller, const char *name,
                          GtkShortcutAction *action)
{
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (controller),
      gtk_shortcut_new (gtk_shortcut_trigger_parse_string (name), action));
}

/* The application's keys come before the focused widget's; these must come after an entry's own,
 * and stand in for them in the Russian layout. */
static void bind_editing_keys (GtkWindow *window)
{
  static const EditingKey keys[] = {
    { "<Control>c", "clipboard.copy", "win.copy" },
    { "<Shift>Insert", "clipboard.paste", "win.paste" },
    { "<Control>v", "clipboard.paste", "win.paste" }, /* menus show an action's last key */
    { "<Control>x", "clipboard.cut" },
    { "<Control>a", "selection.select-all" },
  };
  GtkEventController *controller = gtk_shortcut_controller_new ();
  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++) {
    if (keys[i].window_action != NULL)
      add_shortcut (controller, keys[i].key, gtk_named_action_new (keys[i].window_action));
    g_autofree char *russian = spell_in_russian (keys[i].key);
    if (russian != NULL)
      add_shortcut (controller, russian, gtk_callback_action_new (edit, (gpointer) &keys[i], NULL));
  }
  gtk_widget_add_controller (GTK_WIDGET (window), controller);
}

void zary_add_shortcuts (GtkWindow *window)
{
  for (gsize i = 0; i < G_N_ELEMENTS (shortcuts); i++)
    if (shortcuts[i].action != NULL)
      bind_key (window, shortcuts[i].action, shortcuts[i].keys);
  bind_key (window, "window.close", "<Control>w");
  const ZaryPageInfo *page = NULL;
  for (guint i = 0; (page = zary_catalog_get (i)) != NULL; i++) {
    g_autofree char *action = g_strconcat ("win.page::", page->id, NULL);
    bind_key (window, action, page->key);
  }
  bind_editing_keys (window);
}
