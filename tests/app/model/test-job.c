#include "app/model/job.h"
#include "tests/support/support.h"

/* An input that runs until it is cancelled. */
#define ENDLESS "endless"

typedef struct {
  GString *delivered;
  guint progress_calls;
} Owner;

static gpointer run (gpointer input, ZaryWork *work, GError **error)
{
  while (g_str_equal (input, ENDLESS) && zary_work_step (work, 0.5, NULL))
    g_usleep (100);
  return g_strdup (input); /* Even when cancelled: the job must drop it. */
}

static void done (gpointer owner, gpointer result, const GError *error)
{
  g_string_append (((Owner *) owner)->delivered, result);
  g_free (result);
}

static void progress (gpointer owner, double share)
{
  ((Owner *) owner)->progress_calls++;
}

static void test_only_the_last_run_is_delivered (void)
{
  static const ZaryJobFuncs funcs = { run, done, progress, g_free, g_free };
  g_autoptr (GString) delivered = g_string_new (NULL);
  Owner owner = { delivered };
  ZaryJob *job = zary_job_new (&funcs, &owner);

  zary_job_start (job, g_strdup (ENDLESS));
  while (owner.progress_calls < 2)
    g_main_context_iteration (NULL, TRUE);
  zary_job_start (job, g_strdup (ENDLESS));
  zary_job_start (job, g_strdup ("last"));
  while (zary_job_is_running (job))
    g_main_context_iteration (NULL, TRUE);

  zary_job_start (job, g_strdup (ENDLESS));
  zary_job_free (job);
  g_assert_false (g_main_context_iteration (NULL, FALSE));
  g_assert_cmpstr (delivered->str, ==, "last");
}

static gpointer run_in_stages (gpointer input, ZaryWork *work, GError **error)
{
  zary_work_send (work, g_strdup (input), g_free);
  while (!g_cancellable_is_cancelled (zary_work_get_cancellable (work)))
    g_usleep (100);
  zary_work_send (work, g_strdup ("too late"), g_free);
  return g_strdup ("too late");
}

static void update (gpointer owner, gpointer result)
{
  done (owner, result, NULL);
}

static void test_early_results (void)
{
  static const ZaryJobFuncs funcs = { run_in_stages, done, NULL, g_free, g_free, update };
  g_autoptr (GString) delivered = g_string_new (NULL);
  Owner owner = { delivered };
  ZaryJob *job = zary_job_new (&funcs, &owner);

  for (gsize i = 0; i < 2; i++) {
    zary_job_start (job, g_strdup (i == 0 ? "a" : "b"));
    while (delivered->len == i)
      g_main_context_iteration (NULL, TRUE);
    g_assert_true (zary_job_is_running (job));
  }
  zary_job_free (job);
  g_assert_cmpstr (delivered->str, ==, "ab");
}

int main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/job/only-the-last-run-is-delivered", test_only_the_last_run_is_delivered);
  g_test_add_func ("/job/early-results", test_early_results);
  return g_test_run ();
}
