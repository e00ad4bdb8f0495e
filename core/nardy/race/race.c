#include "core/nardy/race/race.h"

#include <glib/gi18n-lib.h>
#include <math.h>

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

/* Being on roll, I win when I need no more rolls than the opponent. */
static double estimate_win (const ZaryBearoff *mine, const ZaryBearoff *theirs)
{
  double win = 0;
  double loss = 0;

  for (int my_rolls = 0; my_rolls < ZARY_RACE_MAX_ROLLS; my_rolls++)
    for (int their_rolls = 0; their_rolls < ZARY_RACE_MAX_ROLLS; their_rolls++) {
      double chance = mine->chance[my_rolls] * theirs->chance[their_rolls];
      if (my_rolls <= their_rolls)
        win += chance;
      else
        loss += chance;
    }

  /* A loss too unlikely to show in a double must not turn the win into a certainty. */
  return loss == 0 ? 1 : MIN (win, nextafter (1, 0));
}

gboolean zary_race_solve (ZaryRace *self, const ZaryPosition *position, ZaryWork *work,
                          GError **error)
{
  if (!zary_race_check (position, error))
    return FALSE;

  g_autoptr (GArray) mine = zary_bearoff_graph_new (position, ZARY_SIDE_ME);
  g_autoptr (GArray) theirs = zary_bearoff_graph_new (position, ZARY_SIDE_OPP);
  ZaryRace race = {
    .two_sided = zary_position_count_on_board (position, ZARY_SIDE_ME) <= ZARY_RACE_MAX_TWO_SIDED &&
                 zary_position_count_on_board (position, ZARY_SIDE_OPP) <= ZARY_RACE_MAX_TWO_SIDED,
  };

  if (!zary_bearoff_solve_one_sided (mine, &race.sides[ZARY_SIDE_ME], work, error) ||
      !zary_bearoff_solve_one_sided (theirs, &race.sides[ZARY_SIDE_OPP], work, error))
    return FALSE;
  if (!race.two_sided)
    race.win = estimate_win (&race.sides[ZARY_SIDE_ME], &race.sides[ZARY_SIDE_OPP]);
  else if (!zary_bearoff_solve_two_sided (mine, theirs, &race.win, work, error))
    return FALSE;
  *self = race;
  return TRUE;
}
