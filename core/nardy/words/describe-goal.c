#include "core/nardy/words/describe-goal.h"

#include <glib/gi18n-lib.h>

#include "core/nardy/odds/goal-plays.h"
#include "core/nardy/words/describe.h"

#define MAX_LISTED 6

const char *zary_nardy_describe_goal_group (ZaryGoalGroup group)
{
  static const char *const names[] = {
    [ZARY_GOAL_GROUP_SHORT] = N_ ("Short nardy only"),
    [ZARY_GOAL_GROUP_BOTH] = N_ ("Both games"),
    [ZARY_GOAL_GROUP_DICE] = N_ ("Dice only"),
  };
  return _ (names[group]);
}

const char *zary_nardy_describe_goal_kind (ZaryGoalKind kind)
{
  static const char *const names[ZARY_N_GOAL_KINDS] = {
    [ZARY_GOAL_HIT] = N_ ("Hit a blot"),
    [ZARY_GOAL_HIT_ON] = N_ ("Hit on a point"),
    [ZARY_GOAL_HIT_TWO] = N_ ("Hit two blots"),
    [ZARY_GOAL_ENTER] = N_ ("Enter from the bar"),
    [ZARY_GOAL_ENTER_ALL] = N_ ("Enter all checkers"),
    [ZARY_GOAL_LAND] = N_ ("Land on a point"),
    [ZARY_GOAL_MAKE] = N_ ("Make a point"),
    [ZARY_GOAL_BLOCK] = N_ ("Build a block"),
    [ZARY_GOAL_FULL] = N_ ("Play in full"),
    [ZARY_GOAL_OFF] = N_ ("Bear off a checker"),
    [ZARY_GOAL_OFF_ALL] = N_ ("Bear off all checkers"),
    [ZARY_GOAL_SHOWS] = N_ ("Roll a face"),
    [ZARY_GOAL_SUM] = N_ ("Roll a sum"),
    [ZARY_GOAL_DOUBLE] = N_ ("Roll a double"),
    [ZARY_GOAL_ROLLS] = N_ ("Rolls ticked by hand"),
  };
  return _ (names[kind]);
}

/* The faces or rolls of @goal, which has some: "5 or 6", "4-4, 5-2 or 6-1". */
static char *describe_set (const ZaryGoal *goal)
{
  g_autoptr (GString) others = g_string_new (NULL);
  g_autofree char *last = NULL;

  for (int bit = g_bit_nth_lsf (goal->set, -1); bit >= 0; bit = g_bit_nth_lsf (goal->set, bit)) {
    if (last != NULL)
      g_string_append_printf (others, "%s%s", others->len > 0 ? ", " : "", last);
    g_free (last);
    last = goal->kind == ZARY_GOAL_ROLLS ? zary_nardy_describe_roll (zary_roll_at (bit))
                                         : g_strdup_printf ("%d", bit);
  }
  if (others->len == 0)
    return g_steal_pointer (&last);
  /* Translators: the end of a list of faces or rolls, as in "4, 5 or 6". */
  return g_strdup_printf (_ ("%s or %s"), others->str, last);
}

static gboolean can_list_set (const ZaryGoal *goal)
{
  return goal->set != 0 && __builtin_popcount (goal->set) <= MAX_LISTED;
}

static char *describe_set_goal (const ZaryGoal *goal)
{
  if (!can_list_set (goal))
    return g_strdup (zary_nardy_describe_goal_kind (goal->kind));

  g_autofree char *set = describe_set (goal);
  if (goal->kind == ZARY_GOAL_SHOWS)
    return g_strdup_printf (_ ("Roll %s on either die"), set);
  /* Translators: a goal, as in "Roll 4-4 or 5-2". */
  return g_strdup_printf (C_ ("goal", "Roll %s"), set);
}

