#include "core/fair/record/tally.h"

static void add_pair (ZaryFairTally *self, guint first, guint second, guint times)
{
  if (self->dice->sides == ZARY_FAIR_CUBE_SIDES)
    self->rolls[first][second] += times;
  self->doubles += first == second ? times : 0;
  self->current_doubles = first == second ? self->current_doubles + times : 0;
  self->longest_doubles = MAX (self->longest_doubles, self->current_doubles);
}

void zary_fair_tally_add (ZaryFairTally *self, const ZaryFairOutcome *outcomes, guint times)
{
  self->throws += times;
  for (guint i = 0; i < zary_fair_dice_count_numbers (self->dice); i++)
    self->seen[outcomes[i]] += times;
  if (zary_fair_dice_is_pair (self->dice))
    add_pair (self, outcomes[0], outcomes[1], times);
}

guint zary_fair_tally_count_numbers (const ZaryFairTally *self)
{
  return self->throws * zary_fair_dice_count_numbers (self->dice);
}

double zary_fair_tally_expect (const ZaryFairTally *self, guint outcome)
{
  return zary_fair_tally_count_numbers (self) * zary_fair_dice_get_chance (self->dice, outcome);
}

double zary_fair_tally_expect_doubles (const ZaryFairTally *self)
{
  return (double) self->throws / self->dice->sides;
}
