#include "core/nardy/judge/network/sketch.h"

enum {
  ROWS_PER_SIDE = ZARY_N_CHECKER_ROWS / 2,
  NEXT_SIDE = ROWS_PER_SIDE, /* its first row */
};

static int get_row (int place, int level)
{
  return place * ZARY_N_LEVELS + MIN (level, ZARY_N_LEVELS - 1);
}

ZarySketch zary_sketch_of (const ZaryPosition *position, ZarySide moved, ZaryTerms *rows)
{
  ZarySketch self = { .variant = position->variant };

  rows->count = 0;
  for (ZarySide side = ZARY_SIDE_ME; side <= ZARY_SIDE_OPP; side++)
    for (int place = 0; place < ZARY_N_PLACES; place++)
      for (int level = 0; level < position->checkers[side][place]; level++) {
        int row = get_row (zary_place_for_side (position->variant, side, place), level);
        zary_terms_add (rows, side == moved ? row : NEXT_SIDE + row, 1);
      }
  zary_sketch_apply (&self, rows);
  zary_terms_add (rows, ZARY_N_CHECKER_ROWS, 1);
  return self;
}

/* @before and @after hold four bits for each place from @first_place. */
static ZaryTerm *list_moved (ZaryTerm *next, guint64 before, guint64 after, int first_place)
{
  for (guint64 changed = before ^ after; changed != 0;) {
    int shift = __builtin_ctzll (changed) & ~3;
    int had = (int) (before >> shift & 0xF);
    int has = (int) (after >> shift & 0xF);

    for (int level = MIN (had, has); level < MAX (had, has); level++)
      *next++ =
          (ZaryTerm){ get_row (first_place + shift / 4, level), (float) (2 * (has > had) - 1) };
    changed &= ~((guint64) 0xF << shift);
  }
  return next;
}

void zary_sketch_list_changes (const ZarySketch *self, ZaryOutcome before, ZaryOutcome after,
                               ZaryTerms *changes)
{
  ZaryPlaces hits = zary_outcome_get_hits (after);
  int on_bar = self->next.checkers[ZARY_PLACE_BAR];
  ZaryTerm *next = list_moved (changes->list, before.low, after.low, 0);

  next = list_moved (next, before.high, after.high ^ (guint64) hits << ZARY_OUTCOME_HITS_SHIFT,
                     ZARY_OUTCOME_PLACES_PER_WORD);
  for (; hits != 0; hits &= hits - 1) {
    int blot = zary_place_turn (self->variant, zary_places_lowest (hits));
    *next++ = (ZaryTerm){ NEXT_SIDE + get_row (blot, 0), -1 };
    *next++ = (ZaryTerm){ NEXT_SIDE + get_row (ZARY_PLACE_BAR, on_bar++), 1 };
  }
  changes->count = (int) (next - changes->list);
}

void zary_sketch_apply (ZarySketch *self, const ZaryTerms *changes)
{
  for (const ZaryTerm *term = changes->list; term < changes->list + changes->count; term++) {
    ZarySketchSide *side = term->row < NEXT_SIDE ? &self->moved : &self->next;
    guint place = (guint) term->row % ROWS_PER_SIDE / ZARY_N_LEVELS;

    side->checkers[place] = (guint8) (side->checkers[place] + (int) term->factor);
    side->above[(guint) term->row % ZARY_N_LEVELS] ^= ZARY_PLACE_BIT (place) & ~1U;
  }
}

ZaryPhase zary_sketch_get_phase (const ZarySketch *self)
{
  int first = zary_sketch_side_get_rear (&self->moved);
  int second = zary_sketch_side_get_rear (&self->next);
  gboolean have_passed = self->variant == ZARY_VARIANT_SHORT
                             ? first + second <= ZARY_N_POINTS || MIN (first, second) == 0
                             : MAX (first, second) <= ZARY_N_POINTS / 2;

  if (have_passed)
    return ZARY_PHASE_RACE;
  return self->moved.checkers[ZARY_PLACE_OFF] > 0 && self->next.checkers[ZARY_PLACE_OFF] > 0
             ? ZARY_PHASE_FEW
             : ZARY_PHASE_CONTACT;
}

int zary_sketch_get_stake (const ZarySketch *self, const ZarySketchSide *loser)
{
  if (loser->checkers[ZARY_PLACE_OFF] > 0)
    return 1;
  if (self->variant == ZARY_VARIANT_LONG)
    return 2;

  gboolean is_clear = zary_sketch_get_phase (self) == ZARY_PHASE_RACE &&
                      zary_sketch_side_get_rear (loser) <= ZARY_N_POINTS - ZARY_N_HOME_POINTS;
  return is_clear ? 2 : 3;
}
