#include "core/dice/notation/parse/faces.h"

#include <glib/gi18n-lib.h>

gboolean zary_check_sides (const ZaryScanner *scanner, int at, double sides)
{
  return sides <= ZARY_DICE_MAX_FACES ||
         zary_scanner_refuse_limit (scanner, at, _ ("A die is limited to %s faces."),
                                    ZARY_DICE_MAX_FACES);
}

/* Merges the faces from @first to @last into those that @pool has. */
static void add_range (ZaryPool *pool, gint64 first, gint64 last, gint64 weight)
{
  g_autoptr (GArray) old = pool->faces;
  const ZaryFace *faces = (gconstpointer) old->data;
  pool->faces =
      g_array_sized_new (FALSE, FALSE, sizeof (ZaryFace), old->len + (guint) (last - first + 1));
  guint next = 0;
  for (gint64 value = first; value <= last || next < old->len;) {
    ZaryFace face = { value, weight };
    if (next < old->len && (value > last || faces[next].value < value)) {
      face = faces[next++];
    } else {
      if (next < old->len && faces[next].value == value)
        face.weight += faces[next++].weight;
      value++;
    }
    g_array_append_val (pool->faces, face);
  }
}

void zary_number_faces (ZaryPool *pool, gint64 sides)
{
  add_range (pool, 1, sides, 1);
}

static gboolean parse_weight (ZaryScanner *scanner, gint64 *weight)
{
  *weight = 1;
  if (!zary_scanner_accept (scanner, ":"))
    return TRUE;
  int start = zary_scanner_next (scanner);
  if (!zary_scanner_read_natural (scanner, _ ("A weight must follow the colon, as in “6:3”."),
                                  weight))
    return FALSE;
  return *weight > 0 ||
         zary_scanner_refuse (
             scanner, start,
             _ ("A weight must be at least 1. Leave out a face that never comes up."));
}

static gboolean parse_item (ZaryScanner *scanner, ZaryPool *pool, gint64 *total_weight)
{
  const char *expected = _ ("A face is missing. List them as in “d{1,2,2,3}” or “d{1..5,6:3}”.");
  int start = zary_scanner_next (scanner);
  ZaryDiceRange range;
  if (!zary_scanner_read_range (scanner, expected, &range))
    return FALSE;

  gint64 faces = range.to - range.from + 1;
  gint64 weight;
  if (!zary_check_sides (scanner, start, (double) faces) || !parse_weight (scanner, &weight))
    return FALSE;
  if (weight > (ZARY_DICE_MAX_TOTAL - *total_weight) / faces)
    return zary_scanner_refuse_limit (
        scanner, start, _ ("The weights of a die are limited to %s in all."), ZARY_DICE_MAX_TOTAL);

  *total_weight += weight * faces;
  add_range (pool, range.from, range.to, weight);
  return zary_check_sides (scanner, start, pool->faces->len);
}

static gboolean parse_list (ZaryScanner *scanner, ZaryPool *pool)
{
  int opening = scanner->at - 1;
  gint64 total_weight = 0;
  do {
    if (!parse_item (scanner, pool, &total_weight))
      return FALSE;
  } while (zary_scanner_accept (scanner, ","));

  if (zary_scanner_accept (scanner, "}"))
    return TRUE;
  if (zary_scanner_peek (scanner) == 0)
    return zary_scanner_refuse (scanner, opening, _ ("This list is never closed. Add “}”."));
  return zary_scanner_refuse (scanner, zary_scanner_next (scanner),
                              _ ("Put commas between faces and two dots in a range, "
                                 "as in “d{0,1..5}”."));
}

gboolean zary_parse_faces (ZaryScanner *scanner, ZaryPool *pool)
{
  if (zary_scanner_accept (scanner, "{"))
    return parse_list (scanner, pool);
  if (zary_scanner_accept (scanner, "f")) {
    add_range (pool, -1, 1, 1);
    return TRUE;
  }

  int start = zary_scanner_next (scanner);
  gint64 faces = 100;
  if (!zary_scanner_accept (scanner, "%") &&
      !zary_scanner_read_natural (
          scanner, _ ("The faces are missing. Write them as in “d6”, “d%”, “dF” or “d{1,2,2}”."),
          &faces))
    return FALSE;
  if (faces == 0)
    return zary_scanner_refuse (scanner, start, _ ("A die needs at least one face."));
  if (!zary_check_sides (scanner, start, (double) faces))
    return FALSE;
  zary_number_faces (pool, faces);
  return TRUE;
}
