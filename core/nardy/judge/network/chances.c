#include "core/nardy/judge/network/chances.h"

#include <math.h>

double zary_chances_get_win (ZaryChances self, int points)
{
  double enough = 0;
  double rest = 0;

  for (int i = 0; i < ZARY_MAX_POINTS; i++) {
    *(i + 1 >= points ? &enough : &rest) += self.win[i];
    rest += self.lose[i];
  }
  /* Rounding must neither make a certainty nor spoil one. */
  return rest == 0 ? 1 : MIN (enough / (enough + rest), nextafter (1, 0));
}

double zary_chances_get_lose (ZaryChances self, int points)
{
  return zary_chances_get_win (zary_chances_turn (self), points);
}

gboolean zary_chances_are_certain (ZaryChances self)
{
  int possible = 0;

  for (int i = 0; i < ZARY_MAX_POINTS; i++)
    possible += (self.win[i] > 0) + (self.lose[i] > 0);
  return possible == 1;
}

ZaryChances zary_chances_over_rolls (const ZaryChances of_rolls[ZARY_N_ROLLS])
{
  ZaryChances mean = { 0 };

  for (int i = 0; i < ZARY_N_ROLLS; i++)
    zary_chances_add (&mean, of_rolls[i], zary_roll_get_cells (zary_roll_at (i)));
  for (int i = 0; i < ZARY_MAX_POINTS; i++) {
    mean.win[i] /= ZARY_N_CELLS;
    mean.lose[i] /= ZARY_N_CELLS;
  }
  return mean;
}

ZaryChances zary_chances_confine (ZaryChances weights, ZaryChances possible)
{
  const double least = 1e-9;
  ZaryChances chances = { 0 };
  double total = 0;

  for (int i = 0; i < ZARY_MAX_POINTS; i++) {
    total += weights.win[i] = possible.win[i] > 0 ? MAX (weights.win[i], least) : 0;
    total += weights.lose[i] = possible.lose[i] > 0 ? MAX (weights.lose[i], least) : 0;
  }
  zary_chances_add (&chances, weights, 1 / total);
  return chances;
}
