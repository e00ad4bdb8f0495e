#include "core/base/work.h"

#include <stdatomic.h>

struct ZaryWork {
  GCancellable *cancellable;
  _Atomic double done;
  ZaryReceiveFunc receive;
  gpointer receive_data;
};

ZaryWork *zary_work_new (void)
{
  ZaryWork *self = g_new0 (ZaryWork, 1);
  self->cancellable = g_cancellable_new ();
  return self;
}

void zary_work_free (ZaryWork *self)
{
  if (self != NULL)
    g_object_unref (self->cancellable);
  g_free (self);
}

gboolean zary_work_step (ZaryWork *self, double done, GError **error)
{
  if (self == NULL)
    return TRUE;
  atomic_store_explicit (&self->done, CLAMP (done, 0, 1), memory_order_relaxed);
  return !g_cancellable_set_error_if_cancelled (self->cancellable, error);
}

void zary_work_send (ZaryWork *self, gpointer answer, GDestroyNotify free_answer)
{
  if (self != NULL && self->receive != NULL)
    self->receive (self->receive_data, answer);
  else
    free_answer (answer);
}

GCancellable *zary_work_get_cancellable (const ZaryWork *self)
{
  return self != NULL ? self->cancellable : NULL;
}

void zary_work_listen (ZaryWork *self, ZaryReceiveFunc receive, gpointer data)
{
  self->receive = receive;
  self->receive_data = data;
}

void zary_work_cancel (ZaryWork *self)
{
  g_cancellable_cancel (self->cancellable);
}

double zary_work_get_done (const ZaryWork *self)
{
  return self->done;
}
