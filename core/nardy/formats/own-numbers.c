#include "core/nardy/formats/own-numbers.h"

#include <glib/gi18n-lib.h>

#include "core/base/error.h"
#include "core/nardy/board/edit.h"

/* What follows @key in @line, up to the next space; NULL if it is not there. */
static char *find_value (const char *line, const char *key)
{
  const char *start = strstr (line, key);

  if (start == NULL)
    return NULL;
  start += strlen (key);
  return g_strndup (start, strcspn (start, " \t\r\n"));
}

static gboolean read_stack (ZaryPosition *position, ZarySide side, const char *stack,
                            GError **error)
{
  g_auto (GStrv) parts = g_strsplit (stack, ":", 2);
  guint64 point = 0;
  guint64 count = 0;

  if (g_strv_length (parts) != 2 ||
      !g_ascii_string_to_unsigned (parts[0], 10, 1, ZARY_N_POINTS, &point, NULL) ||
      !g_ascii_string_to_unsigned (parts[1], 10, 0, G_MAXINT16, &count, NULL))
    return zary_refuse (
        error, _ ("“%s” is not a point from 1 to 24, a colon and a number of checkers."), stack);
  return zary_position_add (position, side,
                            zary_place_for_side (position->variant, side, (int) point), (int) count,
                            error);
}

static gboolean read_side (ZaryPosition *position, ZarySide side, const char *line, const char *key,
                           GError **error)
{
  g_autofree char *value = find_value (line, key);
  g_auto (GStrv) stacks = g_strsplit (value != NULL ? value : "", ",", 0);

  for (char **stack = stacks; *stack != NULL; stack++)
    if (!read_stack (position, side, *stack, error))
      return FALSE;
  return TRUE;
}

gboolean zary_position_from_own_numbers (ZaryPosition *self, ZaryRoll *roll, const char *line,
                                         GError **error)
{
  g_autofree char *lower = g_ascii_strdown (line, -1);
  g_autofree char *turn = find_value (lower, "turn=");
  g_autofree char *dice = find_value (lower, "dice=");
  ZaryPosition position = zary_position_empty (ZARY_VARIANT_LONG);
  ZarySide white = turn != NULL && *turn == 'b' ? ZARY_SIDE_OPP : ZARY_SIDE_ME;
  ZaryRoll rolled = ZARY_NO_ROLL;

  if (turn == NULL || (*turn != 'w' && *turn != 'b'))
    return zary_refuse (error, _ ("Say whose turn it is, with turn=W or turn=B."));
  if (!read_side (&position, white, lower, "white=", error) ||
      !read_side (&position, zary_side_other (white), lower, "black=", error) ||
      (dice != NULL && g_ascii_isdigit (*dice) &&
       !zary_roll_parse (&rolled, g_strdelimit (dice, ",", '-'), error)))
    return FALSE;
  *self = position;
  *roll = rolled;
  return TRUE;
}
