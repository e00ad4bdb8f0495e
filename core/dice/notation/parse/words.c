#include "core/dice/notation/parse/words.h"

#include <glib/gi18n-lib.h>

/* How many letters must be added, left out or changed. */
static glong measure_distance (const char *a, const char *b)
{
  glong length = g_utf8_strlen (b, -1);
  g_autofree glong *row = g_new0 (glong, length + 1);
  for (glong j = 0; j <= length; j++)
    row[j] = j;
  for (; *a != '\0'; a = g_utf8_next_char (a)) {
    glong diagonal = row[0]++;
    const char *letter = b;
    for (glong j = 1; j <= length; j++, letter = g_utf8_next_char (letter)) {
      glong changed = diagonal + (g_utf8_get_char (a) != g_utf8_get_char (letter));
      diagonal = row[j];
      row[j] = MIN (changed, MIN (row[j], row[j - 1]) + 1);
    }
  }
  return row[length];
}

/* NULL where half of the letters or more would have to change. */
static const char *find_nearest (const ZaryScanner *scanner, const char *word,
                                 const char *const *functions)
{
  g_autofree const char **names =
      (const char **) g_hash_table_get_keys_as_array (scanner->names, NULL);
  const char *const *lists[] = { names, functions };
  const char *nearest = NULL;
  glong least = G_MAXLONG;
  for (gsize i = 0; i < G_N_ELEMENTS (lists); i++) {
    for (const char *const *known = lists[i]; *known != NULL; known++) {
      glong distance = measure_distance (word, *known);
      glong letters = MAX (g_utf8_strlen (word, -1), g_utf8_strlen (*known, -1));
      if (distance < least && (2 * distance <= letters || (lists[i] == names && distance == 1))) {
        nearest = *known;
        least = distance;
      }
    }
  }
  return nearest;
}

/* From here on, or as the name that is being given now. */
static gboolean is_given_later (ZaryScanner *scanner, const char *word)
{
  for (scanner->at = 0; zary_scanner_peek (scanner) != 0;) {
    g_autofree char *next = zary_scanner_peek_word (scanner);
    zary_scanner_skip_word (scanner);
    if (*next == '\0')
      scanner->at++;
    else if (g_str_equal (next, word) && zary_scanner_sees (scanner, ":="))
      return TRUE;
  }
  return FALSE;
}

/* As in "nd6". */
static char *find_name_before_die (const ZaryScanner *scanner, const char *word)
{
  const char *last = g_utf8_prev_char (word + strlen (word));
  g_autofree char *name = g_strndup (word, last - word);
  return strstr ("dкд", last) != NULL && g_hash_table_contains (scanner->names, name)
             ? g_strdup_printf ("(%s)%s", name, last)
             : NULL;
}

gboolean zary_refuse_word (ZaryScanner *scanner, const char *const *functions)
{
  int start = zary_scanner_next (scanner);
  g_autofree char *word = zary_scanner_peek_word (scanner);
  zary_scanner_skip_word (scanner);
  int end = scanner->at;
  g_autofree char *typed = zary_scanner_copy (scanner, start, end);
  if (functions == NULL)
    return zary_scanner_refuse (
        scanner, start, _ ("“%s” has no meaning here. A roll looks like “2d6+3” or “4d6kh3”."),
        typed);

  int after = zary_scanner_next (scanner);
  if (zary_scanner_sees (scanner, "=") && strchr (scanner->text, ';') != NULL) {
    zary_scanner_offer (scanner, start, after + 1, "%s:=", typed);
    return zary_scanner_refuse (scanner, start, _ ("To give a name, write “%s:=”."), typed);
  }
  if (is_given_later (scanner, word))
    return zary_scanner_refuse (
        scanner, start,
        _ ("“%s” is used before it is given. Names come first, as in “a:=d20; a+a”."), typed);

  g_autofree char *counting = find_name_before_die (scanner, word);
  const char *nearest = counting != NULL ? counting : find_nearest (scanner, word, functions);
  if (nearest == NULL)
    return zary_scanner_refuse (scanner, start,
                                _ ("“%s” is not a function or a name that has been given. A roll "
                                   "looks like “2d6+3” or “4d6kh3”."),
                                typed);
  zary_scanner_offer (scanner, start, end, "%s", nearest);
  return zary_scanner_refuse (scanner, start, _ ("“%s” is not known. Did you mean “%s”?"), typed,
                              nearest);
}
