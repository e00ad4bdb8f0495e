#include "app/model/job.h"

#define QUICK_WAIT (10 * G_TIME_SPAN_MILLISECOND)
#define PROGRESS_INTERVAL (100 * G_TIME_SPAN_MILLISECOND)

/* Shared by the job and its worker; whichever lets go last frees it. */
typedef struct {
  ZaryJob *job; /* outlives its workers */
  gpointer input;
  ZaryWork *work;
  gpointer result;
  GError *error;
  /* Guarded by the job's mutex: */
  gpointer early_result;
  gboolean finished;
} Run;

struct ZaryJob {
  const ZaryJobFuncs *funcs;
  gpointer owner;
  /* One thread, unlike GTask: a cancelled run frees its memory before the next one starts, and the
   * owner can wait until nothing runs. */
  GThreadPool *worker;
  GSource *wake_up;
  GMutex mutex;
  GCond finished;
  Run *current;
};

static void discard (gpointer data, GDestroyNotify free_data)
{
  if (data != NULL && free_data != NULL)
    free_data (data);
}

static void run_clear (gpointer data)
{
  Run *run = data;
  discard (run->input, run->job->funcs->free_input);
  discard (run->result, run->job->funcs->free_result);
  discard (run->early_result, run->job->funcs->free_result);
  g_clear_error (&run->error);
  zary_work_free (run->work);
}

static void run_release (Run *run)
{
  g_atomic_rc_box_release_full (run, run_clear);
}

static void receive (gpointer data, gpointer result)
{
  Run *run = data;
  g_mutex_lock (&run->job->mutex);
  discard (run->early_result, run->job->funcs->free_result);
  run->early_result = result;
  g_source_set_ready_time (run->job->wake_up, 0);
  g_mutex_unlock (&run->job->mutex);
}

static void work_on_run (gpointer data, gpointer job)
{
  Run *run = data;
  ZaryJob *self = job;
  if (zary_work_step (run->work, 0, &run->error))
    run->result = self->funcs->run (run->input, run->work, &run->error);

  g_mutex_lock (&self->mutex);
  run->finished = TRUE;
  g_cond_signal (&self->finished);
  g_source_set_ready_time (self->wake_up, 0);
  g_mutex_unlock (&self->mutex);
  run_release (run);
}

/* Delivers the result if there is one, or else an early one or the progress. */
static gboolean check (gpointer job)
{
  ZaryJob *self = job;
  g_mutex_lock (&self->mutex);
  const gboolean running = self->current != NULL && !self->current->finished;
  gpointer early_result = running ? g_steal_pointer (&self->current->early_result) : NULL;
  g_source_set_ready_time (self->wake_up,
                           running ? g_get_monotonic_time () + PROGRESS_INTERVAL : -1);
  g_mutex_unlock (&self->mutex);

  if (early_result != NULL) {
    self->funcs->update (self->owner, early_result);
  } else if (running && self->funcs->progress != NULL) {
    self->funcs->progress (self->owner, zary_work_get_done (self->current->work));
  } else if (!running && self->current != NULL) {
    Run *run = g_steal_pointer (&self->current);
    gpointer result = g_steal_pointer (&run->result);
    g_autoptr (GError) error = g_steal_pointer (&run->error);
    run_release (run); /* First, as the owner may free the job. */
    self->funcs->done (self->owner, result, error);
  }
  return G_SOURCE_CONTINUE;
}

static gboolean dispatch (GSource *source, GSourceFunc callback, gpointer data)
{
  return callback (data);
}

ZaryJob *zary_job_new (const ZaryJobFuncs *funcs, gpointer owner)
{
  static GSourceFuncs wake_up_funcs = { .dispatch = dispatch };
  ZaryJob *self = g_new0 (ZaryJob, 1);
  self->funcs = funcs;
  self->owner = owner;
  g_mutex_init (&self->mutex);
  g_cond_init (&self->finished);
  self->worker = g_thread_pool_new (work_on_run, self, 1, FALSE, NULL);
  self->wake_up = g_source_new (&wake_up_funcs, sizeof (GSource));
  g_source_set_callback (self->wake_up, check, self, NULL);
  g_source_attach (self->wake_up, NULL);
  return self;
}

void zary_job_free (ZaryJob *self)
{
  if (self == NULL)
    return;
  zary_job_cancel (self);
  g_thread_pool_free (self->worker, FALSE, TRUE);
  g_source_destroy (self->wake_up);
  g_source_unref (self->wake_up);
  g_cond_clear (&self->finished);
  g_mutex_clear (&self->mutex);
  g_free (self);
}

void zary_job_start (ZaryJob *self, gpointer input)
{
  zary_job_cancel (self);
  Run *run = g_atomic_rc_box_new0 (Run);
  *run = (Run){ .job = self, .input = input, .work = zary_work_new () };
  if (self->funcs->update != NULL)
    zary_work_listen (run->work, receive, run);
  self->current = run;
  g_thread_pool_push (self->worker, g_atomic_rc_box_acquire (run), NULL);

  const gint64 deadline = g_get_monotonic_time () + QUICK_WAIT;
  g_mutex_lock (&self->mutex);
  while (!run->finished && g_cond_wait_until (&self->finished, &self->mutex, deadline))
    continue;
  g_mutex_unlock (&self->mutex);
  check (self);
}

void zary_job_cancel (ZaryJob *self)
{
  if (self->current == NULL)
    return;
  zary_work_cancel (self->current->work);
  run_release (g_steal_pointer (&self->current));
}

gboolean zary_job_is_running (const ZaryJob *self)
{
  return self->current != NULL;
}
