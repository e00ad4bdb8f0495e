#include "tests/support/driver.h"

#include <gdk/x11/gdkx.h>

#include "app/shell/application.h"
#include "app/shell/catalog.h"
#include "app/shell/window.h"
#include "tests/support/leaks.h"
#include "widgets/headline.h"
#include "widgets/input.h"

/* Only a hang reaches this; no test depends on how long anything takes. */
#define PATIENCE (90 * G_TIME_SPAN_SECOND)
#define MAX_SLIDING_FRAMES 30
#define HELD_REPEATS 25

struct Driver {
  GtkApplication *application;
  gulong focused_xid;
};

typedef gboolean (*WidgetTest) (GtkWidget *widget, gconstpointer data);

void driver_init (int *argc, char ***argv)
{
  g_setenv ("GSETTINGS_BACKEND", "memory", TRUE);
  g_setenv ("GTK_A11Y", "test", TRUE);
  test_init (argc, argv);
  gtk_disable_setlocale ();

  /* One application serves every test, as GTK cannot start twice. It lives until the exit. */
  GApplication *application = G_APPLICATION (zary_application_new ("en"));
  g_application_set_flags (application,
                           g_application_get_flags (application) | G_APPLICATION_NON_UNIQUE);
  g_assert_true (g_application_register (application, NULL, NULL));
  g_application_set_default (application);
  leaks_start_watching ();
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", TRUE, "gtk-cursor-blink",
                FALSE, "gtk-recent-files-enabled", FALSE, "gtk-print-backends", "file", NULL);
}

static void run_pending (void)
{
  gdk_display_sync (gdk_display_get_default ());
  for (int i = 0; i < 1000 && g_main_context_iteration (NULL, FALSE); i++)
    continue;
}

static void pause_briefly (gint64 deadline, const char *awaited)
{
  if (g_get_monotonic_time () > deadline)
    g_error ("Gave up waiting for %s", awaited);
  g_usleep (1000);
  run_pending ();
}

static GtkWidget *search_under (GtkWidget *widget, WidgetTest test, gconstpointer data)
{
  if (!gtk_widget_get_mapped (widget) || gtk_widget_has_css_class (widget, "concealed") ||
      (GTK_IS_REVEALER (widget) && !gtk_revealer_get_reveal_child (GTK_REVEALER (widget))))
    return NULL;
  GtkWidget *found = test (widget, data) ? widget : NULL;
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && found == NULL;
       child = gtk_widget_get_next_sibling (child))
    found = search_under (child, test, data);
  return found;
}

/* The newest window first. */
static GtkWidget *search (WidgetTest test, gconstpointer data)
{
  GListModel *windows = gtk_window_get_toplevels ();
  GtkWidget *found = NULL;
  for (guint i = g_list_model_get_n_items (windows); i-- > 0 && found == NULL;) {
    g_autoptr (GtkWidget) window = g_list_model_get_item (windows, i);
    found = search_under (window, test, data);
  }
  return found;
}

static GtkWidget *await (Driver *self, WidgetTest test, gconstpointer data, const char *awaited)
{
  const gint64 deadline = g_get_monotonic_time () + PATIENCE;
  for (;;) {
    while (search (test, data) == NULL)
      pause_briefly (deadline, awaited);
    driver_settle (self);
    if (search (test, data) != NULL)
      return search (test, data);
  }
}

static gboolean is_window (GtkWidget *widget, gconstpointer unused)
{
  return GTK_IS_WINDOW (widget);
}

static gboolean is_busy (GtkWidget *widget, gconstpointer unused)
{
  if (ZARY_IS_WORKSPACE (widget))
    return zary_workspace_is_opening (ZARY_WORKSPACE (widget));
  return ZARY_IS_PAGE (widget) &&
         zary_page_model_is_busy (zary_page_get_model (ZARY_PAGE (widget)));
}

static gboolean has_type (GtkWidget *widget, gconstpointer type)
{
  return G_TYPE_CHECK_INSTANCE_TYPE (widget, *(const GType *) type);
}

static gboolean has_id (GtkWidget *widget, gconstpointer id)
{
  return g_strcmp0 (gtk_buildable_get_buildable_id (GTK_BUILDABLE (widget)), id) == 0 ||
         g_str_equal (gtk_widget_get_name (widget), id);
}

/* A test need not tell the kinds of space apart. */
static char *with_plain_spaces (const char *text)
{
  GString *plain = g_string_new (text);
  g_string_replace (plain, "\u00A0", " ", 0);
  return g_string_free (plain, FALSE);
}

