#include "core/fair/text/survey.h"

#include "core/fair/text/meaning.h"
#include "core/fair/text/rows.h"
#include "core/fair/text/scan.h"

/* Fewer throws of a larger die may well stay that low. */
#define LEAST_THROWS_OF_D4 30

static void note_single (ZarySurvey *self, gint64 number, const ZaryFairDice *probe)
{
  if (self->singles++ == 0) {
    self->first = number;
  } else {
    self->rises += number == self->last + 1;
    self->falls += number + 1 == self->last;
    self->repeats += number == self->last;
  }
  self->last = number;
  self->faces += zary_fair_dice_find_outcome (probe, number) != ZARY_FAIR_NO_OUTCOME;
}

static void note_number (ZarySurvey *self, const ZaryToken *token, const ZaryFairDice *probe)
{
  gboolean is_face = zary_fair_dice_find_outcome (probe, token->value) != ZARY_FAIR_NO_OUTCOME;

  self->min = self->numbers == 0 ? token->value : MIN (self->min, token->value);
  self->max = self->numbers == 0 ? token->value : MAX (self->max, token->value);
  self->numbers++;
  self->strangers += !is_face && !zary_scan_has_throws (token->text, probe);
  for (const char *at = token->text.start; at < token->text.end; at++)
    self->pips += (guint) MAX (g_ascii_digit_value (*at), 0);
}

/* FALSE, and changes nothing, unless @cell is numbers. */
static gboolean add_numbers (ZarySurvey *self, ZarySpan cell, const ZaryFairDice *probe)
{
  ZarySurvey next = *self;
  guint count = 0;
  gint64 last = 0;
  gboolean rises = FALSE;
  gboolean falls = FALSE;

  for (ZaryToken token = zary_token_take (&cell, FALSE); token.kind != ZARY_TOKEN_END;
       token = zary_token_take (&cell, FALSE)) {
    if (token.kind == ZARY_TOKEN_JUNK)
      return FALSE;
    if (token.kind != ZARY_TOKEN_NUMBER && token.kind != ZARY_TOKEN_DOUBLE)
      continue;
    note_number (&next, &token, probe);
    rises |= count > 0 && token.value > last;
    falls |= count > 0 && token.value < last;
    last = token.value;
    count += token.kind == ZARY_TOKEN_DOUBLE ? 2 : 1;
  }

  if (count == 1) {
    note_single (&next, last, probe);
  } else if (count > 1) {
    next.length = next.groups++ == 0 ? count : next.length;
    next.as_long += count == next.length;
    next.sorted += !(rises && falls);
  }
  *self = next;
  return count > 0;
}

void zary_survey_add (ZarySurvey *self, ZarySpan cell, const ZaryFairDice *probe)
{
  cell = zary_table_cell_undress (cell);
  if (zary_span_is_empty (cell))
    return;

  self->filled++;
  if (add_numbers (self, cell, probe))
    self->throws += zary_scan_has_throws (cell, probe);
  else if (zary_token_is_date (cell))
    self->dates++;
  else
    self->worded +=
        zary_span_find_letter (cell) != NULL || zary_meaning_of (cell) != ZARY_MEANING_UNKNOWN;
}

gboolean zary_survey_enumerates (const ZarySurvey *self, guint least)
{
  return self->singles >= least && self->rises + 1 == self->singles && self->groups == 0;
}

guint zary_survey_find_sides (const ZarySurvey *self)
{
  if (self->numbers == 0 || self->min < 1)
    return 0;
  /* No total of several dice stays this low for long, and none is ever 1. */
  if (self->max <= ZARY_FAIR_CUBE_SIDES)
    return self->max <= 4 && self->numbers >= LEAST_THROWS_OF_D4 ? 4 : ZARY_FAIR_CUBE_SIDES;
  return self->min == 1 && zary_sides_are_usual (self->max) ? (guint) self->max : 0;
}
