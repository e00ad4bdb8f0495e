/* Random clicks, drags and keys must bring no warning and no crash. ZARY_MONKEY_SEED picks other
 * runs than the usual ones. */
#include "app/model/page-model.h"
#include "tests/support/driver.h"

#define RUN_COUNT 4
#define EVENT_COUNT 300
#define WIDTH 1024
#define HEIGHT 600

static const char *const keys[] = {
  "Tab",     "Tab",       "shift+Tab", "Left",      "Right",     "Up",       "Down",
  "Return",  "space",     "Escape",    "BackSpace", "Delete",    "Home",     "End",
  "Page_Up", "Page_Down", "plus",      "minus",     "0",         "1",        "2",
  "5",       "9",         "shift+3",   "d",         "comma",     "exclam",   "ctrl+a",
  "ctrl+c",  "ctrl+v",    "ctrl+z",    "ctrl+y",    "ctrl+h",    "ctrl+r",   "ctrl+f",
  "ctrl+e",  "ctrl+s",    "F9",        "F11",       "alt+Right", "alt+Left", "ctrl+shift+c",
  "alt+1",   "alt+2",     "alt+2",     "alt+3",     "alt+4",     "alt+5",    "alt+6",
};

static const char *const scenarios[] = { "dice-huge",   "shots-opening",     "long-block-legal",
                                         "rps-hundred", "fair-lucky-player", "race-equal-pips" };

#define PICK(random, list) ((list)[g_rand_int_range (random, 0, G_N_ELEMENTS (list))])

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/lsan_interface.h>

/* GTK itself leaks when selected text is dragged or an empty clipboard is read, and the monkey does
 * both. The other window tests check for leaks. */
int __lsan_is_turned_off (void)
{
  return TRUE;
}
#endif

/* The monkey must not write files, follow links or resize a dialog, nor stay shut in one. */
static void close_dialogs (Driver *driver, gboolean own_too)
{
  GListModel *windows = gtk_window_get_toplevels ();
  for (guint i = g_list_model_get_n_items (windows); i-- > 0;) {
    g_autoptr (GtkWindow) window = g_list_model_get_item (windows, i);
    if (window == NULL || window == driver_get_window (driver))
      continue;
    if (own_too || !g_str_has_prefix (G_OBJECT_TYPE_NAME (window), "Zary"))
      gtk_window_close (window);
    else /* With no window manager, GTK 4.8 warns at a click on the edge of even an empty window. */
      gtk_window_set_resizable (window, FALSE);
  }
}

static void send_event (Driver *driver, GRand *random)
{
  /* Clear of the window's edges and, mostly, of its header. */
  const int x = g_rand_int_range (random, 20, WIDTH - 20);
  const int y = g_rand_int_range (random, 60, HEIGHT - 20);
  const int kind = g_rand_int_range (random, 0, 100);
  if (kind < 40) {
    driver_send (driver, "mousemove %d %d mousedown 1 mouseup 1", x, y);
  } else if (kind < 48) {
    const int button = g_rand_int_range (random, 2, 6);
    driver_send (driver, "mousemove %d %d mousedown %d mouseup %d", x, y, button, button);
  } else if (kind < 58) {
    const int to_x = g_rand_int_range (random, 0, WIDTH + 100);
    const int to_y = g_rand_int_range (random, 0, HEIGHT + 100);
    driver_send (driver, "mousemove %d %d mousedown 1 mousemove %d %d", x, y, x + 15, y + 15);
    driver_send (driver, "mousemove %d %d mouseup 1", to_x, to_y);
  } else {
    driver_send (driver, "key --delay 1 %s", PICK (random, keys));
  }
}

static void activate (Driver *driver, const char *action, const char *parameter)
{
  gtk_widget_activate_action (GTK_WIDGET (driver_get_window (driver)), action, "s", parameter);
}

static void start_long_work (Driver *driver)
{
  activate (driver, "win.page", "dice");
  g_autoptr (ZaryFields) question = zary_fields_new_with ("expression", "5000d12+5000d20", NULL);
  g_autoptr (ZaryFields) view = zary_fields_new ();
  zary_page_model_load (driver_get_model (driver), question, view);
  g_assert_true (zary_page_model_is_busy (driver_get_model (driver)));
}

static void interrupt_long_work (Driver *driver, GRand *random)
{
  close_dialogs (driver, TRUE);
  activate (driver, "win.lesson", "dice-seven");
  start_long_work (driver);
  if (g_rand_boolean (random))
    activate (driver, "app.language", g_rand_boolean (random) ? "ru" : "en");
  else
    driver_close (driver);
  driver_reopen (driver);
  activate (driver, "win.lesson", "dice-seven");
  activate (driver, "win.lesson", PICK (random, scenarios));
}

static void test_monkey (gconstpointer seed)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (GPOINTER_TO_UINT (seed));
  g_autoptr (Driver) driver = driver_new ();
  driver_resize (driver, WIDTH, HEIGHT);

  for (int event = 1; event <= EVENT_COUNT; event++) {
    send_event (driver, random);
    close_dialogs (driver, event % 25 == 0);
    driver_reopen (driver);
    if (event % 200 == 0)
      interrupt_long_work (driver, random);
    else if (event % 200 == 100)
      activate (driver, "app.language", g_rand_boolean (random) ? "ru" : "en");
  }

  close_dialogs (driver, TRUE);
  driver_set_language (driver, "en");
  activate (driver, "win.lesson", "hit-direct");
  driver_press (driver, "ctrl+r");
  g_assert_cmpstr (driver_get_headline (driver), ==, "15 of 36");
}

int main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  const char *chosen = g_getenv ("ZARY_MONKEY_SEED");
  const guint first = chosen != NULL ? (guint) g_ascii_strtoull (chosen, NULL, 10) : 1;
  for (guint seed = first; seed < first + RUN_COUNT; seed++) {
    g_autofree char *path = g_strdup_printf ("/monkey/%u", seed);
    g_test_add_data_func (path, GUINT_TO_POINTER (seed), test_monkey);
  }
  return g_test_run ();
}
