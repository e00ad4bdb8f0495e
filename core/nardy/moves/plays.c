#include "core/nardy/moves/plays.h"

#include "core/nardy/moves/generate.h"

typedef struct {
  const ZaryOutcomes *outcomes;
  GHashTable *seen;  /* a set of pointers into "keys" */
  ZaryOutcome *keys; /* the outcome of each play so far */
  ZaryPlayFunc visit;
  gpointer data;
} Numbering;

typedef struct {
  const ZaryPosition *position;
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

/* The index of the play that ends in @outcome; the next one if it is new. */
static guint find_play (const Numbering *numbering, ZaryOutcome outcome)
{
  const ZaryOutcome *key = g_hash_table_lookup (numbering->seen, &outcome);
  guint count = g_hash_table_size (numbering->seen);

  if (key != NULL)
    return (guint) (key - numbering->keys);
  g_assert (count < (guint) numbering->outcomes->count);
  numbering->keys[count] = outcome;
  g_hash_table_add (numbering->seen, &numbering->keys[count]);
  return count;
}

static gboolean visit_if_legal (const ZaryTrail *trail, gpointer data)
{
  const Numbering *numbering = data;

  if (trail->route.n_steps > 0 && zary_outcomes_allow (numbering->outcomes, &trail->route))
    numbering->visit (find_play (numbering, trail->state.outcome), trail, numbering->data);
  return TRUE;
}

void zary_plays_walk (const ZaryMover *mover, ZaryPlayFunc visit, gpointer data)
{
  ZaryOutcomes outcomes;

  zary_outcomes_generate (&outcomes, mover);

  g_autofree ZaryOutcome *keys = g_new (ZaryOutcome, outcomes.count);
  g_autoptr (GHashTable) seen = g_hash_table_new (hash_outcome, equal_outcomes);

  zary_walk (mover, visit_if_legal, &(Numbering){ &outcomes, seen, keys, visit, data });
  g_assert (g_hash_table_size (seen) == (guint) outcomes.count);
}

static void add_if_new (guint index, const ZaryTrail *trail, gpointer data)
{
  const Listing *listing = data;
  const ZaryRoute *route = &trail->route;

  if (index == listing->plays->len) {
    ZaryPlay play = { *route, zary_route_apply (route, listing->position, route->n_steps) };
    g_array_append_val (listing->plays, play);
  }
}

GArray *zary_plays_list (const ZaryPosition *position, ZaryRules rules, ZaryRoll roll)
{
  ZaryMover mover = zary_mover_of (position, rules);
  Listing listing = { position, g_array_new (FALSE, FALSE, sizeof (ZaryPlay)) };

  zary_mover_set_roll (&mover, roll);
  zary_plays_walk (&mover, add_if_new, &listing);
  return listing.plays;
}
