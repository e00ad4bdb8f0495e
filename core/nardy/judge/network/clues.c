#include "core/nardy/judge/network/clues.h"

#include <math.h>

typedef enum {
  CLUE_PIPS,
  CLUE_LEAD,
  CLUE_MARS_LEAD, /* of the way home over the other side's whole way */
  CLUE_CROSSINGS,
  CLUE_REAR,
  CLUE_PIPS_TO_PASS,
  CLUE_SPARE_PIPS,
  CLUE_REAR_ANCHOR,
  CLUE_FRONT_ANCHOR,
  CLUE_EXPOSED,
  CLUE_SHUT_OUT,
  CLUE_WAITING,
  CLUE_WORST_WALL,
  CLUE_WALL_AHEAD,
  CLUE_WALLED_IN,
  CLUE_ROW_AHEAD,
  CLUE_MOBILITY,
  CLUE_SHOTS,
  CLUE_SHOT_PIPS,
  CLUE_DOUBLE_SHOTS,
  CLUE_POINTING,
  CLUE_BUILDING,
  CLUE_ESCAPES,
  CLUE_REAR_STUCK,
  CLUE_CRUNCHING,
  CLUE_AWKWARD,
  CLUES_PER_SIDE,
} Clue;

G_STATIC_ASSERT (ZARY_N_CLUES == 2 * CLUES_PER_SIDE);

enum {
  ROLL_LANES = 24, /* the 21 rolls, filled up to whole vectors */
  HOME = 0x7E,
  BUILDING_ZONE = 0x1F8, /* points 3 to 8 */
  FAR_QUARTER = HOME << 18,
};

/* One side's part of the board, in its own numbering. */
typedef struct {
  ZaryPlaces mine, held;
  ZaryPlaces spare; /* can leave without giving up a point */
  ZaryPlaces open;
  ZaryPlaces targets; /* blots; in long nardy, free points that the other side could use */
  int rear;
  int on_bar;
} Ground;

ZARY_INLINE ZaryPlaces turn_points (ZaryVariant variant, ZaryPlaces points)
{
  if (variant == ZARY_VARIANT_LONG)
    return zary_long_turn_points (points);

  points = GUINT32_SWAP_LE_BE (points & ZARY_ALL_POINTS);
  points = (points & 0x0F0F0F0F) << 4 | (points >> 4 & 0x0F0F0F0F);
  points = (points & 0x33333333) << 2 | (points >> 2 & 0x33333333);
  points = (points & 0x55555555) << 1 | (points >> 1 & 0x55555555);
  return points >> (31 - ZARY_PLACE_BAR);
}

ZARY_INLINE ZaryPlaces within_a_die (ZaryPlaces from)
{
  ZaryPlaces three = from >> 1 | from >> 2 | from >> 3;
  return three | three >> 3;
}

ZARY_INLINE Ground survey (ZaryVariant variant, const ZarySketchSide *side,
                           const ZarySketchSide *other)
{
  const int level = zary_variant_count_to_hold (variant) - 1;
  const ZaryPlaces held = side->above[level] & ZARY_ALL_POINTS;
  const ZaryPlaces open = ZARY_ALL_POINTS & ~turn_points (variant, other->above[level]);
  const ZaryPlaces wanted =
      variant == ZARY_VARIANT_SHORT ? other->above[0] : within_a_die (other->above[0]);

  return (Ground){
    .mine = side->above[0],
    .held = held,
    .spare = side->above[level + 1] | (side->above[0] & ~held),
    .open = open,
    .targets = turn_points (variant, wanted) & open & ~side->above[0],
    .rear = zary_sketch_side_get_rear (side),
    .on_bar = side->checkers[ZARY_PLACE_BAR],
  };
}

/* The pips that bring every checker of @side down to @point. */
ZARY_INLINE int count_pips_to (const ZarySketchSide *side, int point)
{
  gint16 pips = 0;
  for (gint16 place = 0; place < (gint16) ZARY_SKETCH_PLACES; place++)
    pips = (gint16) (pips + side->checkers[place] * MAX ((gint16) (place - point), 0));
  return pips;
}

