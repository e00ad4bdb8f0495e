#include "core/nardy/judge/search/endgame.h"

#include "core/nardy/moves/successors.h"
#include "core/nardy/race/bearoff.h"
#include "core/nardy/race/race.h"
#include "core/nardy/race/two-sided.h"

struct ZaryEndgame {
  GArray *graph;      /* of my side, in a small race */
  double *their_wins; /* by its nodes */
  double their_miss;  /* in a larger one */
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
  if (!zary_race_is_small (position)) {
    const ZaryPosition turned = zary_position_turn (position);

    self->their_miss = find_miss (&turned);
    return TRUE;
  }

  g_autoptr (GArray) their_graph = zary_bearoff_graph_new (position, ZARY_SIDE_OPP);
  double win = 0;

  self->graph = zary_bearoff_graph_new (position, ZARY_SIDE_ME);
  self->their_wins = g_new (double, self->graph->len);
  return zary_bearoff_solve_two_sided (self->graph, their_graph, &win, self->their_wins, work,
                                       error);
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
  g_clear_pointer (&self->graph, g_array_unref);
  g_free (self->their_wins);
  g_free (self);
}

gboolean zary_endgame_is_exact (const ZaryEndgame *self)
{
  return self->their_wins != NULL;
}

ZaryChances zary_endgame_weigh (const ZaryEndgame *self, const ZaryPosition *after)
{
  if (zary_endgame_is_exact (self)) {
    const double lose =
        self->their_wins[zary_bearoff_graph_find (self->graph, after, ZARY_SIDE_ME)];

    return (ZaryChances){ { 1 - lose }, { lose } };
  }

  const ZaryBearoff *mine = zary_bearoff_look_up (after, ZARY_SIDE_ME);
  const ZaryBearoff *theirs = zary_bearoff_look_up (after, ZARY_SIDE_OPP);
  const double *my_rolls = mine->chance;
  const double *their_rolls = theirs->chance;
  const gboolean may_win_mars = after->checkers[ZARY_SIDE_OPP][ZARY_PLACE_OFF] == 0;
  const gboolean may_lose_mars = after->checkers[ZARY_SIDE_ME][ZARY_PLACE_OFF] == 0;
  const double lose = zary_bearoff_estimate_win (theirs, mine);
  const double win_mars = may_win_mars ? my_rolls[0] + my_rolls[1] * self->their_miss : 0;
  const double lose_mars = may_lose_mars ? their_rolls[1] + their_rolls[2] * find_miss (after) : 0;

  return (ZaryChances){ { MAX (1 - lose - win_mars, 0), win_mars },
                        { MAX (lose - lose_mars, 0), lose_mars } };
}
