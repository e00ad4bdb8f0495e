#include "core/nardy/board/edit.h"

#include <glib/gi18n-lib.h>

#include "core/base/error.h"

static gboolean check_place (const ZaryPosition *self, ZarySide side, int place, GError **error)
{
  if (place == ZARY_PLACE_BAR && self->variant == ZARY_VARIANT_LONG)
    return zary_refuse (error, _ ("Long nardy has no bar, because no checker is ever hit."));
  if ((ZARY_PLACE_BIT (place) & ZARY_ALL_POINTS) && self->checkers[zary_side_other (side)][place])
    return zary_refuse (error, _ ("Both sides cannot stand on point %d."), place);
  return TRUE;
}

static void shift (ZaryPosition *self, ZarySide side, int from, int to, int count)
{
  guint8 *checkers = self->checkers[side];
  checkers[from] = (guint8) (checkers[from] - count);
  checkers[to] = (guint8) (checkers[to] + count);
}

gboolean zary_position_add (ZaryPosition *self, ZarySide side, int place, int count, GError **error)
{
  g_return_val_if_fail (place >= 1 && place <= ZARY_PLACE_BAR && count >= 0, FALSE);

  if (count > 0 && !check_place (self, side, place, error))
    return FALSE;
  if (count > self->checkers[side][ZARY_PLACE_OFF])
    return zary_refuse_limit (error, side == ZARY_SIDE_ME
                                         ? _ ("The player on roll has more than 15 checkers.")
                                         : _ ("The opponent has more than 15 checkers."));
  shift (self, side, ZARY_PLACE_OFF, place, count);
  return TRUE;
}

gboolean zary_position_set (ZaryPosition *self, ZarySide side, int place, int count, GError **error)
{
  g_return_val_if_fail (place >= 1 && place <= ZARY_PLACE_BAR && count >= 0, FALSE);

  int added = count - self->checkers[side][place];
  if (added > 0 && !check_place (self, side, place, error))
    return FALSE;

  int head = zary_long_get_head (side);
  int lacking = added - self->checkers[side][ZARY_PLACE_OFF];

  if (lacking > 0) {
    if (self->variant != ZARY_VARIANT_LONG || place == head || lacking > self->checkers[side][head])
      return zary_refuse_limit (
          error, _ ("A side has only 15 checkers. Drag one here from another point."));
    shift (self, side, head, ZARY_PLACE_OFF, lacking);
  }
  shift (self, side, ZARY_PLACE_OFF, place, added);
  return TRUE;
}

gboolean zary_position_move (ZaryPosition *self, ZarySide side, int from, int to, GError **error)
{
  g_return_val_if_fail (from >= 0 && from < ZARY_N_PLACES && to >= 0 && to < ZARY_N_PLACES, FALSE);

  if (self->checkers[side][from] == 0)
    return zary_refuse (error, _ ("This side has no checker there to move."));
  if (!check_place (self, side, to, error))
    return FALSE;
  shift (self, side, from, to, 1);
  return TRUE;
}