ZARY_INLINE void count_race (const ZarySketchSide *side, int pips, int other_pips, float *clues)
{
  const int to_home = count_pips_to (side, ZARY_N_HOME_POINTS);
  const int rear = zary_sketch_side_get_rear (side);
  int crossings = 0;

  for (int place = 0; place < ZARY_SKETCH_PLACES; place++)
    crossings += side->checkers[place] * ((place + ZARY_N_FACES - 1) / ZARY_N_FACES);

  /* A lead is worth less the longer the race, by the root of its length. */
  const float lead = (float) (other_pips - pips) / sqrtf ((float) (other_pips + pips + 8));
  const float mars = (float) (other_pips - to_home) / sqrtf ((float) (other_pips + to_home + 8));

  clues[CLUE_PIPS] = (float) pips / 150;
  clues[CLUE_LEAD] = MAX (lead, 0) / (1 + fabsf (lead) / 4) / 2;
  clues[CLUE_MARS_LEAD] = side->checkers[ZARY_PLACE_OFF] > 0 ? 0 : 1 - mars / (3 + fabsf (mars));
  clues[CLUE_CROSSINGS] = (float) crossings / 25;
  clues[CLUE_REAR] = (float) rear / 16;
}

ZARY_INLINE void count_shape (ZaryVariant variant, const ZarySketchSide *side, const Ground *ground,
                              const Ground *theirs, float *clues)
{
  const gboolean is_short = variant == ZARY_VARIANT_SHORT;
  const int passed = is_short ? ZARY_PLACE_BAR - theirs->rear : ZARY_N_POINTS / 2;
  const ZaryPlaces anchors =
      ground->held & (is_short ? FAR_QUARTER | FAR_QUARTER >> 1 : FAR_QUARTER >> 1);
  const ZaryPlaces behind = ~zary_places_up_to (passed);
  const int start = is_short ? ZARY_PLACE_BAR : ZARY_N_POINTS;
  const int closed = zary_places_count (~ground->open & within_a_die (ZARY_PLACE_BIT (start)));

  clues[CLUE_PIPS_TO_PASS] = (float) count_pips_to (side, passed) / 100;
  clues[CLUE_REAR_ANCHOR] = (float) zary_places_highest (ground->held | 1) / 16;
  clues[CLUE_FRONT_ANCHOR] = anchors != 0 ? (float) (27 - zary_places_lowest (anchors)) / 6 : 0;
  clues[CLUE_EXPOSED] = (float) zary_places_count (ground->mine & ~side->above[1] & behind) / 3;
  clues[CLUE_SHUT_OUT] = (float) (closed * closed) / 20;
  clues[CLUE_WAITING] = clues[CLUE_SHUT_OUT] * sqrtf (side->checkers[start]);
}

/* A wall is the closed points among the six before a place. */
ZARY_INLINE void count_walls (const ZarySketchSide *side, const Ground *ground, float *clues)
{
  const ZaryPlaces closed = ZARY_ALL_POINTS & ~ground->open;
  const ZaryPlaces path = zary_places_up_to (ground->rear);
  ZaryPlaces walls[ZARY_N_FACES + 1] = { zary_places_up_to (ZARY_PLACE_BAR) }; /* by least size */
  ZaryPlaces row = closed & path;
  int worst = 0;
  int ahead = 0;
  int walled_in = 0;
  int row_ahead = 0;
  int mobility = 0;

  for (int die = 1; die <= ZARY_N_FACES; die++) {
    for (int size = die; size > 0; size--)
      walls[size] |= walls[size - 1] & closed << die;
    mobility += zary_places_count (ground->spare >> die & ground->open);
    row_ahead += row != 0;
    row &= row >> 1;
  }
  for (int size = 3; size <= ZARY_N_FACES; size++) {
    worst += walls[size] != 0;
    ahead += (walls[size] & path) != 0;
    for (int level = 0; level < 3; level++)
      walled_in += zary_places_count (walls[size] & side->above[level]);
  }

  /* What can be played in front of the last real wall is the time that the side can wait. */
  const int free_up_to = zary_places_lowest ((walls[3] & path) | ZARY_PLACE_BIT (ZARY_N_POINTS));
  gint16 spare_pips = 0;
  for (gint16 place = 0; place < (gint16) ZARY_SKETCH_PLACES; place++) {
    const gint16 pips = (gint16) (place < (gint16) free_up_to ? MAX (place - 4, 0) : 0);
    spare_pips = (gint16) (spare_pips + side->checkers[place] * pips);
  }

  clues[CLUE_SPARE_PIPS] = (float) spare_pips / 60;
  clues[CLUE_WORST_WALL] = (float) worst / 2;
  clues[CLUE_WALL_AHEAD] = (float) (ahead * ahead) / 6;
  clues[CLUE_WALLED_IN] = (float) walled_in / 6;
  clues[CLUE_ROW_AHEAD] = (float) row_ahead / 4;
  clues[CLUE_MOBILITY] = (float) mobility / 16;
}

