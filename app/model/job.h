/* Runs one computation at a time off the main thread, and never delivers a superseded result. */
#pragma once

#include "core/base/work.h"

typedef struct ZaryJob ZaryJob;

typedef struct {
  /* On the worker thread: returns a result, or NULL with @error set. */
  gpointer (*run) (gpointer input, ZaryWork *work, GError **error);
  /* On the main thread: takes @result, which is NULL if there is an @error. */
  void (*done) (gpointer owner, gpointer result, const GError *error);
  /* On the main thread, about ten times a second once the work outlasts a frame. May be NULL. */
  void (*progress) (gpointer owner, double done);
  GDestroyNotify free_input;
  GDestroyNotify free_result;
  /* On the main thread: takes an early result that run gave to zary_work_send. Of several that come
   * between two calls, only the newest is delivered. May be NULL. */
  void (*update) (gpointer owner, gpointer result);
} ZaryJobFuncs;

/* @funcs is static. */
ZaryJob *zary_job_new (const ZaryJobFuncs *funcs, gpointer owner);
/* Cancels, and waits for the worker to stop. Call it from the owner's dispose. */
void zary_job_free (ZaryJob *self);

/* Cancels the last run and starts one on @input, which it takes. Work that ends within a few
 * milliseconds is delivered before this returns, so quick answers never flicker. */
void zary_job_start (ZaryJob *self, gpointer input);
void zary_job_cancel (ZaryJob *self);
gboolean zary_job_is_running (const ZaryJob *self);
