#include "core/nardy/game/attempt.h"

#include <glib/gi18n-lib.h>

#include "core/base/error.h"
#include "core/nardy/moves/generate.h"
#include "core/nardy/words/describe-goal.h"
#include "core/nardy/words/describe.h"

/* Why it is not allowed */

static gboolean reaches (const ZaryTrail *trail, const ZaryMover *mover, gconstpointer counts)
{
  for (int place = 0; place < ZARY_N_PLACES; place++)
    if (zary_outcome_count (trail->state.outcome, place) != ((const int *) counts)[place])
      return FALSE;
  return TRUE;
}

static ZaryMover make_mover (const ZaryDecision *decision)
{
  ZaryMover mover = zary_mover_of (&decision->position, decision->rules);

  zary_mover_set_roll (&mover, decision->roll);
  return mover;
}

static ZaryPlaces get_written_landings (const ZaryHops *hops)
{
  ZaryPlaces landings = 0;

  for (int i = 0; i < hops->count; i++)
    landings |= ZARY_PLACE_BIT (hops->list[i].to);
  return landings;
}

static char *write_hops (const ZaryHops *hops)
{
  GString *text = g_string_new (NULL);

  for (int i = 0; i < hops->count; i++) {
    const ZaryRoute alone = { 1, { { hops->list[i].from, hops->list[i].to } } };
    g_autofree char *move = zary_route_to_text (&alone, 0);
    g_string_append_printf (text, "%s%s", i > 0 ? " " : "", move);
  }
  return g_string_free (text, FALSE);
}

static char *describe_wrong_dice (const ZaryDecision *decision, const ZaryHops *hops,
                                  const int *counts)
{
  g_autofree char *roll = zary_nardy_describe_roll (decision->roll);
  g_autofree char *moves = write_hops (hops);

  if (get_written_landings (hops) & ZARY_PLACE_BIT (ZARY_PLACE_OFF))
    for (int place = ZARY_N_HOME_POINTS + 1; place < ZARY_N_PLACES; place++)
      if (counts[place] > 0)
        return g_strdup (_ ("You may bear off only when all your checkers are home."));
  return g_strdup_printf (_ ("The roll %s cannot play %s."), roll, moves);
}

/* The sentence for @hops, which are not allowed, and in @marks the places that it is about. */
static char *describe_fault (const ZaryDecision *decision, const ZaryHops *hops, ZaryPlaces *marks)
{
  const ZaryPosition *position = &decision->position;
  ZaryMover mover = make_mover (decision);
  int counts[ZARY_N_PLACES];

  *marks = 0;
  for (int place = 0; place < ZARY_N_PLACES; place++)
    counts[place] = position->checkers[ZARY_SIDE_ME][place];
  for (const ZaryHop *hop = hops->list; hop < hops->list + hops->count; hop++) {
    if (hop->to >= hop->from)
      return g_strdup (_ ("Checkers move only forwards, from 24 towards 1."));
    counts[hop->from]--;
    counts[hop->to]++;
  }
  if (counts[ZARY_PLACE_BAR] < 0)
    return g_strdup (_ ("You have no checker on the bar."));
  for (int point = 1; point <= ZARY_N_POINTS; point++)
    if (counts[point] < 0)
      return g_strdup_printf (_ ("You have no checker to move on point %d."), point);
  if (hops->count == 0)
    return g_strdup (_ ("This roll has a legal play, so it must be played."));

  ZaryPlaces closed = get_written_landings (hops) & ZARY_ALL_POINTS & ~mover.open;
  ZaryVerdict verdict = zary_verdict_find (position, &mover, &(ZaryAim){ reaches, counts });
  g_autofree char *moves = write_hops (hops);

  if (closed != 0 && verdict.reason != ZARY_REASON_DICE)
    verdict = (ZaryVerdict){ .reason = ZARY_REASON_CLOSED, .marks = closed };
  if (!zary_reason_is_rule (verdict.reason))
    return describe_wrong_dice (decision, hops, counts);
  *marks = verdict.marks;
  return zary_nardy_describe_rule (&verdict, moves);
}

