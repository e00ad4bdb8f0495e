#include "core/nardy/moves/verdict.h"

#include "core/nardy/moves/generate.h"

/* The shortest sequence of some kind that meets the aim. */
typedef struct {
  gboolean found;
  ZaryTrail trail;
} Witness;

typedef struct {
  const ZaryMover *mover;
  const ZaryAim *aim;
  Witness witness;
} Search;

/* What the sequences of a roll can do under all the rules of a single move. */
typedef struct {
  const ZaryMover *mover;
  const ZaryAim *aim;
  const ZaryOutcomes *outcomes;
  Witness any, longest, legal;
  int pips;
} Survey;

static void keep_shorter (Witness *witness, const ZaryTrail *trail)
{
  if (!witness->found || trail->route.n_steps < witness->trail.route.n_steps)
    *witness = (Witness){ TRUE, *trail };
}

static gboolean search_trail (const ZaryTrail *trail, gpointer data)
{
  Search *search = data;

  if (search->aim->is_met (trail, search->mover, search->aim->data))
    keep_shorter (&search->witness, trail);
  return !search->witness.found || trail->route.n_steps + 1 < search->witness.trail.route.n_steps;
}

static Witness find_witness (const ZaryMover *mover, const ZaryAim *aim)
{
  Search search = { mover, aim };
  zary_walk (mover, search_trail, &search);
  return search.witness;
}

static gboolean survey_trail (const ZaryTrail *trail, gpointer data)
{
  Survey *survey = data;
  gboolean is_legal = zary_outcomes_allow (survey->outcomes, &trail->route);

  if (is_legal)
    survey->pips = MAX (survey->pips, zary_route_get_pips (&trail->route));
  if (survey->legal.found || !survey->aim->is_met (trail, survey->mover, survey->aim->data))
    return TRUE;

  keep_shorter (&survey->any, trail);
  if (trail->route.n_steps == survey->outcomes->n_moves)
    keep_shorter (&survey->longest, trail);
  if (is_legal)
    keep_shorter (&survey->legal, trail);
  return TRUE;
}

/* @mover without the rules that come after @last. */
static ZaryMover keep_rules (const ZaryMover *mover, ZaryReason last)
{
  ZaryMover loose = *mover;

  if (last < ZARY_REASON_CLOSED)
    loose.open = ZARY_ALL_POINTS;
  if (last < ZARY_REASON_BAR)
    loose.bar_first = FALSE;
  if (last < ZARY_REASON_HEAD)
    loose.head_floor = 0;
  if (last < ZARY_REASON_BLOCK)
    loose.block_zone = 0;
  return loose;
}

/* Closed points that are enough to stop the roll, with none to spare. They are opened in turn, and
 * those that let the roll through are shut again. Opening the lowest first blames the first
 * obstacle on a checker's way rather than a later one. */
static ZaryPlaces find_obstacles (const ZaryMover *mover, const ZaryAim *aim)
{
  ZaryMover loose = keep_rules (mover, ZARY_REASON_CLOSED);
  ZaryPlaces closed = ZARY_ALL_POINTS & ~mover->open;

  if (closed & aim->target)
    return aim->target;

  for (; closed != 0; closed &= closed - 1) {
    ZaryPlaces point = ZARY_PLACE_BIT (zary_places_lowest (closed));
    loose.open |= point;
    if (find_witness (&loose, aim).found)
      loose.open &= ~point;
  }
  return ZARY_ALL_POINTS & ~loose.open;
}

static ZaryPlaces find_closed_entries (const ZaryMover *mover)
{
  ZaryPlaces bar = ZARY_PLACE_BIT (ZARY_PLACE_BAR);
  return (bar >> mover->roll.high | bar >> mover->roll.low) & ~mover->open;
}

/* The forbidden block that @route ends with, or else the last that it passes through. */
static ZaryPlaces find_block (const ZaryPosition *position, const ZaryRoute *route)
{
  ZaryPlaces block = 0;
  for (int n_steps = route->n_steps; block == 0 && n_steps >= 0; n_steps--) {
    ZaryPosition after = zary_route_apply (route, position, n_steps);
    block = zary_position_get_forbidden_block (&after, ZARY_SIDE_ME);
  }
  return block;
}

static ZaryPlaces find_marks (const ZaryVerdict *verdict, const ZaryPosition *position,
                              const ZaryMover *mover, const ZaryAim *aim)
{
  switch (verdict->reason) {
  case ZARY_REASON_CLOSED:
    return find_obstacles (mover, aim);
  case ZARY_REASON_BAR:
    return ZARY_PLACE_BIT (ZARY_PLACE_BAR) | find_closed_entries (mover);
  case ZARY_REASON_HEAD:
    return ZARY_PLACE_BIT (zary_long_get_head (ZARY_SIDE_ME));
  case ZARY_REASON_BLOCK:
    return find_block (position, &verdict->route);
  case ZARY_REASON_BOTH_DICE:
  case ZARY_REASON_LARGER_DIE:
    return aim->target |
           (zary_route_get_places (&verdict->route) & ~ZARY_PLACE_BIT (ZARY_PLACE_OFF));
  default:
    return 0;
  }
}

/* For a roll that fails even before sequences are compared: adds the rules back one at a time. */
static void blame_move_rule (ZaryVerdict *verdict, const ZaryMover *mover, const ZaryAim *aim)
{
  for (verdict->reason = ZARY_REASON_DICE; verdict->reason < ZARY_REASON_BLOCK; verdict->reason++) {
    ZaryMover loose = keep_rules (mover, verdict->reason);
    Witness witness = find_witness (&loose, aim);
    if (!witness.found)
      return;
    verdict->route = witness.trail.route;
  }
}

ZaryVerdict zary_verdict_find (const ZaryPosition *position, const ZaryMover *mover,
                               const ZaryAim *aim)
{
  ZaryOutcomes outcomes;
  Survey survey = { mover, aim, &outcomes };

  zary_outcomes_generate (&outcomes, mover);
  if (outcomes.count > 0) {
    zary_walk (mover, survey_trail, &survey);
  } else {
    /* With no move the board stays as it is, even if it holds a forbidden block. */
    ZaryTrail start = zary_trail_start (mover);
    survey_trail (&start, &survey);
  }

  ZaryVerdict verdict = { .roll = mover->roll, .n_plays = outcomes.count, .pips = survey.pips };
  if (survey.legal.found) {
    verdict.reason = ZARY_REASON_OK;
    verdict.route = survey.legal.trail.route;
  } else if (survey.longest.found) {
    verdict.reason = ZARY_REASON_LARGER_DIE;
    verdict.route = survey.longest.trail.route;
  } else if (survey.any.found) {
    verdict.reason = ZARY_REASON_BOTH_DICE;
    verdict.route = survey.any.trail.route;
  } else {
    blame_move_rule (&verdict, mover, aim);
  }
  verdict.marks = find_marks (&verdict, position, mover, aim);
  return verdict;
}

const char *zary_reason_get_name (ZaryReason reason)
{
  static const char *const names[] = {
    [ZARY_REASON_OK] = "ok",
    [ZARY_REASON_DICE] = "dice",
    [ZARY_REASON_CLOSED] = "closed",
    [ZARY_REASON_BAR] = "bar",
    [ZARY_REASON_HEAD] = "head",
    [ZARY_REASON_BLOCK] = "block",
    [ZARY_REASON_BOTH_DICE] = "both-dice",
    [ZARY_REASON_LARGER_DIE] = "larger-die",
  };
  return names[reason];
}
