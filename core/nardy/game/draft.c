#include "core/nardy/game/draft.h"

ZaryPosition zary_draft_get_position (const ZaryDraft *self)
{
  return zary_route_apply (&self->made, &self->decision.position, self->made.n_steps);
}

gboolean zary_draft_is_whole (const ZaryDraft *self)
{
  return zary_attempt_get_sources (&self->decision, &self->made) == 0;
}

ZaryPlaces zary_draft_get_landings (const ZaryDraft *self)
{
  return zary_attempt_get_landings (&self->decision, &self->made, self->picked);
}

gboolean zary_draft_move (ZaryDraft *self, int from, int to, GError **error)
{
  self->picked = ZARY_PLACE_OFF;
  self->obstacles = 0;
  return zary_attempt_move (&self->decision, &self->made, (ZaryHop){ (guint8) from, (guint8) to },
                            &self->obstacles, error);
}

int zary_draft_get_next_die (const ZaryDraft *self)
{
  ZaryRoll roll = self->decision.roll;
  return self->made.n_steps > 0 && self->made.steps[0].die == roll.high ? roll.low : roll.high;
}

gboolean zary_draft_click (ZaryDraft *self, int place, GError **error)
{
  gboolean is_mine =
      place != ZARY_PLACE_OFF && zary_draft_get_position (self).checkers[ZARY_SIDE_ME][place] > 0;

  if (self->picked != ZARY_PLACE_OFF &&
      (!is_mine || (zary_draft_get_landings (self) & ZARY_PLACE_BIT (place))))
    return zary_draft_move (self, self->picked, place, error);

  self->obstacles = 0;
  self->picked = is_mine && place != self->picked ? place : ZARY_PLACE_OFF;

  ZaryPlaces landings = zary_draft_get_landings (self);
  if (self->picked == ZARY_PLACE_OFF || zary_places_count (landings) > 1)
    return TRUE;
  /* A checker that cannot move is tried all the same, for the reason. */
  return zary_draft_move (self, place,
                          landings != 0
                              ? zary_places_lowest (landings)
                              : zary_move_get_landing (place, zary_draft_get_next_die (self)),
                          error);
}

gboolean zary_draft_take_back (ZaryDraft *self)
{
  self->picked = ZARY_PLACE_OFF;
  self->obstacles = 0;
  if (self->made.n_steps == 0)
    return FALSE;
  self->made.n_steps--;
  return TRUE;
}
