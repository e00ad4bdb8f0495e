/* The program as it is installed and started: a process of its own, with a session bus, settings on
 * disk and a real Russian locale. What it holds is read from its session, as it writes that. */
#include <unistd.h>

#include "tests/support/support.h"

/* Only a hang reaches this. */
#define PATIENCE (90 * G_TIME_SPAN_SECOND)

G_GNUC_PRINTF (1, 2)
static char *shell (const char *format, ...)
{
  va_list values;
  va_start (values, format);
  g_autofree char *script = g_strdup_vprintf (format, values);
  va_end (values);
  g_auto (TestRun) run = test_run_shell (script);
  if (run.status != 0)
    g_error ("“%s” failed: %s", script, run.err);
  return g_strchomp (g_steal_pointer (&run.out));
}

static void await_text (const char *name, const char *text)
{
  g_autofree char *path = test_scratch_path (name);
  const gint64 deadline = g_get_monotonic_time () + PATIENCE;
  for (;; g_usleep (10000)) {
    g_autofree char *content = NULL;
    if (g_file_get_contents (path, &content, NULL, NULL) && strstr (content, text) != NULL)
      return;
    if (g_get_monotonic_time () > deadline)
      g_error ("Gave up waiting for “%s” in %s", text, content != NULL ? content : name);
  }
}

static void await_session (const char *text)
{
  await_text (".local/state/zary/session.ini", text);
}

/* Runs xdotool @commands on the window called @title, which is their "$window". */
static char *drive (const char *title, const char *commands)
{
  return shell ("window=$(timeout 90 xdotool search --sync --onlyvisible --name '^%s$') && "
                "xdotool windowfocus --sync $window %s",
                title, commands);
}

static GSubprocess *launch (const char *argument)
{
  g_autofree char *program = shell ("command -v zary");
  return g_subprocess_new (G_SUBPROCESS_FLAGS_NONE, NULL, program, argument, NULL);
}

static void quit (GSubprocess *process, const char *title)
{
  g_free (drive (title, "key ctrl+q"));
  g_assert_true (g_subprocess_wait_check (process, NULL, NULL));
}

static void start_afresh (const char *locale)
{
  g_free (shell ("rm -rf .local .config"));
  g_setenv ("LANG", locale, TRUE);
}

static void test_files_and_a_second_launch (void)
{
  start_afresh ("C.UTF-8");
  g_free (shell ("echo 6-6 5-1 >rolls-19:30.txt && zary-cli rps 17 --save a.zary && "
                 "mv a.zary Ann.vs.Bob && echo 'short me=13 opp=4' >board.txt"));
  g_autoptr (GSubprocess) first = launch ("rolls-19:30.txt");
  await_session ("6-6 5-1");

  /* It hands its files to the first, and returns. */
  g_free (shell ("mkdir -p other && cd other && zary ../board.txt ../Ann.vs.Bob"));
  await_session ("players=17");
  await_session ("opp=4");
  await_session ("page=rps");

  /* A desktop finds the icon by the window's class, which must be the name of the desktop entry. */
  g_free (shell ("xdotool search --onlyvisible --class '^org\\.zary\\.Zary$'"));
  quit (first, "Zary");
}

static void test_restart_after_a_kill (void)
{
  start_afresh (test_make_russian_locale ());
  g_autoptr (GSubprocess) first = launch ("--scenario=rps-99");
  g_free (drive ("Зары", "windowsize $window 1111 666"));
  await_session ("source=rps-99");
  await_text (".config/glib-2.0/settings/keyfile", "window-height=6");
  g_free (shell ("gdbus call --session --dest org.zary.Zary --object-path /org/zary/Zary "
                 "--method org.gtk.Actions.Activate language '[<\"en\">]' '{}'"));
  g_autofree char *size =
      drive ("Zary", "getwindowgeometry --shell $window | grep 'WIDTH\\|HEIGHT'");
  await_text (".config/glib-2.0/settings/keyfile", "language='en'");
  g_subprocess_force_exit (first);
  g_subprocess_wait (first, NULL, NULL);

  g_autoptr (GSubprocess) second = launch (NULL);
  g_autofree char *again =
      drive ("Zary", "getwindowgeometry --shell $window | grep 'WIDTH\\|HEIGHT'");
  g_assert_cmpstr (again, ==, size);
  g_free (drive ("Zary", "key alt+Right"));
  await_session ("source=rps-winner-in-three");
  quit (second, "Zary");
}

int main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_assert_cmpint (chdir (g_getenv ("HOME")), ==, 0);
  g_unsetenv ("LC_ALL");
  g_unsetenv ("LANGUAGE");
  g_setenv ("GSETTINGS_BACKEND", "keyfile", TRUE);
  g_setenv ("G_DEBUG", "fatal-warnings", TRUE);
  /* The tests that run the window in their own process look for leaks. */
  g_setenv ("ASAN_OPTIONS", "detect_leaks=0", TRUE);
  g_autoptr (GTestDBus) bus = g_test_dbus_new (G_TEST_DBUS_NONE);
  g_autofree char *display = g_strdup (g_getenv ("DISPLAY"));
  g_test_dbus_up (bus);
  g_setenv ("DISPLAY", display, TRUE); /* GTestDBus unsets it. */

  g_test_add_func ("/launch/files-and-a-second-launch", test_files_and_a_second_launch);
  g_test_add_func ("/launch/restart-after-a-kill", test_restart_after_a_kill);
  const int status = g_test_run ();
  g_test_dbus_stop (bus);
  return status;
}
