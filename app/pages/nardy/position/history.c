#include "app/pages/nardy/position/history.h"

#define MAX_STEPS 1000

void zary_nardy_history_init (ZaryNardyHistory *self)
{
  *self = (ZaryNardyHistory){
    .past = g_array_new (FALSE, FALSE, sizeof (ZaryNardySetup)),
    .future = g_array_new (FALSE, FALSE, sizeof (ZaryNardySetup)),
  };
  for (ZaryVariant variant = 0; variant < ZARY_N_VARIANTS; variant++)
    self->now.boards[variant].position = zary_position_start (variant);
}

void zary_nardy_history_clear (ZaryNardyHistory *self)
{
  g_clear_pointer (&self->past, g_array_unref);
  g_clear_pointer (&self->future, g_array_unref);
}

void zary_nardy_history_record (ZaryNardyHistory *self, const ZaryBoard *board)
{
  const ZaryBoard *shown = &self->now.boards[self->now.variant];

  if (zary_position_equal (&board->position, &shown->position) && board->on_roll == shown->on_roll)
    return;

  if (self->past->len == MAX_STEPS)
    g_array_remove_index (self->past, 0);
  g_array_append_val (self->past, self->now);
  g_array_set_size (self->future, 0);
  self->now.variant = board->position.variant;
  self->now.boards[self->now.variant] = *board;
}

void zary_nardy_history_forget (ZaryNardyHistory *self)
{
  g_array_set_size (self->past, 0);
  g_array_set_size (self->future, 0);
}

static gboolean travel (ZaryNardyHistory *self, GArray *towards, GArray *away)
{
  if (towards->len == 0)
    return FALSE;
  g_array_append_val (away, self->now);
  self->now = g_array_index (towards, ZaryNardySetup, towards->len - 1);
  g_array_set_size (towards, towards->len - 1);
  return TRUE;
}

gboolean zary_nardy_history_undo (ZaryNardyHistory *self)
{
  return travel (self, self->past, self->future);
}

gboolean zary_nardy_history_redo (ZaryNardyHistory *self)
{
  return travel (self, self->future, self->past);
}