/* All bits or none. Conditions as masks let the compiler take several rolls at once. */
ZARY_INLINE ZaryPlaces when (gboolean condition)
{
  return -(ZaryPlaces) condition;
}

/* As zary_places_highest, for which there is no vector instruction, and 0 for none. */
ZARY_INLINE guint32 find_highest (ZaryPlaces places)
{
  const union {
    float value;
    guint32 bits;
  } number = { (float) (gint32) (places | 1) };
  return (number.bits >> 23) - 127;
}

ZARY_INLINE void count_rolls (const Ground *ground, float *clues)
{
  static const guint32 highs[ROLL_LANES] = { 1, 2, 2, 3, 3, 3, 4, 4, 4, 4, 5,
                                             5, 5, 5, 5, 6, 6, 6, 6, 6, 6 };
  static const guint32 lows[ROLL_LANES] = { 1, 1, 2, 1, 2, 3, 1, 2, 3, 4, 1,
                                            2, 3, 4, 5, 1, 2, 3, 4, 5, 6 };
  static const guint32 weights[ROLL_LANES] = { 1, 2, 1, 2, 2, 1, 2, 2, 2, 1, 2,
                                               2, 2, 2, 1, 2, 2, 2, 2, 2, 1 };
  const ZaryPlaces bar = ZARY_PLACE_BIT (ZARY_PLACE_BAR);
  const ZaryPlaces open = ground->open;
  const ZaryPlaces targets = ground->targets;
  const ZaryPlaces spare = ground->spare;
  const ZaryPlaces on_board = ground->mine & ~bar;
  const ZaryPlaces firsts = ground->on_bar > 0 ? bar : on_board;
  const ZaryPlaces still_on_bar = when (ground->on_bar > 1);
  const ZaryPlaces may_third = when (ground->on_bar < 3);
  const ZaryPlaces may_fourth = when (ground->on_bar < 4);
  const ZaryPlaces rear = ZARY_PLACE_BIT (ground->rear);
  const ZaryPlaces outside = on_board & ~HOME;
  const ZaryPlaces to_build = BUILDING_ZONE & ~ground->held & open;
  const ZaryPlaces builders = spare | (on_board & ~zary_places_up_to (7));
  const ZaryPlaces low_spares = ground->rear <= ZARY_N_HOME_POINTS ? spare : 0;
  guint32 shots = 0;
  guint32 shot_pips = 0;
  guint32 double_shots = 0;
  guint32 pointing = 0;
  guint32 building = 0;
  guint32 escapes = 0;
  guint32 stuck = 0;
  guint32 crunching = 0;
  guint32 awkward = 0;

  for (int i = 0; i < ROLL_LANES; i++) {
    const guint32 high = highs[i];
    const guint32 low = lows[i];
    const guint32 cells = weights[i];
    const ZaryPlaces is_double = when (high == low);

    const ZaryPlaces by_high = firsts >> high & open;
    const ZaryPlaces by_low = firsts >> low & open;
    const ZaryPlaces then_low =
        ((on_board | by_high) & ~still_on_bar) >> low & open & when (by_high != 0);
    const ZaryPlaces then_high =
        ((on_board | by_low) & ~still_on_bar) >> high & open & when (by_low != 0);
    const ZaryPlaces repeats = is_double & open & when (by_high != 0);
    const ZaryPlaces third = (on_board | by_high | then_low) >> high & repeats & may_third;
    const ZaryPlaces fourth = (on_board | by_high | third) >> high & repeats & may_fourth;
    const ZaryPlaces hits = (by_high | by_low | then_low | then_high | third | fourth) & targets;
    const ZaryPlaces hit_twice =
        when ((hits & (hits - 1)) != 0) & ((when ((by_high & targets) != 0) & then_low) |
                                           (when ((by_low & targets) != 0) & then_high));
    shots += cells & when (hits != 0);
    shot_pips += cells * find_highest (hits);
    double_shots += cells & when ((hit_twice & targets) != 0);

    const ZaryPlaces pairs = builders >> high & builders >> low & open;
    const ZaryPlaces spare_high = spare >> high & open;
    const ZaryPlaces spare_low = spare >> low & open;
    const ZaryPlaces spare_run = (spare_high >> low | spare_low >> high) & open;
    const ZaryPlaces covers = (spare_high | spare_low | spare_run) & on_board;
    pointing += cells & when ((pairs & targets) != 0);
    building += cells & when (((pairs | covers) & to_build) != 0);

    const ZaryPlaces rear_high = rear >> high & open;
    const ZaryPlaces rear_low = rear >> low & open;
    escapes += cells & when (((rear_high >> low | rear_low >> high) & open) != 0);
    stuck += cells & when ((rear_high | rear_low) == 0);
    crunching +=
        cells & (when ((outside >> high & open) == 0) | when ((outside >> low & open) == 0));

    /* A roll is easy if spare checkers, or the last two together, can play it onto my points. */
    const ZaryPlaces high_is_safe =
        when (((spare_high & on_board) | (low_spares & 1U << high)) != 0);
    const ZaryPlaces low_is_safe = when (((spare_low & on_board) | (low_spares & 1U << low)) != 0);
    const ZaryPlaces clears =
        when ((rear_high & on_board) != 0) & when ((rear_low & on_board) != 0);
    const ZaryPlaces runs = when (((spare_run & on_board) | (spare_high & spare_low)) != 0);
    awkward +=
        cells & ~((high_is_safe & low_is_safe) | (clears & when ((rear & spare) == 0)) | runs);
  }

  clues[CLUE_SHOTS] = (float) shots / 20;
  clues[CLUE_SHOT_PIPS] = (float) shot_pips / 250;
  clues[CLUE_DOUBLE_SHOTS] = (float) double_shots / 10;
  clues[CLUE_POINTING] = (float) pointing / 10;
  clues[CLUE_BUILDING] = (float) building / 20;
  clues[CLUE_ESCAPES] = (float) escapes / 20;
  clues[CLUE_REAR_STUCK] = (float) stuck / 20;
  clues[CLUE_CRUNCHING] = (float) crunching / 30;
  clues[CLUE_AWKWARD] = (float) awkward / 20;
}

