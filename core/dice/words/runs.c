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

char *zary_runs_describe_ranges (const ZaryDiceRange *ranges, gsize count,
                                 ZaryConjunction conjunction)
{
  g_autoptr (GPtrArray) items = g_ptr_array_new_with_free_func (g_free);
  gsize next = 0;
  for (; next < count && items->len < MOST_ITEMS; next++) {
    ZaryDiceRange range = ranges[next];
    if (range.to == range.from + 1) /* "1 and 2", not "1 to 2" */
      g_ptr_array_add (items, zary_format_int (range.from++));
    g_ptr_array_add (items, zary_runs_describe_range (range.from, range.to));
  }
  if (next < count) {
    if (ranges[next].from < ranges[count - 1].to)
      g_ptr_array_add (items, g_strdup ("…"));
    g_ptr_array_add (items, zary_format_int (ranges[count - 1].to));
  }
  return zary_runs_join (items, conjunction);
}

char *zary_runs_describe (const gint64 *numbers, gsize count, ZaryConjunction conjunction)
{
  g_autofree ZaryDiceRange *ranges = g_new (ZaryDiceRange, count);
  gsize length = 0;
  for (gsize i = 0; i < count; i++) {
    if (length > 0 && numbers[i] == ranges[length - 1].to + 1)
      ranges[length - 1].to++;
    else
      ranges[length++] = (ZaryDiceRange){ numbers[i], numbers[i] };
  }
  return zary_runs_describe_ranges (ranges, length, conjunction);
}

void zary_say (GString *text, const char *format, ...)
{
  if (text->len > 0)
    g_string_append_c (text, ' ');
  va_list arguments;
  va_start (arguments, format);
  g_string_append_vprintf (text, format, arguments);
  va_end (arguments);
}