static gboolean refuse (const ZaryDecision *decision, const ZaryHops *hops, ZaryPlaces *marks,
                        GError **error)
{
  g_autofree char *fault = describe_fault (decision, hops, marks);
  return zary_refuse (error, "%s", fault);
}

/* A whole play */

/* Whether a legal play leaves my checkers as in @written, and makes at least its hits. */
static gboolean fits (const ZaryPosition *legal, const ZaryPosition *written)
{
  return memcmp (legal->checkers[ZARY_SIDE_ME], written->checkers[ZARY_SIDE_ME], ZARY_N_PLACES) ==
             0 &&
         (zary_position_get_blots (legal, ZARY_SIDE_OPP) &
          ~zary_position_get_blots (written, ZARY_SIDE_OPP)) == 0;
}

static gboolean is_forwards (const ZaryHops *hops)
{
  for (int i = 0; i < hops->count; i++)
    if (hops->list[i].to >= hops->list[i].from)
      return FALSE;
  return TRUE;
}

static gboolean refuse_ambiguous (const ZaryPlay *one, const ZaryPlay *other, GError **error)
{
  g_autofree char *first = zary_route_to_text (&one->route, 0);
  g_autofree char *second = zary_route_to_text (&other->route, 0);
  return zary_refuse (error, _ ("That may be %s or %s. Write the point where the checker hits."),
                      first, second);
}

gboolean zary_attempt_play (ZaryPlay *play, const ZaryDecision *decision, const ZaryHops *hops,
                            GError **error)
{
  const ZaryPosition *position = &decision->position;
  g_autoptr (GArray) plays = zary_plays_list (position, decision->rules, decision->roll);
  ZaryPosition written = *position;
  const ZaryPlay *fitting[2] = { NULL, NULL };
  ZaryPlaces marks = 0;

  if (plays->len == 0 && hops->count == 0) {
    *play = (ZaryPlay){ .after = *position };
    return TRUE;
  }
  if (!is_forwards (hops) || zary_hops_apply (hops, &written) != 0 ||
      (get_written_landings (hops) & zary_position_get_held (position, ZARY_SIDE_OPP)))
    return refuse (decision, hops, &marks, error);

  for (guint i = 0; i < plays->len; i++) {
    const ZaryPlay *legal = &g_array_index (plays, ZaryPlay, i);
    if (zary_position_equal (&legal->after, &written)) {
      *play = *legal;
      return TRUE;
    }
    if (fits (&legal->after, &written))
      fitting[fitting[0] != NULL] = legal;
  }
  if (fitting[0] == NULL)
    return refuse (decision, hops, &marks, error);
  if (fitting[1] != NULL)
    return refuse_ambiguous (fitting[0], fitting[1], error);
  *play = *fitting[0];
  return TRUE;
}

gboolean zary_attempt_text (ZaryPlay *play, const ZaryDecision *decision, const char *text,
                            GError **error)
{
  ZaryHops hops;
  return zary_hops_parse (&hops, text, error) && zary_attempt_play (play, decision, &hops, error);
}

/* Move by move */

typedef struct {
  ZaryMover mover;
  ZaryOutcomes legal;
} Referee;

/* For each landing of one checker, the best way there; of no steps if there is none. */
typedef ZaryRoute Ways[ZARY_N_PLACES];

static ZaryTrail start_referee (Referee *referee, const ZaryDecision *decision,
                                const ZaryRoute *made)
{
  referee->mover = make_mover (decision);
  zary_outcomes_generate (&referee->legal, &referee->mover);

  ZaryTrail trail = zary_trail_start (&referee->mover);
  for (int i = 0; i < made->n_steps; i++)
    trail = zary_trail_extend (&trail, &referee->mover, made->steps[i].from, made->steps[i].die);
  return trail;
}

