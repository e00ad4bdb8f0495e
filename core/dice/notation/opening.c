#include "core/dice/notation/opening.h"

static guint fetch_number (const GMatchInfo *match, int group, guint fallback)
{
  g_autofree char *digits = g_match_info_fetch (match, group);

  return g_ascii_isdigit (digits[0]) ? (guint) g_ascii_strtoull (digits, NULL, 10) : fallback;
}

const char *zary_dice_read_opening (const char *text, guint *dice, guint *faces)
{
  g_autoptr (GRegex) regex = g_regex_new ("^\\s*([0-9]{0,9})\\s*[dкд]\\s*([0-9]{1,9}|%)(?![0-9])",
                                          G_REGEX_CASELESS, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  int end;

  if (!g_regex_match (regex, text, 0, &match))
    return NULL;
  *dice = fetch_number (match, 1, 1);
  *faces = fetch_number (match, 2, 100);
  g_match_info_fetch_pos (match, 0, NULL, &end);
  return text + end;
}
