#include "core/nardy/moves/hops.h"

#include <glib/gi18n-lib.h>

#include "core/base/error.h"

/* Each of these takes something off the front of @text, or leaves it alone and fails. */

static gboolean take_word (const char **text, const char *const *words)
{
  for (; *words != NULL; words++)
    if (g_str_has_prefix (*text, *words)) {
      *text += strlen (*words);
      return TRUE;
    }
  return FALSE;
}

static gboolean take_number (const char **text, int max, int *number)
{
  size_t length = strspn (*text, "0123456789");

  if (length == 0 || length > 2 || g_ascii_strtoll (*text, NULL, 10) > max)
    return FALSE;
  *number = (int) g_ascii_strtoll (*text, NULL, 10);
  *text += length;
  return TRUE;
}

static void skip (const char **text, const char *characters)
{
  while (**text != '\0' &&
         (strchr (characters, **text) || g_unichar_isspace (g_utf8_get_char (*text))))
    *text = g_utf8_next_char (*text);
}

static gboolean take_source (const char **text, int *place)
{
  static const char *const bar[] = { "bar", "b", "бар", NULL };

  *place = ZARY_PLACE_BAR;
  return take_word (text, bar) || (take_number (text, ZARY_PLACE_BAR, place) && *place > 0);
}

static gboolean take_landing (const char **text, int *place)
{
  static const char *const marks[] = { "/", "->", "-", "–", "—", "−", "→", NULL };
  static const char *const off[] = { "off", "out", "o", "выброс", "вывод", NULL };
  const char *rest = *text;

  *place = ZARY_PLACE_OFF;
  if (!take_word (&rest, marks))
    return FALSE;
  skip (&rest, "");
  if (!take_word (&rest, off) && !take_number (&rest, ZARY_N_POINTS, place))
    return FALSE;
  skip (&rest, "*");
  *text = rest;
  return TRUE;
}

static gboolean take_repeats (const char **text, int *repeats)
{
  static const char *const marks[] = { "(", "x", "×", "х", NULL };

  *repeats = 1;
  return !take_word (text, marks) || (take_number (text, ZARY_MAX_STEPS, repeats) && *repeats > 0);
}

/* One checker's way, as often as it is repeated. */
static gboolean take_journey (const char **text, ZaryHops *hops)
{
  int first = hops->count;
  int from = 0;
  int repeats = 0;

  if (!take_source (text, &from))
    return FALSE;
  skip (text, "");
  for (int to = 0; from != ZARY_PLACE_OFF && take_landing (text, &to); from = to)
    if (!zary_hops_add (hops, from, to))
      return FALSE;

  int length = hops->count - first;
  if (length == 0 || !take_repeats (text, &repeats))
    return FALSE;
  for (int i = first; i < first + (repeats - 1) * length; i++)
    if (!zary_hops_add (hops, hops->list[i].from, hops->list[i].to))
      return FALSE;
  return TRUE;
}

gboolean zary_hops_parse (ZaryHops *self, const char *text, GError **error)
{
  g_autofree char *valid = g_strstrip (g_utf8_make_valid (text, -1));
  g_autofree char *lower = g_utf8_strdown (valid, -1);
  ZaryHops hops = { 0 };

  for (const char *rest = lower; *rest != '\0'; skip (&rest, ")*,;."))
    if (!take_journey (&rest, &hops))
      return zary_refuse (
          error,
          _ ("“%s” is not a play. Write its moves as in 13/8 6/5, bar/20, 6/off or 24/18(2)."),
          valid);
  *self = hops;
  return TRUE;
}

gboolean zary_hops_add (ZaryHops *self, int from, int to)
{
  if (self->count == ZARY_MAX_HOPS)
    return FALSE;
  self->list[self->count++] = (ZaryHop){ (guint8) from, (guint8) to };
  return TRUE;
}

ZaryHops zary_hops_of_route (const ZaryRoute *route)
{
  ZaryHops self = { 0 };

  for (int i = 0; i < route->n_steps; i++)
    zary_hops_add (&self, route->steps[i].from, route->steps[i].to);
  return self;
}

ZaryPlaces zary_hops_apply (const ZaryHops *self, ZaryPosition *position)
{
  ZaryPosition after = *position;
  guint8 *mine = after.checkers[ZARY_SIDE_ME];
  guint8 *theirs = after.checkers[ZARY_SIDE_OPP];
  ZaryPlaces blots = zary_position_get_blots (position, ZARY_SIDE_OPP);
  ZaryPlaces faults = 0;

  /* Arrivals first, so that a checker may leave a point that it has only just reached. */
  for (const ZaryHop *hop = self->list; hop < self->list + self->count; hop++) {
    mine[hop->to]++;
    if ((blots & ZARY_PLACE_BIT (hop->to)) && theirs[hop->to] > 0) {
      theirs[hop->to]--;
      theirs[ZARY_PLACE_BAR]++;
    }
  }
  for (const ZaryHop *hop = self->list; hop < self->list + self->count; hop++) {
    if (mine[hop->from] > 0)
      mine[hop->from]--;
    else
      faults |= ZARY_PLACE_BIT (hop->from);
  }
  if (faults == 0)
    faults = zary_position_get_places (&after, ZARY_SIDE_ME, 1) &
             zary_position_get_held (&after, ZARY_SIDE_OPP);
  if (faults == 0)
    *position = after;
  return faults;
}