static gboolean has_text (GtkWidget *widget, gconstpointer text)
{
  if (!GTK_IS_LABEL (widget))
    return FALSE;
  g_autofree char *shown = with_plain_spaces (gtk_label_get_text (GTK_LABEL (widget)));
  g_autofree char *wanted = with_plain_spaces (text);
  return strstr (shown, wanted) != NULL;
}

static void note_exit (GObject *process, GAsyncResult *result, gpointer exited)
{
  g_assert_true (g_subprocess_wait_check_finish (G_SUBPROCESS (process), result, NULL));
  *(gboolean *) exited = TRUE;
}

/* The main loop runs meanwhile, as it would under a person's hands. */
static void run_program (const char *const *argv)
{
  /* This flag lets GLib use posix_spawn; forking a sanitized process is slow. */
  g_autoptr (GSubprocessLauncher) launcher =
      g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_INHERIT_FDS);
  g_subprocess_launcher_setenv (launcher, "LC_ALL", "C.UTF-8", TRUE);
  g_autoptr (GError) error = NULL;
  g_autoptr (GSubprocess) process = g_subprocess_launcher_spawnv (launcher, argv, &error);
  g_assert_no_error (error);
  gboolean exited = FALSE;
  g_subprocess_wait_check_async (process, NULL, note_exit, &exited);
  while (!exited)
    g_main_context_iteration (NULL, TRUE);
  run_pending ();
}

void driver_send (Driver *self, const char *format, ...)
{
  va_list values;
  va_start (values, format);
  g_autofree char *commands = g_strdup_vprintf (format, values);
  va_end (values);
  g_autofree char *line = g_strconcat ("xdotool ", commands, NULL);
  g_auto (GStrv) argv = g_strsplit (line, " ", -1);
  run_program ((const char *const *) argv);
}

static GdkSurface *get_surface (GtkWidget *widget)
{
  return gtk_native_get_surface (gtk_widget_get_native (widget));
}

/* There is no window manager to do this. */
static void focus_newest_window (Driver *self)
{
  GtkWidget *window = search (is_window, NULL);
  if (window == NULL || !gdk_surface_get_mapped (get_surface (window)))
    return;
  const Window xid = gdk_x11_surface_get_xid (get_surface (window));
  if (xid == self->focused_xid)
    return;
  self->focused_xid = xid;
  GdkDisplay *display = gdk_display_get_default ();
  gdk_x11_display_error_trap_push (display);
  XSetInputFocus (gdk_x11_display_get_xdisplay (display), xid, RevertToPointerRoot, CurrentTime);
  gdk_x11_display_error_trap_pop_ignored (display);
  run_pending ();
}

static void await_frame (GtkWidget *window, gint64 deadline)
{
  g_autoptr (GtkWidget) held = g_object_ref (window);
  g_autoptr (GdkFrameClock) clock = g_object_ref (gtk_widget_get_frame_clock (held));
  const gint64 frame = gdk_frame_clock_get_frame_counter (clock);
  gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
  while (gtk_widget_get_mapped (held) && gdk_frame_clock_get_frame_counter (clock) == frame)
    pause_briefly (deadline, "a frame");
}

static gboolean add_to_digest (GtkWidget *widget, gconstpointer digest)
{
  graphene_rect_t place;
  if (gtk_widget_get_parent (widget) != NULL && !GTK_IS_NATIVE (widget) &&
      gtk_widget_compute_bounds (widget, gtk_widget_get_parent (widget), &place))
    g_checksum_update ((GChecksum *) digest, (const guchar *) &place, sizeof place);
  return FALSE;
}

/* Differs whenever a widget on screen has moved. */
static char *digest_layout (void)
{
  g_autoptr (GChecksum) digest = g_checksum_new (G_CHECKSUM_MD5);
  search (add_to_digest, digest);
  return g_strdup (g_checksum_get_string (digest));
}

static void await_window_frame (Driver *self)
{
  run_pending ();
  GtkWidget *window = search (is_window, NULL);
  if (window != NULL)
    await_frame (window, g_get_monotonic_time () + PATIENCE);
  focus_newest_window (self);
}

/* Lets what slides come to rest. Fading moves nothing, and a running simulation never rests. */
static void await_rest (Driver *self)
{
  g_autofree char *before = digest_layout ();
  for (int frame = 0, still = 0; frame < MAX_SLIDING_FRAMES && still < 2; frame++) {
    await_window_frame (self);
    g_autofree char *last = g_steal_pointer (&before);
    before = digest_layout ();
    still = g_str_equal (last, before) ? still + 1 : 0;
  }
}

