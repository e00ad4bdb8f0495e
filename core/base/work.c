#include "core/base/work.h"

#include <stdatomic.h>

struct ZaryWork {
  atomic_bool cancelled;
  _Atomic double done;
};

ZaryWork *zary_work_new (void)
{
  return g_new0 (ZaryWork, 1);
}

void zary_work_free (ZaryWork *self)
{
  g_free (self);
}

gboolean zary_work_step (ZaryWork *self, double done, GError **error)
{
  if (self == NULL)
    return TRUE;
  atomic_store_explicit (&self->done, CLAMP (done, 0, 1), memory_order_relaxed);
  if (!self->cancelled)
    return TRUE;
  /* Never shown: whoever cancels has stopped waiting. */
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_CANCELLED, "cancelled");
  return FALSE;
}

void zary_work_cancel (ZaryWork *self)
{
  self->cancelled = TRUE;
}

double zary_work_get_done (const ZaryWork *self)
{
  return self->done;
}
