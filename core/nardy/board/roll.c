#include "core/nardy/board/roll.h"

#include <glib/gi18n-lib.h>

#include "core/base/error.h"

ZaryRoll zary_roll_of (int first, int second)
{
  return (ZaryRoll){ MAX (first, second), MIN (first, second) };
}

ZaryRoll zary_roll_at (int index)
{
  g_assert (index >= 0 && index < ZARY_N_ROLLS);

  ZaryRoll self = { 1, index + 1 };
  while (self.low > self.high)
    self.low -= self.high++;
  return self;
}

ZaryRoll zary_roll_throw (GRand *rand)
{
  int first = g_rand_int_range (rand, 1, ZARY_N_FACES + 1);
  return zary_roll_of (first, g_rand_int_range (rand, 1, ZARY_N_FACES + 1));
}

int zary_roll_get_index (ZaryRoll self)
{
  g_assert (zary_roll_is_set (self));

  return self.high * (self.high - 1) / 2 + self.low - 1;
}

int zary_roll_get_pips (ZaryRoll self)
{
  return (self.high + self.low) * zary_roll_get_moves (self) / 2;
}

int zary_rolls_count_cells (ZaryRolls rolls)
{
  int cells = 0;
  for (int index = 0; index < ZARY_N_ROLLS; index++)
    if (rolls & ZARY_ROLL_BIT (index))
      cells += zary_roll_get_cells (zary_roll_at (index));
  return cells;
}

static gboolean is_face (char character)
{
  return character >= '1' && character <= '6';
}

gboolean zary_roll_parse (ZaryRoll *self, const char *text, GError **error)
{
  g_autofree char *roll = g_strstrip (g_utf8_make_valid (text, -1));
  size_t length = strlen (roll);
  gboolean has_two_parts = length == 2 || (length == 3 && strchr ("-: ", roll[1]) != NULL);

  if (!has_two_parts || !is_face (roll[0]) || !is_face (roll[length - 1]))
    return zary_refuse (error, _ ("“%s” is not a roll. Write two faces from 1 to 6, such as 65."),
                        roll);
  *self = zary_roll_of (roll[0] - '0', roll[length - 1] - '0');
  return TRUE;
}

char *zary_roll_to_text (ZaryRoll self)
{
  return g_strdup_printf ("%d%d", self.high, self.low);
}
