#include "core/nardy/moves/plays.h"

#include "core/nardy/moves/generate.h"
#include "core/nardy/moves/walk.h"

typedef struct {
  const ZaryPosition *position;
  const ZaryMover *mover;
  const ZaryGoal *goal;
  const ZaryOutcomes *outcomes;
  GHashTable *seen;  /* a set of pointers into "keys" */
  ZaryOutcome *keys; /* the outcome of each play so far */
  GArray *plays;
} Listing;

static guint hash_outcome (gconstpointer key)
{
  const ZaryOutcome *outcome = key;
  const guint64 golden_ratio = G_GUINT64_CONSTANT (0x9E3779B97F4A7C15);
  guint64 mixed = outcome->low * golden_ratio + outcome->high;
  return (guint) ((mixed ^ mixed >> 32) * golden_ratio >> 32);
}

static gboolean equal_outcomes (gconstpointer a, gconstpointer b)
{
  return zary_outcome_equal (*(const ZaryOutcome *) a, *(const ZaryOutcome *) b);
}

/* The play that ends in @outcome; a blank one if it is new. */
static ZaryPlay *find_play (Listing *listing, ZaryOutcome outcome)
{
  const ZaryOutcome *key = g_hash_table_lookup (listing->seen, &outcome);

  if (key == NULL) {
    guint index = listing->plays->len;
    g_assert (index < (guint) listing->outcomes->count);
    listing->keys[index] = outcome;
    key = &listing->keys[index];
    g_hash_table_add (listing->seen, &listing->keys[index]);
    g_array_set_size (listing->plays, index + 1);
  }
  return &g_array_index (listing->plays, ZaryPlay, key - listing->keys);
}

static gboolean add_route (const ZaryTrail *trail, gpointer data)
{
  Listing *listing = data;
  const ZaryRoute *route = &trail->route;

  if (route->n_steps == 0 || !zary_outcomes_allow (listing->outcomes, route))
    return TRUE;

  ZaryPlay *play = find_play (listing, trail->state.outcome);
  gboolean meets_goal = zary_trail_meets (trail, listing->mover, listing->goal);
  if (play->route.n_steps == 0 || (meets_goal && !play->meets_goal))
    *play = (ZaryPlay){ *route, zary_route_apply (route, listing->position, route->n_steps),
                        meets_goal };
  return TRUE;
}

static int compare_by_goal (gconstpointer a, gconstpointer b)
{
  return ((const ZaryPlay *) b)->meets_goal - ((const ZaryPlay *) a)->meets_goal;
}

GArray *zary_plays_list (const ZaryPosition *position, ZaryRules rules, ZaryRoll roll,
                         const ZaryGoal *goal)
{
  ZaryMover mover = zary_mover_of (position, rules);
  ZaryOutcomes outcomes;

  zary_mover_set_roll (&mover, roll);
  zary_outcomes_generate (&outcomes, &mover);

  g_autofree ZaryOutcome *keys = g_new (ZaryOutcome, outcomes.count);
  g_autoptr (GHashTable) seen = g_hash_table_new (hash_outcome, equal_outcomes);
  GArray *plays = g_array_sized_new (FALSE, TRUE, sizeof (ZaryPlay), outcomes.count);
  Listing listing = { position, &mover, goal, &outcomes, seen, keys, plays };

  zary_walk (&mover, add_route, &listing);
  g_assert (plays->len == (guint) outcomes.count);
  g_array_sort (plays, compare_by_goal);
  return plays;
}