char *zary_nardy_describe_goal (const ZaryGoal *goal)
{
  int number = goal->number;

  switch (goal->kind) {
  case ZARY_GOAL_HIT_ON:
    return g_strdup_printf (_ ("Hit on point %d"), number);
  case ZARY_GOAL_LAND:
    return g_strdup_printf (_ ("Land on point %d"), number);
  case ZARY_GOAL_MAKE:
    return g_strdup_printf (_ ("Make point %d"), number);
  case ZARY_GOAL_BLOCK:
    return g_strdup_printf (ngettext ("Hold %d point in a row", "Hold %d points in a row", number),
                            number);
  case ZARY_GOAL_SUM:
    return g_strdup_printf (_ ("Roll a sum of %d"), number);
  case ZARY_GOAL_SHOWS:
  case ZARY_GOAL_ROLLS:
    return describe_set_goal (goal);
  default:
    return g_strdup (zary_nardy_describe_goal_kind (goal->kind));
  }
}

static char *ask_set_goal (const ZaryGoal *goal)
{
  if (!can_list_set (goal))
    return g_strdup (_ ("How many of the 36 rolls are among those chosen?"));

  g_autofree char *set = describe_set (goal);
  /* Translators: faces such as "5 or 6", and rolls such as "4-4 or 5-2". */
  return g_strdup_printf (goal->kind == ZARY_GOAL_SHOWS
                              ? _ ("How many of the 36 rolls show %s on either die?")
                              : _ ("How many of the 36 rolls give %s?"),
                          set);
}

char *zary_nardy_ask_goal (const ZaryGoal *goal)
{
  int number = goal->number;

  switch (goal->kind) {
  case ZARY_GOAL_HIT:
    return g_strdup (_ ("With which rolls can you hit a blot?"));
  case ZARY_GOAL_HIT_ON:
    return g_strdup_printf (_ ("With which rolls can you hit on point %d?"), number);
  case ZARY_GOAL_HIT_TWO:
    return g_strdup (_ ("With which rolls can you hit two blots?"));
  case ZARY_GOAL_ENTER:
    return g_strdup (_ ("With which rolls can you enter from the bar?"));
  case ZARY_GOAL_ENTER_ALL:
    return g_strdup (_ ("With which rolls can you enter all your checkers?"));
  case ZARY_GOAL_LAND:
    return g_strdup_printf (_ ("With which rolls can you land on point %d?"), number);
  case ZARY_GOAL_MAKE:
    return g_strdup_printf (_ ("With which rolls can you make point %d?"), number);
  case ZARY_GOAL_BLOCK:
    return g_strdup_printf (ngettext ("With which rolls can you hold %d point in a row?",
                                      "With which rolls can you hold %d points in a row?", number),
                            number);
  case ZARY_GOAL_FULL:
    return g_strdup (_ ("Which rolls can you play in full?"));
  case ZARY_GOAL_OFF:
    return g_strdup (_ ("With which rolls can you bear off a checker?"));
  case ZARY_GOAL_OFF_ALL:
    return g_strdup (_ ("With which rolls can you bear off all your checkers?"));
  case ZARY_GOAL_SUM:
    return g_strdup_printf (_ ("How many of the 36 rolls have a sum of %d?"), number);
  case ZARY_GOAL_DOUBLE:
    return g_strdup (_ ("How many of the 36 rolls are doubles?"));
  case ZARY_GOAL_SHOWS:
  case ZARY_GOAL_ROLLS:
    return ask_set_goal (goal);
  case ZARY_N_GOAL_KINDS:
    break;
  }
  g_assert_not_reached ();
}

static char *describe_target_obstacle (const ZaryPosition *position, const ZaryGoal *goal)
{
  if (zary_position_get_held (position, ZARY_SIDE_OPP) & zary_goal_get_target (goal))
    return g_strdup_printf (_ ("The opponent holds point %d."), goal->number);
  if (goal->kind == ZARY_GOAL_HIT_ON && position->checkers[ZARY_SIDE_OPP][goal->number] == 0)
    return g_strdup_printf (_ ("The opponent has no checker on point %d."), goal->number);
  return NULL;
}

