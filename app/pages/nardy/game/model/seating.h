/* Who plays a game, and with whose dice. */
#pragma once

#include "core/base/fields.h"
#include "core/nardy/game/game.h"
#include "core/nardy/review/opponent.h"

typedef struct {
  gboolean has_opponent; /* otherwise both sides are moved by hand */
  ZaryStrength strength;
  ZaryPlayer opponent;
  gboolean has_real_dice; /* the opponent waits for its roll to be typed */
} ZarySeating;

/* FALSE if the view settings are those of a record, which nobody is playing. */
gboolean zary_seating_load (ZarySeating *self, const ZaryFields *view);
void zary_seating_save (const ZarySeating *self, ZaryFields *view);

static inline gboolean zary_seating_is_opponent (const ZarySeating *self, ZaryPlayer player)
{
  return self->has_opponent && player == self->opponent;
}
