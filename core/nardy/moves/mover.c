#include "core/nardy/moves/mover.h"

#define ONE(nibble) ((guint64) 1 << (4 * (nibble)))

const ZaryOutcome zary_outcome_units[ZARY_N_PLACES] = {
  { ONE (0), 0 },  { ONE (1), 0 },  { ONE (2), 0 },  { ONE (3), 0 },  { ONE (4), 0 },
  { ONE (5), 0 },  { ONE (6), 0 },  { ONE (7), 0 },  { ONE (8), 0 },  { ONE (9), 0 },
  { ONE (10), 0 }, { ONE (11), 0 }, { ONE (12), 0 }, { ONE (13), 0 }, { ONE (14), 0 },
  { ONE (15), 0 }, { 0, ONE (0) },  { 0, ONE (1) },  { 0, ONE (2) },  { 0, ONE (3) },
  { 0, ONE (4) },  { 0, ONE (5) },  { 0, ONE (6) },  { 0, ONE (7) },  { 0, ONE (8) },
  { 0, ONE (9) },
};

ZaryMover zary_mover_of (const ZaryPosition *position, ZaryRules rules)
{
  ZaryPlaces opposed = zary_position_get_places (position, ZARY_SIDE_OPP, 1) & ZARY_ALL_POINTS;
  ZaryPlaces closed = zary_position_get_held (position, ZARY_SIDE_OPP);
  ZaryMover self = {
    .variant = position->variant,
    .rules = rules,
    .start.occupied = zary_position_get_places (position, ZARY_SIDE_ME, 1),
    .open = ZARY_ALL_POINTS & ~closed,
    .opposed = opposed,
    .blots = opposed & ~closed,
    .bar_first = TRUE,
    .block_zone = zary_position_get_block_zone (position),
  };

  for (int place = 0; place < ZARY_N_PLACES; place++) {
    guint64 count = position->checkers[ZARY_SIDE_ME][place];
    self.start.outcome.low += count * zary_outcome_units[place].low;
    self.start.outcome.high += count * zary_outcome_units[place].high;
  }
  /* Too small a zone is none, which spares most positions every test for a block. */
  if (!zary_mover_is_block (&self, ZARY_ALL_POINTS))
    self.block_zone = 0;
  return self;
}

static gboolean is_open (const ZaryMover *self, int point)
{
  return point >= 1 && (self->open & ZARY_PLACE_BIT (point)) != 0;
}

/* Whether a checker from a full head can play the whole roll alone. */
static gboolean can_run (const ZaryMover *self)
{
  ZaryRoll roll = self->roll;

  if (!zary_roll_is_double (roll))
    return (is_open (self, ZARY_N_POINTS - roll.high) ||
            is_open (self, ZARY_N_POINTS - roll.low)) &&
           is_open (self, ZARY_N_POINTS - roll.high - roll.low);
  for (int move = 1; move <= zary_roll_get_moves (roll); move++)
    if (!is_open (self, ZARY_N_POINTS - move * roll.high))
      return FALSE;
  return TRUE;
}

static gboolean frees_second_checker (const ZaryMover *self)
{
  int die = self->roll.high;
  gboolean is_special = zary_roll_is_double (self->roll) && (die == 3 || die == 4 || die == 6);
  return (is_special || self->rules.head == ZARY_HEAD_RULE_ANY) && !can_run (self);
}

void zary_mover_set_roll (ZaryMover *self, ZaryRoll roll)
{
  self->roll = roll;
  if (self->variant == ZARY_VARIANT_SHORT)
    return;

  int on_head = zary_outcome_count (self->start.outcome, ZARY_N_POINTS);
  int may_leave = on_head == ZARY_N_CHECKERS && frees_second_checker (self) ? 2 : 1;
  self->head_floor = MAX (on_head - may_leave, 0);
}