/* Why no roll can do it here; else NULL. */
static char *describe_obstacle (const ZaryPosition *position, const ZaryGoal *goal)
{
  ZaryGoalKind kind = goal->kind;
  int n_blots = zary_places_count (zary_position_get_blots (position, ZARY_SIDE_OPP));

  if (zary_goal_kind_get_info (kind)->group == ZARY_GOAL_GROUP_DICE)
    return NULL;
  if (zary_position_count_on_board (position, ZARY_SIDE_ME) == 0)
    return g_strdup (_ ("You have no checker on the board."));
  if ((kind == ZARY_GOAL_ENTER || kind == ZARY_GOAL_ENTER_ALL) &&
      position->checkers[ZARY_SIDE_ME][ZARY_PLACE_BAR] == 0)
    return g_strdup (_ ("You have no checker on the bar."));
  if ((kind == ZARY_GOAL_HIT || kind == ZARY_GOAL_HIT_TWO) && n_blots == 0)
    return g_strdup (_ ("The opponent has no blot."));
  if (kind == ZARY_GOAL_HIT_TWO && n_blots == 1)
    return g_strdup (_ ("The opponent has only one blot."));
  return describe_target_obstacle (position, goal);
}

char *zary_nardy_describe_goal_remark (const ZaryPosition *position, const ZaryGoal *goal)
{
  if (zary_goal_is_met (goal, position))
    return g_strdup (
        _ ("The board already meets the goal, so this counts the rolls that keep it."));
  return describe_obstacle (position, goal);
}

const char *zary_nardy_describe_reason (ZaryReason reason)
{
  static const char *const names[] = {
    [ZARY_REASON_OK] = NC_ ("reason", "succeeds"),
    [ZARY_REASON_DICE] = NC_ ("reason", "the dice cannot"),
    [ZARY_REASON_CLOSED] = NC_ ("reason", "closed points"),
    [ZARY_REASON_BAR] = NC_ ("reason", "the bar comes first"),
    [ZARY_REASON_HEAD] = NC_ ("reason", "the head rule"),
    [ZARY_REASON_BLOCK] = NC_ ("reason", "the block rule"),
    [ZARY_REASON_BOTH_DICE] = NC_ ("reason", "the whole roll must be played"),
    [ZARY_REASON_LARGER_DIE] = NC_ ("reason", "the larger die must be played"),
  };
  return g_dpgettext2 (GETTEXT_PACKAGE, "reason", names[reason]);
}

static char *describe_closed (ZaryPlaces closed)
{
  g_autofree char *points = zary_nardy_describe_points (closed);

  switch (zary_places_count (closed)) {
  case 1:
    return g_strdup_printf (_ ("Point %s is closed."), points);
  case 2:
    return g_strdup_printf (_ ("Points %s are both closed."), points);
  default:
    return g_strdup_printf (_ ("Points %s are all closed."), points);
  }
}

static char *describe_bar (const ZaryVerdict *verdict, const char *route)
{
  ZaryPlaces closed = verdict->marks & ZARY_ALL_POINTS;
  g_autofree char *points = zary_nardy_describe_points (closed);

  switch (zary_places_count (closed)) {
  case 0:
    return g_strdup_printf (_ ("You must enter from the bar first, which leaves too little of the "
                               "roll for %s."),
                            route);
  case 1:
    return g_strdup_printf (_ ("You must enter from the bar before playing %s, and point %s is "
                               "closed."),
                            route, points);
  default:
    return g_strdup_printf (_ ("You must enter from the bar before playing %s, and points %s are "
                               "both closed."),
                            route, points);
  }
}

