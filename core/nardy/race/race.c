#include "core/nardy/race/race.h"

#include <glib/gi18n-lib.h>

#include "core/base/error.h"
#include "core/nardy/race/bearoff.h"
#include "core/nardy/race/two-sided.h"

gboolean zary_race_check (const ZaryPosition *position, GError **error)
{
  if (zary_position_count_on_board (position, ZARY_SIDE_ME) == 0 ||
      zary_position_count_on_board (position, ZARY_SIDE_OPP) == 0)
    return zary_refuse (error, _ ("A race needs checkers on both sides, and one side has none."));
  if (!zary_position_is_home (position, ZARY_SIDE_ME))
    return zary_refuse (error, _ ("The race is solved once both sides are home, and the player on "
                                  "roll still has a checker outside."));
  if (!zary_position_is_home (position, ZARY_SIDE_OPP))
    return zary_refuse (error, _ ("The race is solved once both sides are home, and the opponent "
                                  "still has a checker outside."));
  return TRUE;
}

gboolean zary_race_is_small (const ZaryPosition *position)
{
  return zary_position_count_on_board (position, ZARY_SIDE_ME) <= ZARY_RACE_MAX_TWO_SIDED &&
         zary_position_count_on_board (position, ZARY_SIDE_OPP) <= ZARY_RACE_MAX_TWO_SIDED;
}

static gboolean solve_side (const GArray *graph, ZaryBearoff *side, ZaryWork *work, GError **error)
{
  g_autofree ZaryBearoff *nodes = zary_bearoff_solve_one_sided (graph, work, error);

  if (nodes != NULL)
    *side = nodes[graph->len - 1];
  return nodes != NULL;
}

gboolean zary_race_solve (ZaryRace *self, const ZaryPosition *position, ZaryWork *work,
                          GError **error)
{
  if (!zary_race_check (position, error))
    return FALSE;

  g_autoptr (GArray) mine = zary_bearoff_graph_new (position, ZARY_SIDE_ME);
  g_autoptr (GArray) theirs = zary_bearoff_graph_new (position, ZARY_SIDE_OPP);
  ZaryRace race = { .two_sided = zary_race_is_small (position) };

  if (!solve_side (mine, &race.sides[ZARY_SIDE_ME], work, error) ||
      !solve_side (theirs, &race.sides[ZARY_SIDE_OPP], work, error))
    return FALSE;
  if (!race.two_sided)
    race.win = zary_bearoff_estimate_win (&race.sides[ZARY_SIDE_ME], &race.sides[ZARY_SIDE_OPP]);
  else if (!zary_bearoff_solve_two_sided (mine, theirs, &race.win, NULL, work, error))
    return FALSE;
  *self = race;
  return TRUE;
}
