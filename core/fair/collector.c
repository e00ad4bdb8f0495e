#include "core/fair/collector.h"

#define LINE_BYTES 100

struct ZaryFairCollector {
  ZaryFairDice dice;
  GString *unfinished;
  guint numbers; /* that it holds whole */
  gsize typed;   /* where the number being typed begins in it */
};

ZaryFairCollector *zary_fair_collector_new (const ZaryFairDice *dice)
{
  ZaryFairCollector *self = g_new0 (ZaryFairCollector, 1);

  self->dice = zary_fair_dice_copy (dice);
  self->unfinished = g_string_new (NULL);
  return self;
}

void zary_fair_collector_free (ZaryFairCollector *self)
{
  zary_fair_dice_clear (&self->dice);
  g_string_free (self->unfinished, TRUE);
  g_free (self);
}

const ZaryFairDice *zary_fair_collector_get_dice (const ZaryFairCollector *self)
{
  return &self->dice;
}

const char *zary_fair_collector_get_unfinished (const ZaryFairCollector *self)
{
  return self->unfinished->str;
}

void zary_fair_collector_drop_unfinished (ZaryFairCollector *self)
{
  g_string_truncate (self->unfinished, 0);
  self->numbers = 0;
  self->typed = 0;
}

/* Only a short line of nothing but throws is continued: any other may be a title or a remark. */
static void append_throw (GString *record, const char *throw)
{
  const char *newline = strrchr (record->str, '\n');
  const char *line = newline != NULL ? newline + 1 : record->str;
  gsize length = strspn (line, "0123456789- ");

  if (line[length] != '\0' || length >= LINE_BYTES)
    g_string_append_c (record, '\n');
  else if (length > 0 && line[length - 1] != ' ')
    g_string_append_c (record, ' ');
  g_string_append (record, throw);
}

void zary_fair_collector_tap (ZaryFairCollector *self, guint outcome, GString *record)
{
  g_return_if_fail (outcome < zary_fair_dice_count_outcomes (&self->dice));

  g_string_truncate (self->unfinished, self->typed);
  g_string_append_printf (self->unfinished, "%" G_GINT64_FORMAT,
                          zary_fair_dice_get_value (&self->dice, outcome));
  if (++self->numbers < zary_fair_dice_count_numbers (&self->dice)) {
    self->typed = g_string_append_c (self->unfinished, '-')->len;
  } else {
    append_throw (record, self->unfinished->str);
    zary_fair_collector_drop_unfinished (self);
  }
}

gboolean zary_fair_collector_press (ZaryFairCollector *self, char key, GString *record)
{
  if (key != ' ')
    g_string_append_c (self->unfinished, key);

  const char *typed = self->unfinished->str + self->typed;
  guint whole = ZARY_FAIR_NO_OUTCOME;
  gboolean could_go_on = FALSE;
  for (guint i = 0; i < zary_fair_dice_count_outcomes (&self->dice); i++) {
    g_autofree char *value =
        g_strdup_printf ("%" G_GINT64_FORMAT, zary_fair_dice_get_value (&self->dice, i));
    if (g_str_equal (value, typed))
      whole = i;
    else
      could_go_on |= g_str_has_prefix (value, typed);
  }

  if (could_go_on && (key != ' ' || *typed == '\0'))
    return TRUE;
  g_string_truncate (self->unfinished, self->typed);
  if (whole != ZARY_FAIR_NO_OUTCOME)
    zary_fair_collector_tap (self, whole, record);
  return whole != ZARY_FAIR_NO_OUTCOME;
}