void driver_settle (Driver *self)
{
  const gint64 deadline = g_get_monotonic_time () + PATIENCE;
  do {
    run_pending ();
    while (search (is_busy, NULL) != NULL)
      pause_briefly (deadline, "an answer");
    await_rest (self);
  } while (search (is_busy, NULL) != NULL);
}

void driver_reopen (Driver *self)
{
  run_pending ();
  if (driver_get_window (self) == NULL) {
    self->focused_xid = 0;
    g_application_activate (G_APPLICATION (self->application));
    await_window_frame (self);
  }
  focus_newest_window (self);
}

static void open_window (Driver *self)
{
  driver_reopen (self);
  driver_settle (self);
  driver_settle (self);
}

void driver_close (Driver *self)
{
  if (driver_get_window (self) != NULL)
    gtk_window_destroy (driver_get_window (self));
  run_pending ();
}

Driver *driver_new (void)
{
  Driver *self = g_new0 (Driver, 1);
  self->application = GTK_APPLICATION (g_application_get_default ());
  g_autofree char *state = g_build_filename (g_get_user_state_dir (), "zary", NULL);
  test_remove_tree (state);
  GSettings *settings = zary_application_get_settings (ZARY_APPLICATION (self->application));
  g_settings_reset (settings, "window-width");
  g_settings_reset (settings, "window-height");
  g_settings_reset (settings, "window-maximized");
  driver_set_language (self, "en");
  driver_send (self, "mousemove 1919 1199");
  open_window (self);
  return self;
}

void driver_free (Driver *self)
{
  driver_close (self);
  g_free (self);
}

void driver_restart (Driver *self)
{
  driver_close (self);
  open_window (self);
}

GtkWindow *driver_get_window (Driver *self)
{
  const GList *windows = gtk_application_get_windows (self->application);
  return windows != NULL ? windows->data : NULL;
}

void driver_resize (Driver *self, int width, int height)
{
  GdkSurface *surface = get_surface (GTK_WIDGET (driver_get_window (self)));
  driver_send (self, "windowsize %lu %d %d", gdk_x11_surface_get_xid (surface), width, height);
  driver_settle (self);
  driver_settle (self);
}

void driver_show_page (Driver *self, const char *id)
{
  if (zary_catalog_find (id)->parent != NULL)
    driver_show_page (self, zary_catalog_find (id)->parent);
  g_autofree char *tab = g_strconcat ("tab_", id, NULL);
  driver_click (self, driver_find (self, tab));
}

void driver_set_language (Driver *self, const char *code)
{
  g_action_group_activate_action (G_ACTION_GROUP (self->application), "language",
                                  g_variant_new_string (code));
  driver_settle (self);
  driver_settle (self);
}

GtkWidget *driver_find (Driver *self, const char *id)
{
  return await (self, has_id, id, id);
}

gboolean driver_shows (Driver *self, const char *id)
{
  return search (has_id, id) != NULL;
}

GtkWidget *driver_find_text (Driver *self, const char *text)
{
  return await (self, has_text, text, text);
}

GtkWidget *driver_find_type (Driver *self, GType type)
{
  return await (self, has_type, &type, g_type_name (type));
}

gboolean driver_shows_text (Driver *self, const char *text)
{
  return search (has_text, text) != NULL;
}

gpointer driver_get_model (Driver *self)
{
  return zary_workspace_get_model (
      zary_window_get_workspace (ZARY_WINDOW (driver_get_window (self))));
}

const char *driver_get_headline (Driver *self)
{
  return zary_headline_get_value (ZARY_HEADLINE (driver_find_type (self, ZARY_TYPE_HEADLINE)));
}

/* The xdotool command that moves the pointer to a point of @widget. */
static char *aim (GtkWidget *widget, double x, double y)
{
  GtkNative *native = gtk_widget_get_native (widget);
  graphene_point_t point;
  g_assert_true (gtk_widget_compute_point (widget, GTK_WIDGET (native),
                                           &GRAPHENE_POINT_INIT ((float) x, (float) y), &point));
  double shift_x = 0;
  double shift_y = 0;
  gtk_native_get_surface_transform (native, &shift_x, &shift_y);

  Display *display = gdk_x11_display_get_xdisplay (gdk_display_get_default ());
  int screen_x = 0;
  int screen_y = 0;
  Window child = 0;
  XTranslateCoordinates (display, gdk_x11_surface_get_xid (get_surface (widget)),
                         DefaultRootWindow (display), (int) (point.x + shift_x),
                         (int) (point.y + shift_y), &screen_x, &screen_y, &child);
  return g_strdup_printf ("mousemove %d %d", MAX (screen_x, 0), MAX (screen_y, 0));
}

