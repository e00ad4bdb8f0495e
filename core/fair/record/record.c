#include "core/fair/record/record.h"

#define MAX_PLAYERS_OF_PAIRS 16

ZaryFairRecord *zary_fair_record_new (void)
{
  ZaryFairRecord *self = g_new0 (ZaryFairRecord, 1);

  self->tally.dice = &self->dice;
  return self;
}

void zary_fair_record_free (ZaryFairRecord *self)
{
  zary_fair_record_drop_players (self);
  for (guint i = 0; i < self->example_count; i++)
    g_free (self->examples[i].text);
  zary_fair_dice_clear (&self->dice);
  g_free (self->source);
  g_free (self->columns);
  g_free (self->unread_columns);
  g_free (self);
}

guint zary_fair_record_get_max_players (const ZaryFairRecord *self)
{
  return zary_fair_dice_is_pair (&self->dice) ? MAX_PLAYERS_OF_PAIRS : ZARY_FAIR_MAX_PLAYERS;
}

ZaryFairPlayer *zary_fair_record_add_player (ZaryFairRecord *self, char *name)
{
  if (self->player_count == zary_fair_record_get_max_players (self)) {
    g_free (name);
    return NULL;
  }

  ZaryFairPlayer *player = g_new0 (ZaryFairPlayer, 1);
  player->name = name;
  player->tally.dice = &self->dice;
  self->players[self->player_count++] = player;
  return player;
}

void zary_fair_record_drop_players (ZaryFairRecord *self)
{
  for (guint i = 0; i < self->player_count; i++) {
    g_free (self->players[i]->name);
    g_free (self->players[i]);
  }
  self->player_count = 0;
}

gboolean zary_fair_record_has_sole_player (const ZaryFairRecord *self)
{
  return self->player_count == 1 && self->players[0]->tally.throws == self->tally.throws;
}
