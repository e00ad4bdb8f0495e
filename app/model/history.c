#include "app/model/history.h"

#define MAX_STEPS 1000
#define MAX_BYTES ((gsize) 64 << 20)
#define MAX_RUN_LENGTH 20
#define MAX_CHARACTER_BYTES 4

struct ZaryHistory {
  GQueue past, future; /* of ZarySnapshot, the nearest first */
  gsize past_bytes;
  ZarySnapshot *now;

  char *run; /* that the last step belongs to */
  guint run_length;
  gboolean run_shrinks;
};

ZaryHistory *zary_history_new (ZarySnapshot *now)
{
  ZaryHistory *self = g_new0 (ZaryHistory, 1);
  self->now = now;
  return self;
}

void zary_history_free (ZaryHistory *self)
{
  g_queue_clear_full (&self->past, (GDestroyNotify) zary_snapshot_free);
  g_queue_clear_full (&self->future, (GDestroyNotify) zary_snapshot_free);
  zary_snapshot_free (self->now);
  g_free (self->run);
  g_free (self);
}

const ZarySnapshot *zary_history_get_now (const ZaryHistory *self)
{
  return self->now;
}

void zary_history_amend (ZaryHistory *self, ZarySnapshot *now)
{
  zary_snapshot_free (self->now);
  self->now = now;
}

static void step_forward (ZaryHistory *self, ZarySnapshot *next)
{
  g_queue_push_head (&self->past, self->now);
  self->past_bytes += zary_snapshot_measure (self->now);
  self->now = next;
  g_clear_pointer (&self->run, g_free);

  while (self->past.length > MAX_STEPS || (self->past.length > 1 && self->past_bytes > MAX_BYTES)) {
    g_autoptr (ZarySnapshot) oldest = g_queue_pop_tail (&self->past);
    self->past_bytes -= zary_snapshot_measure (oldest);
  }
}

/* Typing and deleting never share a step, or text that was typed and then deleted would be in
 * neither of the states around it. */
void zary_history_record (ZaryHistory *self, ZarySnapshot *now, const char *run)
{
  const gssize growth = (gssize) (zary_snapshot_measure (now) - zary_snapshot_measure (self->now));
  if (run != NULL && g_strcmp0 (run, self->run) == 0 && self->run_length < MAX_RUN_LENGTH &&
      ABS (growth) <= MAX_CHARACTER_BYTES && (growth < 0) == self->run_shrinks) {
    zary_history_amend (self, now);
    self->run_length++;
    return;
  }
  g_queue_clear_full (&self->future, (GDestroyNotify) zary_snapshot_free);
  step_forward (self, now);
  self->run = g_strdup (run);
  self->run_length = 1;
  self->run_shrinks = growth < 0;
}

gboolean zary_history_can_undo (const ZaryHistory *self)
{
  return self->past.length > 0;
}

gboolean zary_history_can_redo (const ZaryHistory *self)
{
  return self->future.length > 0;
}

void zary_history_undo (ZaryHistory *self)
{
  g_return_if_fail (zary_history_can_undo (self));
  g_queue_push_head (&self->future, self->now);
  self->now = g_queue_pop_head (&self->past);
  self->past_bytes -= zary_snapshot_measure (self->now);
  g_clear_pointer (&self->run, g_free);
}

void zary_history_redo (ZaryHistory *self)
{
  g_return_if_fail (zary_history_can_redo (self));
  step_forward (self, g_queue_pop_head (&self->future));
}
