#include "core/nardy/judge/search/endgame.h"

#include "core/nardy/moves/successors.h"
#include "core/nardy/race/bearoff.h"
#include "core/nardy/race/race.h"
#include "core/nardy/race/two-sided.h"

struct ZaryEndgame {
  GArray *graph;      /* of my side */
  double *their_wins; /* by my node, in a small race */
  ZaryBearoff *mine;  /* by my node, in the others */
  ZaryBearoff theirs;
  double their_miss;
};

/* The chance that I have borne off nothing even after my next roll. From a full home, two rolls
 * always take a checker off, so this settles the mars. */
static double find_miss (const ZaryPosition *position)
{
  int cells = 0;

  if (position->checkers[ZARY_SIDE_ME][ZARY_PLACE_OFF] > 0)
    return 0;
  for (int index = 0; index < ZARY_N_ROLLS; index++) {
    const ZaryRoll roll = zary_roll_at (index);
    g_autoptr (GArray) results = zary_successors_list (position, (ZaryRules){ 0 }, roll);
    int off = 0;

    for (guint i = 0; i < results->len; i++)
      off += g_array_index (results, ZaryPosition, i).checkers[ZARY_SIDE_ME][ZARY_PLACE_OFF];
    cells += off == 0 ? zary_roll_get_cells (roll) : 0;
  }
  return (double) cells / ZARY_N_CELLS;
}

static gboolean solve (ZaryEndgame *self, const ZaryPosition *position, ZaryWork *work,
                       GError **error)
{
  g_autoptr (GArray) their_graph = zary_bearoff_graph_new (position, ZARY_SIDE_OPP);
  const ZaryPosition turned = zary_position_turn (position);
  double win = 0;

  self->graph = zary_bearoff_graph_new (position, ZARY_SIDE_ME);
  if (zary_race_is_small (position)) {
    self->their_wins = g_new (double, self->graph->len);
    return zary_bearoff_solve_two_sided (self->graph, their_graph, &win, self->their_wins, work,
                                         error);
  }

  g_autofree ZaryBearoff *theirs = zary_bearoff_solve_one_sided (their_graph, work, error);
  if (theirs == NULL)
    return FALSE;
  self->theirs = theirs[their_graph->len - 1];
  self->their_miss = find_miss (&turned);
  self->mine = zary_bearoff_solve_one_sided (self->graph, work, error);
  return self->mine != NULL;
}

ZaryEndgame *zary_endgame_new (const ZaryPosition *position, ZaryWork *work, GError **error)
{
  ZaryEndgame *self = g_new0 (ZaryEndgame, 1);

  if (!solve (self, position, work, error))
    g_clear_pointer (&self, zary_endgame_free);
  return self;
}

void zary_endgame_free (ZaryEndgame *self)
{
  g_array_unref (self->graph);
  g_free (self->their_wins);
  g_free (self->mine);
  g_free (self);
}

gboolean zary_endgame_is_exact (const ZaryEndgame *self)
{
  return self->their_wins != NULL;
}

ZaryChances zary_endgame_weigh (const ZaryEndgame *self, const ZaryPosition *after)
{
  const guint node = zary_bearoff_graph_find (self->graph, after, ZARY_SIDE_ME);

  if (zary_endgame_is_exact (self))
    return (ZaryChances){ { 1 - self->their_wins[node] }, { self->their_wins[node] } };

  const double *my_rolls = self->mine[node].chance;
  const double *their_rolls = self->theirs.chance;
  const gboolean may_win_mars = after->checkers[ZARY_SIDE_OPP][ZARY_PLACE_OFF] == 0;
  const gboolean may_lose_mars = after->checkers[ZARY_SIDE_ME][ZARY_PLACE_OFF] == 0;
  const double lose = zary_bearoff_estimate_win (&self->theirs, &self->mine[node]);
  const double win_mars = may_win_mars ? my_rolls[0] + my_rolls[1] * self->their_miss : 0;
  const double lose_mars = may_lose_mars ? their_rolls[1] + their_rolls[2] * find_miss (after) : 0;

  return (ZaryChances){ { MAX (1 - lose - win_mars, 0), win_mars },
                        { MAX (lose - lose_mars, 0), lose_mars } };
}
