#include "core/nardy/odds/shots.h"

#include "core/nardy/moves/generate.h"
#include "core/nardy/moves/successors.h"

static const ZaryRules no_options = { 0 };

/* The opponent, about to reply to @position. */
static ZaryMover make_replier (const ZaryPosition *position)
{
  ZaryPosition turned = zary_position_turn (position);
  return zary_mover_of (&turned, no_options);
}

/* Whether a blot lies at a distance that the roll can cover. Most rolls fail this, and need no
 * plays generated. */
static gboolean has_blot_in_range (const ZaryMover *mover)
{
  ZaryRoll roll = mover->roll;
  ZaryPlaces from = mover->start.occupied;
  ZaryPlaces reach = from >> roll.high | from >> roll.low | from >> (roll.high + roll.low);

  if (zary_roll_is_double (roll))
    reach |= reach >> (2 * roll.high);
  return (reach & mover->blots) != 0;
}

/* The blots that some legal play of @roll hits, in the numbering of @mover. */
static ZaryPlaces find_hits (ZaryMover *mover, ZaryRoll roll)
{
  ZaryOutcomes outcomes;
  ZaryPlaces hits = 0;

  zary_mover_set_roll (mover, roll);
  if (!has_blot_in_range (mover))
    return 0;
  zary_outcomes_generate (&outcomes, mover);
  for (int i = 0; i < outcomes.count; i++)
    hits |= zary_outcome_get_hits (outcomes.list[i]);
  return hits;
}

ZaryExposure zary_exposure_of (const ZaryPosition *position)
{
  ZaryMover replier = make_replier (position);
  ZaryExposure exposure = { 0 };

  for (int index = 0; index < ZARY_N_ROLLS; index++) {
    ZaryRoll roll = zary_roll_at (index);
    ZaryPlaces hits = find_hits (&replier, roll);

    exposure.total += hits != 0 ? zary_roll_get_cells (roll) : 0;
    for (; hits != 0; hits &= hits - 1) {
      int blot = zary_place_turn (position->variant, zary_places_lowest (hits));
      exposure.at_blot[blot] += zary_roll_get_cells (roll);
    }
  }
  return exposure;
}

/* The shots at @position, or @enough if there are as many. */
static int count_shots (const ZaryPosition *position, int enough)
{
  ZaryMover replier = make_replier (position);
  int shots = 0;

  /* Large rolls first: they have the fewest plays to generate. */
  for (int index = ZARY_N_ROLLS - 1; index >= 0 && shots < enough; index--) {
    ZaryRoll roll = zary_roll_at (index);
    shots += find_hits (&replier, roll) != 0 ? zary_roll_get_cells (roll) : 0;
  }
  return MIN (shots, enough);
}

gboolean zary_risk_compute (ZaryRisk *self, const ZaryPosition *position, ZaryWork *work,
                            GError **error)
{
  ZaryRisk risk = { 0 };

  for (int index = 0; index < ZARY_N_ROLLS; index++) {
    ZaryRoll roll = zary_roll_at (index);
    g_autoptr (GArray) successors = zary_successors_list (position, no_options, roll);
    int fewest = ZARY_N_CELLS;

    for (guint i = 0; i < successors->len && fewest > 0; i++) {
      if (!zary_work_step (work, (double) index / ZARY_N_ROLLS, error))
        return FALSE;
      fewest = count_shots (&g_array_index (successors, ZaryPosition, i), fewest);
    }
    risk.fewest[index] = fewest;
    risk.total += fewest * zary_roll_get_cells (roll);
  }
  *self = risk;
  return TRUE;
}

GArray *zary_shots_of_plays (const GArray *plays, ZaryWork *work, GError **error)
{
  g_autoptr (GArray) shots = g_array_sized_new (FALSE, FALSE, sizeof (int), plays->len);

  for (guint i = 0; i < plays->len; i++) {
    if (!zary_work_step (work, (double) i / plays->len, error))
      return NULL;
    int count = count_shots (&g_array_index (plays, ZaryGoalPlay, i).after, ZARY_N_CELLS);
    g_array_append_val (shots, count);
  }
  return g_steal_pointer (&shots);
}