ZARY_VECTORIZED static void count_clues (const ZarySketch *sketch, float clues[ZARY_N_CLUES])
{
  const ZarySketchSide *sides[] = { &sketch->moved, &sketch->next };
  const int pips[] = { count_pips_to (sides[0], 0), count_pips_to (sides[1], 0) };
  const Ground grounds[] = { survey (sketch->variant, sides[0], sides[1]),
                             survey (sketch->variant, sides[1], sides[0]) };
  const gboolean has_contact = zary_sketch_get_phase (sketch) != ZARY_PHASE_RACE;

  for (int i = 0; i < 2; i++, clues += CLUES_PER_SIDE) {
    count_race (sides[i], pips[i], pips[1 - i], clues);
    if (has_contact) {
      count_shape (sketch->variant, sides[i], &grounds[i], &grounds[1 - i], clues);
      count_walls (sides[i], &grounds[i], clues);
      count_rolls (&grounds[i], clues);
    }
  }
}

void zary_clues_list (const ZarySketch *sketch, ZaryTerms *clues)
{
  float values[ZARY_N_CLUES] = { 0 };
  int count = 0;

  count_clues (sketch, values);
  for (int i = 0; i < ZARY_N_CLUES; i++) {
    clues->list[count] = (ZaryTerm){ i, values[i] };
    count += values[i] > 0;
  }
  clues->count = count;
  zary_terms_add (clues, ZARY_N_CLUES, 1);
}
