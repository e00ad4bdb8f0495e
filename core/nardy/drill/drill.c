#include "core/nardy/drill/drill.h"

#include "core/nardy/drill/best-play.h"
#include "core/nardy/drill/self-play.h"
#include "core/number/parse.h"

enum {
  OPENING_TURNS = 4,       /* too familiar to ask about */
  MAX_SUCCESSES = 32,      /* beyond this many cells, ticking them all is nearly right */
  MAX_EASY_SUCCESSES = 20, /* about what one checker, or two, can do */
  MAX_PIPS = ZARY_N_CHECKERS * ZARY_PLACE_BAR,
  MIDPOINT = 13,
};

/* Picks a goal for the position of @question, and says whether the two suit @level. */
typedef gboolean (*PoseFunc) (ZaryNardyQuestion *question, ZaryDrillLevel level, GRand *rand);

/* How many of the 21 rolls a rule forbids; -1 if the question is not worth asking. */
static int count_traps (const ZaryNardyQuestion *question, int max_successes)
{
  ZaryGrid grid;
  int traps = 0;

  zary_grid_fill (&grid, &question->position, question->rules, &question->goal);
  for (int index = 0; index < ZARY_N_ROLLS; index++)
    traps += zary_reason_is_rule (grid.verdicts[index].reason);
  return grid.count > 0 && grid.count <= max_successes ? traps : -1;
}

static gboolean has_traps_for (const ZaryNardyQuestion *question, ZaryDrillLevel level)
{
  static const int fewest[] = { 0, 1, 3 };
  static const int most[] = { 0, 2, ZARY_N_ROLLS };
  int traps = count_traps (question, level == ZARY_DRILL_EASY ? MAX_EASY_SUCCESSES : MAX_SUCCESSES);

  return traps >= fewest[level] && traps <= most[level];
}

static int count_on_bar (const ZaryNardyQuestion *question)
{
  return question->position.checkers[ZARY_SIDE_ME][ZARY_PLACE_BAR];
}

static gboolean pose_hit (ZaryNardyQuestion *question, ZaryDrillLevel level, GRand *rand)
{
  int n_blots = zary_places_count (zary_position_get_blots (&question->position, ZARY_SIDE_OPP));

  question->goal = (ZaryGoal){ ZARY_GOAL_HIT };
  if (count_on_bar (question) > 0 || (level == ZARY_DRILL_EASY && n_blots > 1) ||
      (level == ZARY_DRILL_HARD && n_blots < 2))
    return FALSE;
  return has_traps_for (question, level);
}

static gboolean pose_entry (ZaryNardyQuestion *question, ZaryDrillLevel level, GRand *rand)
{
  static const ZaryGoalKind goals[] = { ZARY_GOAL_ENTER, ZARY_GOAL_ENTER_ALL, ZARY_GOAL_HIT };

  question->goal = (ZaryGoal){ goals[level] };
  if (level == ZARY_DRILL_MEDIUM ? count_on_bar (question) < 2 : count_on_bar (question) != 1)
    return FALSE;
  return level == ZARY_DRILL_HARD ? has_traps_for (question, level)
                                  : count_traps (question, MAX_SUCCESSES) > 0;
}

static gboolean pose_landing (ZaryNardyQuestion *question, ZaryDrillLevel level, GRand *rand)
{
  const ZaryPosition *position = &question->position;
  int point = g_rand_int_range (rand, 1, ZARY_N_POINTS);

  question->goal = (ZaryGoal){ ZARY_GOAL_LAND, point };
  return position->checkers[ZARY_SIDE_ME][point] == 0 &&
         !zary_position_is_home (position, ZARY_SIDE_ME) && has_traps_for (question, level);
}

static gboolean pose_pips (ZaryNardyQuestion *question, ZaryDrillLevel level, GRand *rand)
{
  ZaryPlaces mine = zary_position_get_places (&question->position, ZARY_SIDE_ME, 1);
  ZaryDrillLevel spread = ZARY_DRILL_HARD;

  if (zary_places_highest (mine) <= ZARY_N_HOME_POINTS)
    spread = ZARY_DRILL_EASY;
  else if (zary_places_highest (mine) <= MIDPOINT)
    spread = ZARY_DRILL_MEDIUM;
  question->goal = (ZaryGoal){ ZARY_GOAL_FULL };
  return spread == level && zary_places_count (mine) >= 3;
}

