#include "core/fair/record/record.h"

ZaryFairRecord *zary_fair_record_new (void)
{
  return g_new0 (ZaryFairRecord, 1);
}

void zary_fair_record_drop_players (ZaryFairRecord *self)
{
  for (guint i = 0; i < self->player_count; i++)
    g_free (self->players[i].name);
  self->player_count = 0;
}

void zary_fair_record_free (ZaryFairRecord *self)
{
  zary_fair_record_drop_players (self);
  for (guint i = 0; i < self->example_count; i++)
    g_free (self->examples[i].text);
  g_free (self->source);
  g_free (self->columns);
  g_free (self);
}