static void scroll_into_view (Driver *self, GtkWidget *widget)
{
  GtkWidget *viewport = gtk_widget_get_ancestor (widget, GTK_TYPE_VIEWPORT);
  graphene_rect_t place;
  if (viewport == NULL || gtk_widget_get_native (viewport) != gtk_widget_get_native (widget) ||
      !gtk_widget_compute_bounds (widget, viewport, &place))
    return;
  GtkAdjustment *scroll = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (viewport));
  const double before = gtk_adjustment_get_value (scroll);
  gtk_adjustment_clamp_page (scroll, before + place.origin.y,
                             before + place.origin.y + place.size.height);
  if (gtk_adjustment_get_value (scroll) != before)
    driver_settle (self);
}

void driver_click (Driver *self, GtkWidget *widget)
{
  scroll_into_view (self, widget);
  driver_click_at (self, widget, gtk_widget_get_width (widget) / 2.0,
                   gtk_widget_get_height (widget) / 2.0, 1);
}

void driver_click_at (Driver *self, GtkWidget *widget, double x, double y, int button)
{
  g_autofree char *move = aim (widget, x, y);
  driver_send (self, "%s mousedown %d mouseup %d", move, button, button);
  driver_settle (self);
}

void driver_hover (Driver *self, GtkWidget *widget, double x, double y)
{
  g_autofree char *move = aim (widget, x, y);
  driver_send (self, "%s", move);
  driver_settle (self);
}

void driver_drag (Driver *self, GtkWidget *widget, double from_x, double from_y, double to_x,
                  double to_y)
{
  g_autofree char *from = aim (widget, from_x, from_y);
  driver_send (self, "%s mousedown 1", from);
  driver_hover (self, widget, (from_x + to_x) / 2, (from_y + to_y) / 2);
  driver_hover (self, widget, to_x, to_y);
  driver_send (self, "mouseup 1");
  driver_settle (self);
}

void driver_press (Driver *self, const char *keys)
{
  g_auto (GStrv) each = g_strsplit (keys, " ", -1);
  for (char **key = each; *key != NULL; key++) {
    driver_send (self, "key --delay 1 %s", *key);
    driver_settle (self);
  }
}

void driver_hold (Driver *self, const char *keys)
{
  driver_send (self, "key --delay 1 --repeat %d --repeat-delay 10 %s", HELD_REPEATS, keys);
  driver_settle (self);
}

void driver_set_layout (Driver *self, const char *layout)
{
  run_program ((const char *const[]){ "setxkbmap", layout, NULL });
}

void driver_type (Driver *self, const char *text)
{
  /* A letter that is not on the keyboard is mapped only while it is typed, so it needs longer. */
  const char *delay = g_str_is_ascii (text) ? "2" : "150";
  run_program ((const char *const[]){ "xdotool", "type", "--delay", delay, "--", text, NULL });
  driver_settle (self);
}

void driver_fill (Driver *self, GtkWidget *field, const char *text)
{
  driver_click (self, ZARY_IS_INPUT (field) ? GTK_WIDGET (zary_input_get_entry (ZARY_INPUT (field)))
                                            : field);
  driver_press (self, *text != '\0' ? "ctrl+a" : "ctrl+a BackSpace");
  if (*text != '\0')
    driver_type (self, text);
}

void driver_choose_file (Driver *self, const char *path)
{
  const GType chooser_type = GTK_TYPE_FILE_CHOOSER_DIALOG;
  GtkFileChooser *chooser = GTK_FILE_CHOOSER (driver_find_type (self, chooser_type));
  const gboolean opens = gtk_file_chooser_get_action (chooser) == GTK_FILE_CHOOSER_ACTION_OPEN;
  /* Pasted, since the chooser's completion races with fast typing. */
  gdk_clipboard_set_text (gdk_display_get_clipboard (gdk_display_get_default ()), path);
  driver_press (self, opens ? "ctrl+l ctrl+a ctrl+v" : "ctrl+a ctrl+v");

  /* The chooser ignores Return while it lists the folder, and asks before replacing a file. */
  const gint64 deadline = g_get_monotonic_time () + PATIENCE;
  while (search (has_type, &chooser_type) != NULL) {
    driver_press (self, "Return");
    for (int i = 0; i < 500 && search (has_type, &chooser_type) != NULL; i++)
      pause_briefly (deadline, "the file chooser to close");
  }
  driver_settle (self);
}
