#include "app/shell/application.h"

#include <glib/gi18n-lib.h>

#include "app/shell/window.h"
#include "config.h"
#include "core/base/language.h"
#include "core/base/location.h"
#include "widgets/figures.h"
#include "widgets/headline.h"
#include "widgets/input.h"
#include "widgets/picture-view.h"

#define CSS_FOLDER "/org/zary/Zary/css/"

struct _ZaryApplication {
  AdwApplication parent_instance;

  GSettings *settings;
  const char *system_language;
  guint pending_language;
};

G_DEFINE_FINAL_TYPE (ZaryApplication, zary_application, ADW_TYPE_APPLICATION)

/* Looks beside the program first, so that it runs uninstalled and from any prefix. */
static GSettings *open_settings (void)
{
  g_autofree char *folder = zary_locate_folder ("data", ZARY_SCHEMA_DIR, "gschemas.compiled");
  GSettingsSchemaSource *system = g_settings_schema_source_get_default ();
  g_autoptr (GSettingsSchemaSource) own =
      g_settings_schema_source_new_from_directory (folder, system, FALSE, NULL);
  g_autoptr (GSettingsSchema) schema =
      own != NULL ? g_settings_schema_source_lookup (own, ZARY_APP_ID, TRUE) : NULL;
  return schema != NULL ? g_settings_new_full (schema, NULL, NULL) : g_settings_new (ZARY_APP_ID);
}

static ZaryWindow *find_window (ZaryApplication *self)
{
  const GList *windows = gtk_application_get_windows (GTK_APPLICATION (self));
  return windows != NULL ? windows->data : NULL;
}

static ZaryWindow *present_window (ZaryApplication *self)
{
  ZaryWindow *window = find_window (self);
  if (window == NULL)
    window = zary_window_new (GTK_APPLICATION (self), self->settings);
  gtk_window_present (GTK_WINDOW (window));
  return window;
}

static void apply_language (gpointer application)
{
  ZaryApplication *self = application;
  self->pending_language = 0;
  g_autofree char *choice = g_settings_get_string (self->settings, "language");
  const char *code = g_str_equal (choice, "system") ? self->system_language : choice;
  if (find_window (self) != NULL)
    zary_window_change_language (find_window (self), code);
  else
    zary_language_set (code);
}

static void language_changed_cb (ZaryApplication *self)
{
  /* Not now: the menu that asked for it is among the widgets to be rebuilt. */
  if (self->pending_language == 0)
    self->pending_language = g_idle_add_once (apply_language, self);
}

static void apply_style (ZaryApplication *self)
{
  g_autofree char *style = g_settings_get_string (self->settings, "style");
  AdwColorScheme scheme = ADW_COLOR_SCHEME_DEFAULT;
  if (g_str_equal (style, "light"))
    scheme = ADW_COLOR_SCHEME_FORCE_LIGHT;
  else if (g_str_equal (style, "dark"))
    scheme = ADW_COLOR_SCHEME_FORCE_DARK;
  adw_style_manager_set_color_scheme (adw_style_manager_get_default (), scheme);
}

