/* The bear-off solvers, beside GNU Backgammon's makebearoff when it is installed. */
#include <glib/gstdio.h>
#include <sys/resource.h>

#include "core/nardy/race/race.h"
#include "tests/bench/bench.h"
#include "tests/core/nardy/boards.h"

static void solve (gconstpointer text)
{
  ZaryPosition position = board_from_text (text);
  ZaryRace race;

  if (!zary_race_solve (&race, &position, NULL, NULL))
    g_assert_not_reached ();
}

/* Its processor time, or 0 if it cannot be run. Debian installs it outside root's path. */
static double time_makebearoff (const char *option, const char *value)
{
  g_autofree char *on_path = g_find_program_in_path ("makebearoff");
  g_autofree char *folder = g_dir_make_tmp ("zary-bench-XXXXXX", NULL);
  g_autofree char *database = g_build_filename (folder, "bearoff.bd", NULL);
  const char *argv[] = {
    on_path != NULL ? on_path : "/usr/games/makebearoff", option, value, "-f", database, NULL,
  };
  double before = bench_get_children_seconds ();
  int status = 0;
  gboolean ran = g_spawn_sync (folder, (char **) argv, NULL,
                               G_SPAWN_STDOUT_TO_DEV_NULL | G_SPAWN_STDERR_TO_DEV_NULL, NULL, NULL,
                               NULL, NULL, &status, NULL);

  g_remove (database);
  g_rmdir (folder);
  return ran && status == 0 ? bench_get_children_seconds () - before : 0;
}

static void compare (const char *name, const char *position, const char *option, const char *value)
{
  double ours = bench_time (solve, position, 5);
  double theirs = time_makebearoff (option, value);

  g_print ("%-28s %6.0f ms   makebearoff %s %s: ", name, ours * 1e3, option, value);
  if (theirs > 0)
    g_print ("%.1f s, %.0f times slower\n", theirs, theirs / ours);
  else
    g_print ("not installed\n");
}

int main (void)
{
  struct rusage usage;

  /* Checkers on the 6-point can reach every position with as many or fewer. */
  compare ("One-sided, 54,264 positions", "short me=6x15 opp=24", "-o", "6");
  compare ("Two-sided, 6 against 6", "short me=6x6 opp=19x6", "-t", "6x6");

  double seconds = bench_time (solve, "short me=6x8 opp=19x8", 2);
  getrusage (RUSAGE_SELF, &usage);
  g_print ("%-28s %6.0f ms   peak memory %ld MB\n", "Two-sided, 8 against 8", seconds * 1e3,
           usage.ru_maxrss * 1024 / 1000000);
  return 0;
}