static char *describe_head (const ZaryVerdict *verdict, const char *route)
{
  int leaving = 0;
  for (int i = 0; i < verdict->route.n_steps; i++)
    leaving += verdict->route.steps[i].from == zary_long_get_head (ZARY_SIDE_ME);

  return g_strdup_printf (
      ngettext ("%s would take %d checker from the head on point 24, more than this turn allows.",
                "%s would take %d checkers from the head on point 24, more than this turn allows.",
                leaving),
      route, leaving);
}

static char *describe_block (const ZaryVerdict *verdict, const char *route)
{
  g_autofree char *points = zary_nardy_describe_points (verdict->marks);

  if (verdict->route.n_steps == 0)
    return g_strdup_printf (_ ("The block on %s shuts in all 15 opposing checkers and must be "
                               "broken."),
                            points);
  return g_strdup_printf (_ ("%s would shut in all 15 opposing checkers with a block on %s."),
                          route, points);
}

static char *describe_both_dice (const ZaryVerdict *verdict, const char *route)
{
  if (verdict->route.n_steps == 0)
    return g_strdup (_ ("It is so now, but you must move, and every legal play gives it up."));
  return g_strdup_printf (_ ("%s does it, but you must play as much of the roll as you can, and no "
                             "such play does."),
                          route);
}

static char *describe_success (const ZaryVerdict *verdict, const char *route, const ZaryGoal *goal)
{
  if (zary_goal_kind_get_info (goal->kind)->group == ZARY_GOAL_GROUP_DICE)
    return g_strdup (_ ("The dice show it."));
  if (verdict->n_plays == 0)
    return g_strdup (_ ("There is no legal move, and the board already meets the goal."));
  return g_strdup_printf (_ ("%s does it."), route);
}

static char *describe_miss (const ZaryPosition *position, const ZaryGoal *goal)
{
  if (zary_goal_kind_get_info (goal->kind)->group == ZARY_GOAL_GROUP_DICE)
    return g_strdup (_ ("The dice do not show it."));

  char *obstacle = describe_obstacle (position, goal);
  if (obstacle != NULL)
    return obstacle;
  return g_strdup (_ ("These dice cannot do it, even with nothing in the way."));
}

char *zary_nardy_describe_rule (const ZaryVerdict *verdict, const char *route)
{
  switch (verdict->reason) {
  case ZARY_REASON_CLOSED:
    return describe_closed (verdict->marks);
  case ZARY_REASON_BAR:
    return describe_bar (verdict, route);
  case ZARY_REASON_HEAD:
    return describe_head (verdict, route);
  case ZARY_REASON_BLOCK:
    return describe_block (verdict, route);
  case ZARY_REASON_BOTH_DICE:
    return g_strdup_printf (
        _ ("You must play as much of the roll as you can, and %s leaves a part unplayed."), route);
  case ZARY_REASON_LARGER_DIE:
    return g_strdup_printf (_ ("Only one die can be played, so it must be the %d, and %s uses the "
                               "%d."),
                            verdict->roll.high, route, verdict->roll.low);
  default:
    g_assert_not_reached ();
  }
}

gboolean zary_nardy_verdict_quotes_play (const ZaryVerdict *verdict, const ZaryGoal *goal)
{
  return verdict->reason == ZARY_REASON_OK && verdict->n_plays > 0 &&
         zary_goal_kind_get_info (goal->kind)->group != ZARY_GOAL_GROUP_DICE;
}

char *zary_nardy_describe_verdict (const ZaryVerdict *verdict, const ZaryPosition *position,
                                   const ZaryGoal *goal)
{
  g_autofree char *route = zary_nardy_describe_route (&verdict->route, goal);

  switch (verdict->reason) {
  case ZARY_REASON_OK:
    return describe_success (verdict, route, goal);
  case ZARY_REASON_DICE:
    return describe_miss (position, goal);
  case ZARY_REASON_BOTH_DICE:
    return describe_both_dice (verdict, route);
  default:
    return zary_nardy_describe_rule (verdict, route);
  }
}
