#include "core/nardy/judge/search/crew.h"

#include <stdatomic.h>

typedef struct {
  const ZaryCrew *crew;
  int n_tasks;
  ZaryTaskFunc func;
  gpointer data;
  atomic_int next;
} Queue;

static gpointer take_tasks (gpointer data)
{
  Queue *queue = data;
  const ZaryCrew *crew = queue->crew;

  for (int index = queue->next++; index < queue->n_tasks; index = queue->next++) {
    const double done = crew->from + (crew->to - crew->from) * index / queue->n_tasks;
    if (!zary_work_step (crew->work, done, NULL))
      break;
    queue->func (index, queue->data);
  }
  return NULL;
}

gboolean zary_crew_run (const ZaryCrew *self, int n_tasks, ZaryTaskFunc func, gpointer data,
                        GError **error)
{
  const int n_threads = self->n_threads > 0 ? self->n_threads : (int) g_get_num_processors ();
  g_autoptr (GPtrArray) helpers = g_ptr_array_new ();
  Queue queue = { self, n_tasks, func, data };

  for (int i = 1; i < MIN (n_threads, n_tasks); i++)
    g_ptr_array_add (helpers, g_thread_new ("judge", take_tasks, &queue));
  take_tasks (&queue);
  for (guint i = 0; i < helpers->len; i++)
    g_thread_join (g_ptr_array_index (helpers, i));
  return zary_work_step (self->work, self->to, error);
}
