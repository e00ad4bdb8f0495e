#include "app/pages/nardy/game/model/seating.h"

#define BY_HAND "hand"

static const char *const strengths[ZARY_N_STRENGTHS] = { "weak", "medium", "strong" };

gboolean zary_seating_load (ZarySeating *self, const ZaryFields *view)
{
  const char *opponent = zary_fields_get (view, "opponent", "");

  *self = (ZarySeating){
    .opponent =
        zary_fields_get_flag (view, "opponent-is-white") ? ZARY_PLAYER_WHITE : ZARY_PLAYER_BLACK,
    .has_real_dice = zary_fields_get_flag (view, "real-dice"),
  };
  for (ZaryStrength strength = 0; strength < ZARY_N_STRENGTHS; strength++)
    if (g_str_equal (opponent, strengths[strength])) {
      self->has_opponent = TRUE;
      self->strength = strength;
    }
  return self->has_opponent || g_str_equal (opponent, BY_HAND);
}

void zary_seating_save (const ZarySeating *self, ZaryFields *view)
{
  zary_fields_set (view, "opponent", self->has_opponent ? strengths[self->strength] : BY_HAND);
  zary_fields_set_flag (view, "opponent-is-white",
                        zary_seating_is_opponent (self, ZARY_PLAYER_WHITE));
  zary_fields_set_flag (view, "real-dice", self->has_real_dice);
}
