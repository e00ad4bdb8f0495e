#include "core/fair/words/reading.h"

#include <glib/gi18n-lib.h>

#include "core/number/format.h"

static char *describe_rolls_read (const ZaryFairRecord *record)
{
  guint rolls = record->tally.throws;
  g_autofree char *count = zary_format_int (rolls);

  if (record->layout == ZARY_FAIR_LAYOUT_MATCH)
    return g_strdup_printf (
        ngettext ("Read %s roll from a match file.", "Read %s rolls from a match file.", rolls),
        count);
  if (record->columns != NULL)
    return g_strdup_printf (ngettext ("Read %s roll from a table (columns: %s).",
                                      "Read %s rolls from a table (columns: %s).", rolls),
                            count, record->columns);
  return g_strdup_printf (
      ngettext ("Read %s roll from a list.", "Read %s rolls from a list.", rolls), count);
}

static void append_openings (GString *text, guint openings)
{
  g_autofree char *count = zary_format_int (openings);

  g_string_append_c (text, '\n');
  g_string_append_printf (text,
                          ngettext ("Left out %s opening roll, which cannot be a double.",
                                    "Left out %s opening rolls, which cannot be doubles.",
                                    openings),
                          count);
}

static void append_skipped (GString *text, const ZaryFairRecord *record)
{
  g_autofree char *count = zary_format_int (record->skipped_lines);
  g_autoptr (GString) examples = g_string_new (NULL);

  for (guint i = 0; i < record->example_count; i++) {
    g_string_append (examples, i > 0 ? ", " : "");
    g_string_append_printf (examples, _ ("“%s” (line %u)"), record->examples[i].text,
                            record->examples[i].line);
  }
  g_string_append (examples, record->skipped_lines > record->example_count ? "…" : ".");

  g_string_append_c (text, '\n');
  g_string_append_printf (
      text, ngettext ("Skipped %s line: %s", "Skipped %s lines: %s", record->skipped_lines), count,
      examples->str);
}

char *zary_fair_describe_dice (const ZaryFairDice *dice)
{
  g_autofree char *name =
      dice->text != NULL ? g_strdup (dice->text) : zary_dice_spell_plain (dice->count, dice->sides);

  if (zary_fair_dice_is_total (dice))
    return g_strdup_printf (_ ("Total of %s"), name);
  if (dice->count == 1)
    return g_strdup_printf (_ ("One %u-sided die"), dice->sides);
  return g_strdup_printf (_ ("%s, die by die"), name);
}

static void append_sentence (GString *text, char *sentence)
{
  g_string_append_printf (text, "\n%s", sentence);
  g_free (sentence);
}

char *zary_fair_describe_reading (const ZaryFairRecord *record)
{
  g_autofree char *rolls = describe_rolls_read (record);
  g_autofree char *dice = zary_fair_describe_dice (&record->dice);
  GString *text = g_string_new (NULL);

  g_string_printf (text, "%s. %s", dice, rolls);
  if (record->is_tallied)
    append_sentence (text, g_strdup (_ ("The numbers were taken for counts.")));
  if (record->unread_columns != NULL)
    append_sentence (text, g_strdup_printf (_ ("Skipped columns: %s."), record->unread_columns));
  if (record->has_asides)
    append_sentence (text, g_strdup (_ ("Skipped the lines’ numbers, dates, times or remarks.")));
  if (record->opening_rolls > 0)
    append_openings (text, record->opening_rolls);
  if (record->skipped_lines > 0)
    append_skipped (text, record);
  if (record->too_many_players)
    append_sentence (
        text, g_strdup_printf (_ ("With more than %d names, players are not tested one by one."),
                               (int) zary_fair_record_get_max_players (record)));
  return g_string_free (text, FALSE);
}

char *zary_fair_describe_long_record (const char *source)
{
  if (source == NULL)
    return g_strdup (_ ("This record is too long to edit here, so only its counts are kept."));
  return g_strdup_printf (_ ("“%s” is too long to edit here, so only its counts are kept."),
                          source);
}
