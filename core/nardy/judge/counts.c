#include "core/nardy/judge/counts.h"

#include "core/nardy/judge/network/sketch.h"
#include "core/nardy/moves/generate.h"
#include "core/nardy/odds/shots.h"

static gboolean bears_off_last (const ZaryOutcomes *outcomes)
{
  for (int i = 0; i < outcomes->count; i++)
    if (zary_outcome_count (outcomes->list[i], ZARY_PLACE_OFF) == ZARY_N_CHECKERS)
      return TRUE;
  return FALSE;
}

static int count_blocked_rolls (const ZaryPosition *reply, ZaryRules rules)
{
  ZaryMover mover = zary_mover_of (reply, rules);
  ZaryOutcomes outcomes;
  int cells = 0;

  for (int index = 0; index < ZARY_N_ROLLS; index++) {
    const ZaryRoll roll = zary_roll_at (index);

    zary_mover_set_roll (&mover, roll);
    zary_outcomes_generate (&outcomes, &mover);
    if (outcomes.n_moves < zary_roll_get_moves (roll) && !bears_off_last (&outcomes))
      cells += zary_roll_get_cells (roll);
  }
  return cells;
}

static int find_longest_block (const ZaryPosition *reply)
{
  const int rear = zary_places_highest (zary_position_get_places (reply, ZARY_SIDE_ME, 1));
  int length = 0;

  for (ZaryPlaces row = zary_position_get_held (reply, ZARY_SIDE_OPP) & zary_places_up_to (rear);
       row != 0; row &= row >> 1)
    length++;
  return length;
}

ZaryPlayCounts zary_play_counts_of (const ZaryDecision *decision, const ZaryPlay *play)
{
  const ZaryPosition *after = &play->after;
  const ZaryPosition reply = zary_position_turn (after);
  const guint8 *mine = after->checkers[ZARY_SIDE_ME];
  const ZaryPlaces held = zary_position_get_held (after, ZARY_SIDE_ME);
  ZaryPlayCounts self = { {
      [ZARY_COUNT_HITS] = after->checkers[ZARY_SIDE_OPP][ZARY_PLACE_BAR] -
                          decision->position.checkers[ZARY_SIDE_OPP][ZARY_PLACE_BAR],
      [ZARY_COUNT_BLOTS] = zary_places_count (zary_position_get_blots (after, ZARY_SIDE_ME)),
      [ZARY_COUNT_POINTS] = zary_places_count (held),
      [ZARY_COUNT_HOME_POINTS] = zary_places_count (held & zary_places_up_to (ZARY_N_HOME_POINTS)),
      [ZARY_COUNT_LONGEST_BLOCK] = find_longest_block (&reply),
      [ZARY_COUNT_BLOCKED_ROLLS] = count_blocked_rolls (&reply, decision->rules),
      [ZARY_COUNT_OFF] = mine[ZARY_PLACE_OFF],
      [ZARY_COUNT_WASTED_PIPS] =
          zary_roll_get_pips (decision->roll) - zary_route_get_pips (&play->route),
  } };

  if (after->variant == ZARY_VARIANT_SHORT)
    self.of[ZARY_COUNT_SHOTS] = zary_exposure_of (after).total;
  else
    self.of[ZARY_COUNT_ON_HEAD] = mine[zary_long_get_head (ZARY_SIDE_ME)];
  for (int place = ZARY_N_HOME_POINTS + 1; place < ZARY_N_PLACES; place++)
    self.of[ZARY_COUNT_OUTSIDE] += mine[place];
  return self;
}

gboolean zary_count_suits (ZaryCount count, ZaryVariant variant)
{
  if (count == ZARY_COUNT_HITS || count == ZARY_COUNT_SHOTS || count == ZARY_COUNT_BLOTS)
    return variant == ZARY_VARIANT_SHORT;
  return count != ZARY_COUNT_ON_HEAD || variant == ZARY_VARIANT_LONG;
}

gboolean zary_count_matters (ZaryCount count, const ZaryPosition *after)
{
  ZaryTerms unwanted = { 0 };
  const ZarySketch sketch = zary_sketch_of (after, ZARY_SIDE_ME, &unwanted);

  return zary_sketch_get_phase (&sketch) != ZARY_PHASE_RACE ||
         (count != ZARY_COUNT_BLOTS && count != ZARY_COUNT_POINTS &&
          count != ZARY_COUNT_HOME_POINTS);
}
