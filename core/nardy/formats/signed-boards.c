#include "core/nardy/formats/signed-boards.h"

#include <glib/gi18n-lib.h>

#include "core/base/error.h"
#include "core/nardy/board/edit.h"

/* Fields, counted from 0. A board is a bar, 24 points and the other bar. */
enum {
  FIBS_BOARD = 6,
  FIBS_TURN = 32,
  FIBS_OWN_DICE = 33,
  FIBS_OTHER_DICE = 35,
  FIBS_COLOUR = 41,
  FIBS_DIRECTION = 42,
  SNOWIE_BOARD = 12,
  SNOWIE_DICE = 38,
  MAX_FIELDS = FIBS_DIRECTION + 1,
};

/* Reads the fields from @first to @last into the same places of @numbers. */
static gboolean read_numbers (int numbers[MAX_FIELDS], const char *line, const char *separator,
                              guint first, guint last, GError **error)
{
  g_auto (GStrv) fields = g_strsplit (line, separator, (int) last + 2);

  if (g_strv_length (fields) <= last)
    return zary_refuse (error, _ ("The line of the board is cut short: it needs %u fields."),
                        last + 1);
  for (guint i = first; i <= last; i++) {
    gint64 number = 0;
    if (!g_ascii_string_to_signed (g_strstrip (fields[i]), 10, -G_MAXINT16, G_MAXINT16, &number,
                                   NULL))
      return zary_refuse (error, _ ("Field %u in the line of the board is not a whole number."),
                          i + 1);
    numbers[i] = (int) number;
  }
  return TRUE;
}

/* @counts are numbered from my side, and mine have @my_sign. */
static gboolean read_board (ZaryPosition *self, const int counts[ZARY_N_PLACES], int my_sign,
                            GError **error)
{
  ZaryPosition position = zary_position_empty (ZARY_VARIANT_SHORT);

  for (int index = 0; index < ZARY_N_PLACES; index++) {
    gboolean is_mine = index == ZARY_PLACE_BAR || (index > 0 && counts[index] * my_sign > 0);
    if (!zary_position_add (&position, is_mine ? ZARY_SIDE_ME : ZARY_SIDE_OPP,
                            index > 0 ? index : ZARY_PLACE_BAR, ABS (counts[index]), error))
      return FALSE;
  }
  *self = position;
  return TRUE;
}

static ZaryRoll read_dice (const int dice[2])
{
  ZaryRoll roll = zary_roll_of (dice[0], dice[1]);
  return roll.low >= 1 && roll.high <= ZARY_N_FACES ? roll : ZARY_NO_ROLL;
}

gboolean zary_position_from_fibs (ZaryPosition *self, ZaryRoll *roll, const char *line,
                                  GError **error)
{
  int numbers[MAX_FIELDS] = { 0 };
  int counts[ZARY_N_PLACES];

  if (!read_numbers (numbers, line, ":", FIBS_BOARD, FIBS_DIRECTION, error))
    return FALSE;

  /* The colour and the direction are those of the player who got the line. */
  int colour = numbers[FIBS_COLOUR] < 0 ? -1 : 1;
  gboolean is_own_turn = numbers[FIBS_TURN] != -colour;
  gboolean moves_down = (numbers[FIBS_DIRECTION] < 0) == is_own_turn;

  for (int index = 0; index < ZARY_N_PLACES; index++)
    counts[index] = numbers[FIBS_BOARD + (moves_down ? index : ZARY_PLACE_BAR - index)];
  if (!read_board (self, counts, is_own_turn ? colour : -colour, error))
    return FALSE;
  *roll = read_dice (&numbers[is_own_turn ? FIBS_OWN_DICE : FIBS_OTHER_DICE]);
  return TRUE;
}

gboolean zary_position_from_snowie (ZaryPosition *self, ZaryRoll *roll, const char *line,
                                    GError **error)
{
  int numbers[MAX_FIELDS] = { 0 };

  if (!read_numbers (numbers, line, ";", SNOWIE_BOARD, SNOWIE_DICE + 1, error) ||
      !read_board (self, &numbers[SNOWIE_BOARD], 1, error))
    return FALSE;
  *roll = read_dice (&numbers[SNOWIE_DICE]);
  return TRUE;
}

char *zary_position_to_snowie (const ZaryPosition *self, gboolean is_left, const char *my_name,
                               const char *other_name)
{
  const guint8 *mine = self->checkers[ZARY_SIDE_ME];
  const guint8 *theirs = self->checkers[ZARY_SIDE_OPP];
  GString *line = g_string_new (NULL);

  g_string_printf (line, "0;0;0;0;%d;%s;%s;0;0;0;1;0;%d;", is_left, my_name, other_name,
                   -theirs[ZARY_PLACE_BAR]);
  for (int point = 1; point <= ZARY_N_POINTS; point++)
    g_string_append_printf (line, "%d;", mine[point] - theirs[point]);
  g_string_append_printf (line, "%d;0;0;", mine[ZARY_PLACE_BAR]);
  return g_string_free (line, FALSE);
}
