#include "core/nardy/drill/self-play.h"

#include "core/nardy/moves/successors.h"
#include "core/nardy/odds/shots.h"

enum {
  MAX_TURNS = 200, /* a game that drags on has shown enough */
  HIGHEST_KEY_POINT = 9,
  LOWEST_KEY_POINT = 3,
};

/* What things are worth, roughly in points held. */
static const double worth_of_key_point = 0.8;
static const double worth_of_hit = 2.0;
static const double worth_of_checker_off = 2.0;
static const double cost_of_shot = 0.05;
static const double cost_of_checker_outside = 0.3;
static const double cost_of_straggling = 0.004; /* for each square of a checker's pips */
static const double cost_of_stacking = 0.06;    /* for each square of the checkers above three */
static const double cost_of_burying = 0.7;      /* a checker past the key points, out of play */
static const double whim = 0.8;

static double judge_spread (const ZaryPosition *position)
{
  gboolean is_home = zary_position_is_home (position, ZARY_SIDE_ME);
  double cost = 0;

  for (int place = 1; place < ZARY_N_PLACES; place++) {
    int count = position->checkers[ZARY_SIDE_ME][place];
    int stacked = MAX (count - 3, 0);

    cost += cost_of_stacking * stacked * stacked;
    if (place > ZARY_N_HOME_POINTS)
      cost += count * (cost_of_checker_outside + cost_of_straggling * place * place);
    else if (place < LOWEST_KEY_POINT && !is_home)
      cost += count * cost_of_burying;
  }
  return -cost;
}

static double judge (const ZaryPosition *position)
{
  ZaryPlaces held = zary_position_get_held (position, ZARY_SIDE_ME);
  ZaryPlaces key_points =
      zary_places_up_to (HIGHEST_KEY_POINT) & ~zary_places_up_to (LOWEST_KEY_POINT - 1);
  double value = zary_places_count (held) + judge_spread (position) +
                 worth_of_checker_off * position->checkers[ZARY_SIDE_ME][ZARY_PLACE_OFF];

  if (position->variant == ZARY_VARIANT_LONG)
    return value;
  return value + worth_of_key_point * zary_places_count (held & key_points) +
         worth_of_hit * position->checkers[ZARY_SIDE_OPP][ZARY_PLACE_BAR] -
         cost_of_shot * zary_exposure_of (position).total;
}

ZaryPosition zary_self_play_turn (const ZaryPosition *position, ZaryRoll roll, GRand *rand)
{
  g_autoptr (GArray) successors = zary_successors_list (position, (ZaryRules){ 0 }, roll);
  const ZaryPosition *chosen = position;
  double best = -G_MAXDOUBLE;

  for (guint i = 0; i < successors->len; i++) {
    const ZaryPosition *after = &g_array_index (successors, ZaryPosition, i);
    double value = judge (after) + whim * g_rand_double (rand);
    if (value > best) {
      best = value;
      chosen = after;
    }
  }
  return zary_position_turn (chosen);
}

GArray *zary_self_play (ZaryVariant variant, GRand *rand)
{
  GArray *game = g_array_new (FALSE, FALSE, sizeof (ZaryPosition));
  ZaryPosition position = zary_position_start (variant);

  while (game->len < MAX_TURNS && zary_position_count_on_board (&position, ZARY_SIDE_OPP) > 0) {
    g_array_append_val (game, position);
    position = zary_self_play_turn (&position, zary_roll_throw (rand), rand);
  }
  return game;
}