/* Tries the positions of a new game in random order. */
static gboolean pose_from_game (ZaryNardyQuestion *question, ZaryDrillCard card, GRand *rand)
{
  static const PoseFunc posers[ZARY_N_DRILL_KINDS] = {
    [ZARY_DRILL_HITS] = pose_hit,
    [ZARY_DRILL_ENTRIES] = pose_entry,
    [ZARY_DRILL_LANDINGS] = pose_landing,
    [ZARY_DRILL_PIPS] = pose_pips,
  };
  gboolean is_long =
      card.kind == ZARY_DRILL_LANDINGS || (card.kind == ZARY_DRILL_PIPS && g_rand_boolean (rand));
  g_autoptr (GArray) game = zary_self_play (is_long ? ZARY_VARIANT_LONG : ZARY_VARIANT_SHORT, rand);

  while (game->len > OPENING_TURNS) {
    int turn = g_rand_int_range (rand, OPENING_TURNS, (int) game->len);
    question->position = g_array_index (game, ZaryPosition, turn);
    if (posers[card.kind](question, card.level, rand))
      return TRUE;
    g_array_remove_index_fast (game, turn);
  }
  return FALSE;
}

ZaryNardyAnswer *zary_drill_deal_decision (const ZaryDecision *decision)
{
  ZaryNardyQuestion question = { .position = decision->position,
                                 .rules = decision->rules,
                                 .goal = zary_goal_default (&decision->position),
                                 .roll = decision->roll };
  return zary_nardy_answer_new (&question, NULL, NULL, NULL);
}

/* The closer the next best play, the harder the best is to find. */
static ZaryNardyAnswer *deal_play (ZaryDrillCard card, GRand *rand)
{
  static const double leads[ZARY_N_DRILL_LEVELS + 1] = { 1, 0.15, 0.08, 0.045 };
  ZaryDecision decision = zary_best_play_deal (
      card.kind == ZARY_DRILL_LONG_PLAYS ? ZARY_VARIANT_LONG : ZARY_VARIANT_SHORT,
      leads[card.level + 1], leads[card.level], rand);

  return zary_drill_deal_decision (&decision);
}

ZaryNardyAnswer *zary_drill_deal (ZaryDrillCard card)
{
  /* With the seed alone, a change of level would often bring the same position back. */
  const guint32 seeds[] = { card.seed, card.kind, card.level };
  g_autoptr (GRand) rand = g_rand_new_with_seed_array (seeds, G_N_ELEMENTS (seeds));
  ZaryNardyQuestion question = { 0 };

  if (zary_drill_kind_asks_play (card.kind))
    return deal_play (card, rand);
  /* Every kind and level turns up within a few games. */
  while (!pose_from_game (&question, card, rand))
    continue;
  return zary_nardy_answer_new (&question, NULL, NULL, NULL);
}

ZaryDrillMark zary_drill_mark_ticks (ZaryNardyAnswer *dealt, ZaryRolls ticked)
{
  const ZaryGrid *grid = zary_nardy_answer_get_grid (dealt);
  ZaryRolls successes = zary_grid_get_successes (grid);

  return (ZaryDrillMark){
    .is_right = ticked == successes,
    .given = zary_rolls_count_cells (ticked),
    .expected = grid->count,
    .missed = successes & ~ticked,
    .wrong = ticked & ~successes,
  };
}

gboolean zary_drill_mark_number (ZaryDrillMark *mark, ZaryDrillKind kind, ZaryNardyAnswer *dealt,
                                 const char *text, GError **error)
{
  const ZaryPosition *position = &zary_nardy_answer_get_question (dealt)->position;
  gboolean is_pips = kind == ZARY_DRILL_PIPS;
  int expected = is_pips ? zary_position_get_pips (position, ZARY_SIDE_ME)
                         : zary_nardy_answer_get_grid (dealt)->count;
  gint64 given = 0;

  if (!zary_parse_whole_in_range (text, 0, is_pips ? MAX_PIPS : ZARY_N_CELLS, &given, error))
    return FALSE;
  *mark = (ZaryDrillMark){ given == expected, (int) given, expected };
  return TRUE;
}