static void load_css (void)
{
  g_auto (GStrv) names =
      g_resources_enumerate_children (CSS_FOLDER, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  for (char **name = names; *name != NULL; name++) {
    g_autofree char *path = g_strconcat (CSS_FOLDER, *name, NULL);
    g_autoptr (GtkCssProvider) provider = gtk_css_provider_new ();
    gtk_css_provider_load_from_resource (provider, path);
    /* A topic's rules win over the shared ones. */
    const guint priority =
        GTK_STYLE_PROVIDER_PRIORITY_APPLICATION + (g_str_equal (*name, "shared.css") ? 0 : 1);
    gtk_style_context_add_provider_for_display (gdk_display_get_default (),
                                                GTK_STYLE_PROVIDER (provider), priority);
  }
}

/* Any template may use these. */
static void register_widgets (void)
{
  g_type_ensure (ZARY_TYPE_INPUT);
  g_type_ensure (ZARY_TYPE_FIGURES);
  g_type_ensure (ZARY_TYPE_HEADLINE);
  g_type_ensure (ZARY_TYPE_PICTURE_VIEW);
}

static void quit (GSimpleAction *action, GVariant *unused, gpointer application)
{
  if (find_window (application) != NULL)
    gtk_window_destroy (GTK_WINDOW (find_window (application)));
}

static void add_setting (ZaryApplication *self, const char *key, GCallback changed)
{
  g_autoptr (GAction) action = g_settings_create_action (self->settings, key);
  g_action_map_add_action (G_ACTION_MAP (self), action);
  g_autofree char *signal = g_strconcat ("changed::", key, NULL);
  g_signal_connect_object (self->settings, signal, changed, self, G_CONNECT_SWAPPED);
}

static void zary_application_startup (GApplication *application)
{
  ZaryApplication *self = ZARY_APPLICATION (application);
  /* A desktop finds the entry of a window by this name: its class on X11, its id on Wayland. */
  g_set_prgname (ZARY_APP_ID);
  G_APPLICATION_CLASS (zary_application_parent_class)->startup (application);
  gtk_window_set_default_icon_name (ZARY_APP_ID);
  /* To select on focus, GTK 4.8 looks at the widget that had the focus, which may be freed. */
  g_object_set (gtk_settings_get_default (), "gtk-label-select-on-focus", FALSE, NULL);
  register_widgets ();
  load_css ();

  static const GActionEntry actions[] = { { "quit", quit } };
  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  self->settings = open_settings ();
  add_setting (self, "language", G_CALLBACK (language_changed_cb));
  add_setting (self, "style", G_CALLBACK (apply_style));
  apply_language (self);
  apply_style (self);
}

static void zary_application_activate (GApplication *application)
{
  present_window (ZARY_APPLICATION (application));
}

/* GLib takes any name with a colon, such as "rolls-19:30.txt", for a URI. */
static GFile *find_file (GApplicationCommandLine *line, const char *name)
{
  const gboolean is_relative = !g_path_is_absolute (name) && strstr (name, ":/") == NULL;
  g_autofree char *argument = g_strconcat (is_relative ? "./" : "", name, NULL);
  return g_application_command_line_create_file_for_arg (line, argument);
}

static int zary_application_command_line (GApplication *application, GApplicationCommandLine *line)
{
  ZaryWorkspace *workspace =
      zary_window_get_workspace (present_window (ZARY_APPLICATION (application)));
  GVariantDict *options = g_application_command_line_get_options_dict (line);

  const char *value = NULL;
  if (g_variant_dict_lookup (options, "page", "&s", &value))
    zary_workspace_show_page (workspace, value);
  if (g_variant_dict_lookup (options, "scenario", "&s", &value))
    zary_workspace_open_lesson (workspace, value);

  g_autofree const char **names = NULL;
  g_variant_dict_lookup (options, G_OPTION_REMAINING, "^a&ay", &names);
  g_autoslist (GFile) files = NULL;
  for (gsize i = 0; names != NULL && names[i] != NULL; i++)
    files = g_slist_append (files, find_file (line, names[i]));
  if (files != NULL)
    zary_workspace_open_files (workspace, files);
  return EXIT_SUCCESS;
}

static int zary_application_handle_local_options (GApplication *application, GVariantDict *options)
{
  if (!g_variant_dict_contains (options, "version"))
    return -1; /* Carry on. */
  g_print ("zary " ZARY_VERSION "\n");
  return EXIT_SUCCESS;
}

static void zary_application_dispose (GObject *object)
{
  ZaryApplication *self = ZARY_APPLICATION (object);
  g_clear_handle_id (&self->pending_language, g_source_remove);
  g_clear_object (&self->settings);
  G_OBJECT_CLASS (zary_application_parent_class)->dispose (object);
}

static void zary_application_class_init (ZaryApplicationClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = zary_application_dispose;

  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);
  application_class->startup = zary_application_startup;
  application_class->activate = zary_application_activate;
  application_class->command_line = zary_application_command_line;
  application_class->handle_local_options = zary_application_handle_local_options;
}

static void zary_application_init (ZaryApplication *self)
{
  static const GOptionEntry options[] = {
    { "page", 0, G_OPTION_FLAG_NONE, G_OPTION_ARG_STRING, NULL,
      N_ ("Show a page: dice, nardy, game, drill, rps or fair"), N_ ("NAME") },
    { "scenario", 0, G_OPTION_FLAG_NONE, G_OPTION_ARG_STRING, NULL,
      N_ ("Load a scenario of the course"), N_ ("NAME") },
    { "version", 0, G_OPTION_FLAG_NONE, G_OPTION_ARG_NONE, NULL, N_ ("Print the version"), NULL },
    { G_OPTION_REMAINING, 0, G_OPTION_FLAG_NONE, G_OPTION_ARG_FILENAME_ARRAY, NULL, NULL,
      N_ ("FILE…") },
    G_OPTION_ENTRY_NULL,
  };
  g_application_add_main_option_entries (G_APPLICATION (self), options);
}

ZaryApplication *zary_application_new (const char *system_language)
{
  ZaryApplication *self = g_object_new (ZARY_TYPE_APPLICATION, "application-id", ZARY_APP_ID,
                                        "flags", G_APPLICATION_HANDLES_COMMAND_LINE, NULL);
  self->system_language = system_language;
  return self;
}

GSettings *zary_application_get_settings (ZaryApplication *self)
{
  g_return_val_if_fail (ZARY_IS_APPLICATION (self), NULL);
  return self->settings;
}