/* The dice that may come next, as bits 1 to 6. */
static guint get_dice_left (ZaryRoll roll, const ZaryRoute *made)
{
  guint dice = 1U << roll.high | 1U << roll.low;

  if (made->n_steps == zary_roll_get_moves (roll))
    return 0;
  return made->n_steps == 0 || zary_roll_is_double (roll) ? dice
                                                          : dice & ~(1U << made->steps[0].die);
}

/* Whether @trail is a legal play or the beginning of one. */
static gboolean leads_to_play (const Referee *referee, const ZaryTrail *trail)
{
  const ZaryMover *mover = &referee->mover;

  for (guint dice = get_dice_left (mover->roll, &trail->route); dice != 0; dice &= dice - 1) {
    int die = g_bit_nth_lsf (dice, -1);
    for (ZaryPlaces left = zary_mover_get_passing (mover, trail->state, die); left != 0;
         left &= left - 1) {
      ZaryTrail next = zary_trail_extend (trail, mover, zary_places_lowest (left), die);
      if (leads_to_play (referee, &next))
        return TRUE;
    }
  }
  for (int i = 0; i < referee->legal.count; i++)
    if (zary_outcome_equal (referee->legal.list[i], trail->state.outcome))
      return TRUE;
  return FALSE;
}

/* A way is better with fewer dice, then with fewer hits, as in written plays. */
static int get_cost (const ZaryRoute *way)
{
  int cost = way->n_steps * (ZARY_MAX_STEPS + 1);

  for (int i = 0; i < way->n_steps; i++)
    cost += way->steps[i].hits;
  return cost;
}

/* The smaller die comes first, so that a checker borne off with either leaves the larger. */
static void find_ways (const Referee *referee, const ZaryTrail *trail, int from, Ways ways)
{
  for (guint dice = get_dice_left (referee->mover.roll, &trail->route); dice != 0;
       dice &= dice - 1) {
    int die = g_bit_nth_lsf (dice, -1);
    int to = zary_move_get_landing (from, die);

    if ((zary_mover_get_passing (&referee->mover, trail->state, die) & ZARY_PLACE_BIT (from)) == 0)
      continue;
    ZaryTrail next = zary_trail_extend (trail, &referee->mover, from, die);
    if (!leads_to_play (referee, &next))
      continue;
    if (ways[to].n_steps == 0 || get_cost (&next.route) < get_cost (&ways[to]))
      ways[to] = next.route;
    find_ways (referee, &next, to, ways);
  }
}

static ZaryPlaces find_landings (const Referee *referee, const ZaryTrail *trail, int from)
{
  Ways ways = { 0 };
  ZaryPlaces landings = 0;

  find_ways (referee, trail, from, ways);
  for (int place = 0; place < ZARY_N_PLACES; place++)
    landings |= (ZaryPlaces) (ways[place].n_steps > 0) << place;
  return landings;
}

ZaryPlaces zary_attempt_get_landings (const ZaryDecision *decision, const ZaryRoute *made, int from)
{
  Referee referee;
  ZaryTrail trail = start_referee (&referee, decision, made);

  return find_landings (&referee, &trail, from);
}

ZaryPlaces zary_attempt_get_sources (const ZaryDecision *decision, const ZaryRoute *made)
{
  Referee referee;
  ZaryTrail trail = start_referee (&referee, decision, made);
  ZaryPlaces sources = 0;

  for (int from = 1; from < ZARY_N_PLACES; from++)
    sources |= (ZaryPlaces) (find_landings (&referee, &trail, from) != 0) << from;
  return sources;
}

gboolean zary_attempt_move (const ZaryDecision *decision, ZaryRoute *made, ZaryHop hop,
                            ZaryPlaces *obstacles, GError **error)
{
  Referee referee;
  ZaryTrail trail = start_referee (&referee, decision, made);
  ZaryHops hops = zary_hops_of_route (made);
  Ways ways = { 0 };

  find_ways (&referee, &trail, hop.from, ways);
  if (ways[hop.to].n_steps > 0) {
    *made = ways[hop.to];
    return TRUE;
  }
  zary_hops_add (&hops, hop.from, hop.to);
  return refuse (decision, &hops, obstacles, error);
}
