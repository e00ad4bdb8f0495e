/* The time from starting a process to its first frame, for Zary and for an empty libadwaita window
 * of the same size, in turns; and the processor time that an idle window takes. */
#include <stdlib.h>
#include <time.h>

#include "app/model/session.h"
#include "app/shell/application.h"
#include "app/shell/catalog.h"
#include "core/base/language.h"
#include "tests/support/support.h"

#define RUNS 21
#define SETTLE_SECONDS 12 /* until the cursor stops blinking */
#define IDLE_SECONDS 5

static void print_time_and_exit (void)
{
  g_print ("%" G_GINT64_FORMAT "\n", g_get_monotonic_time ());
  _Exit (EXIT_SUCCESS);
}

static void watch_frames (GtkWidget *window)
{
  g_signal_connect (gtk_widget_get_frame_clock (window), "after-paint", print_time_and_exit, NULL);
}

static void watch_window (GtkApplication *application, GtkWindow *window)
{
  g_signal_connect (window, "map", G_CALLBACK (watch_frames), NULL);
}

static void show_empty_window (GtkApplication *application)
{
  GtkWidget *window = adw_application_window_new (application);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  gtk_box_append (GTK_BOX (box), adw_header_bar_new ());
  adw_application_window_set_content (ADW_APPLICATION_WINDOW (window), box);
  gtk_window_set_default_size (GTK_WINDOW (window), 1200, 760);
  gtk_window_present (GTK_WINDOW (window));
}

static void print_idle_time (gpointer start)
{
  g_print ("%" G_GINT64_FORMAT "\n", (gint64) (clock () - *(clock_t *) start));
  _Exit (EXIT_SUCCESS);
}

static void start_idling (gpointer start)
{
  *(clock_t *) start = clock ();
  g_timeout_add_once (IDLE_SECONDS * 1000, print_idle_time, start);
}

/* @argv is "empty", "frame" or "idle". */
static int run_child (int argc, char **argv)
{
  g_autoptr (GApplication) application = NULL;
  if (g_str_equal (argv[0], "empty")) {
    application = G_APPLICATION (adw_application_new (NULL, G_APPLICATION_DEFAULT_FLAGS));
    g_signal_connect (application, "activate", G_CALLBACK (show_empty_window), NULL);
  } else {
    application = G_APPLICATION (zary_application_new (zary_language_init ()));
    gtk_disable_setlocale ();
  }
  clock_t start = 0;
  if (g_str_equal (argv[0], "idle"))
    g_timeout_add_once (SETTLE_SECONDS * 1000, start_idling, &start);
  else
    g_signal_connect (application, "window-added", G_CALLBACK (watch_window), NULL);
  return g_application_run (application, argc, argv);
}

/* As if the window had last been closed on @page. */
static void remember_page (const char *page)
{
  ZarySession *session = zary_session_open ();
  g_autoptr (ZaryFields) state = zary_fields_new_with ("page", page, NULL);
  zary_session_set (session, "window", "state", state);
  zary_session_free (session);
}

/* The number of microseconds that a child prints. */
static gint64 ask_child (const char *program, const char *mode)
{
  const char *const argv[] = { program, mode, NULL };
  g_autofree char *output = NULL;
  g_assert_true (g_spawn_sync (NULL, (char **) argv, NULL, G_SPAWN_DEFAULT, NULL, NULL, &output,
                               NULL, NULL, NULL));
  g_assert_true (g_ascii_isdigit (*output));
  return g_ascii_strtoll (output, NULL, 10);
}

/* In milliseconds. */
static double time_start (const char *program, const char *mode)
{
  const gint64 start = g_get_monotonic_time ();
  return (double) (ask_child (program, mode) - start) / 1000;
}

static int compare_doubles (const void *first, const void *second)
{
  const double difference = *(const double *) first - *(const double *) second;
  return (difference > 0) - (difference < 0);
}

static double find_median (double runs[RUNS])
{
  qsort (runs, RUNS, sizeof *runs, compare_doubles);
  return runs[RUNS / 2];
}

static void compare_starts (const char *program, const char *renderer)
{
  g_print ("%s\n%-8s %12s %12s %6s\n", renderer, "page", "first frame", "empty", "ratio");
  for (guint i = 0; zary_catalog_get (i) != NULL; i++) {
    double zary[RUNS];
    double empty[RUNS];
    double ratios[RUNS];
    remember_page (zary_catalog_get (i)->id);
    for (int run = 0; run < RUNS; run++) {
      zary[run] = time_start (program, "frame");
      empty[run] = time_start (program, "empty");
      ratios[run] = zary[run] / empty[run];
    }
    g_print ("%-8s %9.0f ms %9.0f ms %6.2f\n", zary_catalog_get (i)->id, find_median (zary),
             find_median (empty), find_median (ratios));
  }
}

int main (int argc, char **argv)
{
  if (argc > 1)
    return run_child (argc - 1, argv + 1);
  test_init (&argc, &argv);

  compare_starts (argv[0], "With GL switched off, as build-aux/headless has it");
  g_unsetenv ("GDK_DEBUG");
  g_unsetenv ("GDK_DISABLE");
  compare_starts (argv[0], "With the Cairo renderer");
  g_unsetenv ("GSK_RENDERER");
  compare_starts (argv[0], "With GTK's own choice of renderer");

  for (guint i = 0; zary_catalog_get (i) != NULL; i++) {
    remember_page (zary_catalog_get (i)->id);
    g_print ("%-8s idle: %.1f ms of processor time in %d s\n", zary_catalog_get (i)->id,
             (double) ask_child (argv[0], "idle") / 1000, IDLE_SECONDS);
  }
  return EXIT_SUCCESS;
}
