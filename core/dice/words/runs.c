#include "core/dice/words/runs.h"

#include <glib/gi18n-lib.h>

#include "core/number/format.h"

#define MOST_ITEMS 8

char *zary_runs_join (const GPtrArray *items, ZaryConjunction conjunction)
{
  const char *last = g_ptr_array_index (items, items->len - 1);
  if (items->len == 1)
    return g_strdup (last);

  g_autoptr (GString) others = g_string_new (g_ptr_array_index (items, 0));
  for (guint i = 1; i + 1 < items->len; i++)
    g_string_append_printf (others, ", %s", (const char *) g_ptr_array_index (items, i));
  return g_strdup_printf (conjunction == ZARY_RUNS_AND ? _ ("%s and %s") : _ ("%s or %s"),
                          others->str, last);
}

char *zary_runs_describe_range (gint64 first, gint64 last)
{
  g_autofree char *from = zary_format_int (first);
  g_autofree char *to = zary_format_int (last);
  if (first == last)
    return g_steal_pointer (&from);
  return g_strdup_printf (C_ ("range of totals", "%s to %s"), from, to);
}

char *zary_runs_describe (const gint64 *numbers, gsize count, ZaryConjunction conjunction)
{
  g_autoptr (GPtrArray) items = g_ptr_array_new_with_free_func (g_free);
  gsize first = 0;
  while (first < count && items->len < MOST_ITEMS) {
    gsize last = first;
    while (last + 1 < count && numbers[last + 1] == numbers[last] + 1)
      last++;
    if (last == first + 1) /* "1 and 2", not "1 to 2" */
      last = first;
    g_ptr_array_add (items, zary_runs_describe_range (numbers[first], numbers[last]));
    first = last + 1;
  }
  if (first + 1 < count)
    g_ptr_array_add (items, g_strdup ("…"));
  if (first < count)
    g_ptr_array_add (items, zary_format_int (numbers[count - 1]));
  return zary_runs_join (items, conjunction);
}
