/* A GNU Backgammon ID is a row of bits in base64, the low bit of each byte first. */
#include "core/nardy/formats/gnubg-id.h"

#include <glib/gi18n-lib.h>

#include "core/base/error.h"
#include "core/nardy/board/edit.h"

enum {
  POSITION_BYTES = 10,
  POSITION_BITS = 8 * POSITION_BYTES,
  FIRST_DIE_BIT = 15,
  DIE_BITS = 3,
};

/* The player on roll comes second, whatever the 2013 manual says. */
static const ZarySide side_order[] = { ZARY_SIDE_OPP, ZARY_SIDE_ME };

static int get_bits (const guchar *bytes, int first, int count)
{
  int value = 0;
  for (int bit = first + count - 1; bit >= first; bit--)
    value = 2 * value + ((bytes[bit / 8] >> (bit % 8)) & 1);
  return value;
}

static gboolean check_characters (const char *id, GError **error)
{
  for (const char *next = id; *next != '\0'; next++)
    if (!g_ascii_isalnum (*next) && *next != '+' && *next != '/')
      return zary_refuse (error, _ ("A GNU Backgammon ID cannot contain “%.*s”."),
                          (int) (g_utf8_next_char (next) - next), next);
  return TRUE;
}

static guchar *decode (const char *id)
{
  g_autofree char *padded = g_strconcat (id, strlen (id) % 4 == 0 ? "" : "==", NULL);
  gsize length = 0;
  return g_base64_decode (padded, &length);
}

char *zary_position_to_gnubg_id (const ZaryPosition *self)
{
  g_return_val_if_fail (self->variant == ZARY_VARIANT_SHORT, NULL);

  guchar bytes[POSITION_BYTES] = { 0 };
  int bit = 0;

  /* Each place is a 1 for every checker, then a 0. */
  for (guint i = 0; i < G_N_ELEMENTS (side_order); i++)
    for (int own = 1; own < ZARY_N_PLACES; own++, bit++) {
      int place = zary_place_for_side (self->variant, side_order[i], own);
      for (int left = self->checkers[side_order[i]][place]; left > 0; left--, bit++)
        bytes[bit / 8] |= (guchar) (1 << (bit % 8));
    }

  char *id = g_base64_encode (bytes, sizeof bytes);
  id[ZARY_POSITION_ID_LENGTH] = '\0';
  return id;
}

static gboolean read_board (ZaryPosition *position, const guchar *bytes, GError **error)
{
  int bit = 0;

  /* The 31st checker is refused before the bits can run out. */
  for (guint i = 0; i < G_N_ELEMENTS (side_order); i++)
    for (int own = 1; own < ZARY_N_PLACES; own++) {
      int place = zary_place_for_side (position->variant, side_order[i], own);
      while (get_bits (bytes, bit++, 1))
        if (!zary_position_add (position, side_order[i], place, 1, error))
          return FALSE;
    }

  for (; bit < POSITION_BITS; bit++)
    if (get_bits (bytes, bit, 1))
      return zary_refuse (error, _ ("The Position ID has checkers past the end of the board."));
  return TRUE;
}

gboolean zary_position_from_gnubg_id (ZaryPosition *self, const char *id, GError **error)
{
  if (!check_characters (id, error))
    return FALSE;
  if (strlen (id) != ZARY_POSITION_ID_LENGTH)
    return zary_refuse (error, _ ("A Position ID has 14 characters, and this one has %d."),
                        (int) strlen (id));

  g_autofree guchar *bytes = decode (id);
  ZaryPosition position = zary_position_empty (ZARY_VARIANT_SHORT);
  if (!read_board (&position, bytes, error))
    return FALSE;
  *self = position;
  return TRUE;
}

gboolean zary_roll_from_match_id (ZaryRoll *roll, const char *id, GError **error)
{
  if (!check_characters (id, error))
    return FALSE;
  if (strlen (id) != ZARY_MATCH_ID_LENGTH)
    return zary_refuse (error, _ ("A Match ID has 12 characters, and this one has %d."),
                        (int) strlen (id));

  g_autofree guchar *bytes = decode (id);
  ZaryRoll dice = zary_roll_of (get_bits (bytes, FIRST_DIE_BIT, DIE_BITS),
                                get_bits (bytes, FIRST_DIE_BIT + DIE_BITS, DIE_BITS));
  *roll = dice.low >= 1 && dice.high <= ZARY_N_FACES ? dice : ZARY_NO_ROLL;
  return TRUE;
}
