#include "core/dice/notation/advice.h"

ZaryDiceSpelling zary_dice_respell (const char *text, int start, int end, const char *replacement)
{
  g_autofree char *before = g_utf8_substring (text, 0, start);
  return (ZaryDiceSpelling){ g_strdup (replacement),
                             g_strconcat (before, replacement, g_utf8_offset_to_pointer (text, end),
                                          NULL) };
}

static void spelling_free (gpointer data)
{
  ZaryDiceSpelling *spelling = data;
  g_free (spelling->label);
  g_free (spelling->text);
  g_free (spelling);
}

static void note_free (gpointer data)
{
  ZaryDiceNote *note = data;
  g_free (note->text);
  g_free (note->other.label);
  g_free (note->other.text);
  g_free (note);
}

GPtrArray *zary_dice_spellings_new (void)
{
  return g_ptr_array_new_with_free_func (spelling_free);
}

GPtrArray *zary_dice_notes_new (void)
{
  return g_ptr_array_new_with_free_func (note_free);
}
