/* An XGID is board:cube:owner:turn:dice:score:score:rules:length:max_cube. The board is always seen
 * from the bottom player, in capitals: the top player's bar, points 1 to 24, the bottom's bar. */
#include "core/nardy/formats/xgid.h"

#include <glib/gi18n-lib.h>

#include "core/base/error.h"
#include "core/nardy/board/edit.h"

enum {
  BOARD_LENGTH = 26,
  FIELD_BOARD = 0,
  FIELD_TURN = 3,
  FIELD_DICE = 4,
  N_FIELDS = 10, /* some programs leave out the last, and some add a play */
};

char *zary_position_to_xg_board (const ZaryPosition *self)
{
  g_return_val_if_fail (self->variant == ZARY_VARIANT_SHORT, NULL);

  char *board = g_strnfill (BOARD_LENGTH, '-');
  for (int place = 1; place < ZARY_N_PLACES; place++) {
    int mine = self->checkers[ZARY_SIDE_ME][place];
    int theirs = self->checkers[ZARY_SIDE_OPP][place];
    if (mine > 0)
      board[place] = (char) ('A' + mine - 1);
    if (theirs > 0)
      board[place == ZARY_PLACE_BAR ? 0 : place] = (char) ('a' + theirs - 1);
  }
  return board;
}

char *zary_position_to_xgid (const ZaryPosition *self, ZaryRoll roll)
{
  g_autofree char *board = zary_position_to_xg_board (self);
  return g_strdup_printf ("XGID=%s:0:0:1:%d%d:0:0:0:0:10", board, roll.high, roll.low);
}

static gboolean check_board (const char *board, GError **error)
{
  const char *stray = board + strspn (board, "-ABCDEFGHIJKLMNOabcdefghijklmno");

  if (*stray != '\0')
    return zary_refuse (error, _ ("The board of an XGID cannot contain “%.*s”."),
                        (int) (g_utf8_next_char (stray) - stray), stray);
  if (strlen (board) != BOARD_LENGTH)
    return zary_refuse (error, _ ("The board of an XGID has 26 characters, and this one has %d."),
                        (int) strlen (board));
  if (g_ascii_isupper (board[0]) || g_ascii_islower (board[BOARD_LENGTH - 1]))
    return zary_refuse (error, _ ("The XGID puts a checker on the other player’s bar."));
  return TRUE;
}

static gboolean read_board (ZaryPosition *position, const char *board, ZarySide bottom,
                            GError **error)
{
  for (int index = 0; index < BOARD_LENGTH; index++) {
    if (board[index] == '-')
      continue;
    ZarySide side = g_ascii_isupper (board[index]) ? bottom : zary_side_other (bottom);
    int place = zary_place_for_side (position->variant, bottom, index > 0 ? index : ZARY_PLACE_BAR);
    if (!zary_position_add (position, side, place, g_ascii_tolower (board[index]) - 'a' + 1, error))
      return FALSE;
  }
  return TRUE;
}

gboolean zary_position_from_xg_board (ZaryPosition *self, const char *board, GError **error)
{
  ZaryPosition position = zary_position_empty (ZARY_VARIANT_SHORT);

  if (!check_board (board, error) || !read_board (&position, board, ZARY_SIDE_ME, error))
    return FALSE;
  *self = position;
  return TRUE;
}

/* Blogs turn hyphens into dashes. Turning them back is safe only if it gives a whole board. */
static char *restore_hyphens (const char *board)
{
  g_autoptr (GString) restored = g_string_new (board);

  if (strlen (board) <= (size_t) BOARD_LENGTH * 2) {
    g_string_replace (restored, "–", "--", 0);
    g_string_replace (restored, "—", "---", 0);
  }
  return g_strdup (restored->len == BOARD_LENGTH ? restored->str : board);
}

/* A turn of 0 reads as -1, as in GNU Backgammon. */
static gboolean read_turn (ZarySide *bottom, const char *turn, GError **error)
{
  static const char *const turns[] = { "1", "-1", "0", NULL };

  *bottom = g_str_equal (turn, "1") ? ZARY_SIDE_ME : ZARY_SIDE_OPP;
  return g_strv_contains (turns, turn) ||
         zary_refuse (error, _ ("The turn in an XGID, its fourth field, must be 1 or -1."));
}

/* The letters stand for a double, a beaver and a raccoon, which come before the roll. */
static gboolean read_dice (ZaryRoll *roll, const char *dice, GError **error)
{
  static const char *const not_rolled[] = { "00", "D", "B", "R", NULL };

  *roll = ZARY_NO_ROLL;
  return g_strv_contains (not_rolled, dice) || zary_roll_parse (roll, dice, NULL) ||
         zary_refuse (error, _ ("The dice in an XGID, its fifth field, must be 00 or two faces."));
}

gboolean zary_position_from_xgid (ZaryPosition *self, ZaryRoll *roll, const char *id,
                                  GError **error)
{
  g_auto (GStrv) fields = g_strsplit (id, ":", 0);
  guint n_fields = g_strv_length (fields);
  ZaryPosition position = zary_position_empty (ZARY_VARIANT_SHORT);
  ZarySide bottom = ZARY_SIDE_ME;
  ZaryRoll dice = ZARY_NO_ROLL;
  g_autofree char *board = restore_hyphens (n_fields > 0 ? fields[FIELD_BOARD] : "");

  if (!check_board (board, error))
    return FALSE;
  if (n_fields < N_FIELDS - 1)
    return zary_refuse (error, _ ("An XGID has 10 fields between colons, and this one has %u."),
                        n_fields);
  if (!read_turn (&bottom, fields[FIELD_TURN], error) ||
      !read_dice (&dice, fields[FIELD_DICE], error) ||
      !read_board (&position, board, bottom, error))
    return FALSE;
  *self = position;
  *roll = dice;
  return TRUE;
}
