#include "core/fair/text/scan.h"

#define MAX_DIGIT 9

typedef struct {
  const char *start;
  ZarySpan rest;
  const ZaryFairDice *dice;
  guint size; /* the numbers in a throw */
  GArray *outcomes;
  ZaryScan result;
  guint waiting;                   /* numbers of a throw that is not yet whole */
  ZarySpan beginning;              /* of that throw */
  gboolean has_spaced, has_joined; /* throws like "3 5", or like "3-5" */
  gboolean leads_compact;
} Scanner;

static gboolean fail (Scanner *self, ZaryScanStatus status, ZarySpan culprit)
{
  self->result.status = status;
  self->result.culprit = culprit;
  return FALSE;
}

static gboolean fail_at_word (Scanner *self, const ZaryToken *token)
{
  return fail (self, ZARY_SCAN_NOT_A_THROW, zary_token_get_word (self->rest, token->text.start));
}

static gboolean add (Scanner *self, gint64 value, ZarySpan text)
{
  guint found = zary_fair_dice_find_outcome (self->dice, value);
  if (found == ZARY_FAIR_NO_OUTCOME)
    return fail (self, ZARY_SCAN_IMPOSSIBLE, text);

  ZaryFairOutcome outcome = (ZaryFairOutcome) found;
  if (self->outcomes != NULL)
    g_array_append_val (self->outcomes, outcome);
  self->beginning = (ZarySpan){ self->waiting == 0 ? text.start : self->beginning.start, text.end };
  if (++self->waiting == self->size) {
    self->waiting = 0;
    self->result.count++;
  }
  return TRUE;
}

static gboolean check_nothing_waits (Scanner *self)
{
  return self->waiting == 0 || fail (self, ZARY_SCAN_INCOMPLETE, self->beginning);
}

/* Where every face is one digit, a longer number can only be several dice. */
static gboolean is_several_dice (const Scanner *self, const ZaryToken *token)
{
  return self->size > 1 && self->dice->sides <= MAX_DIGIT && zary_span_length (token->text) > 1;
}

static gboolean scan_compact (Scanner *self, const ZaryToken *token)
{
  if (token->value < 0 || zary_span_length (token->text) != self->size)
    return fail_at_word (self, token);

  self->result.has_compact = TRUE;
  self->leads_compact |= self->result.count == 0;
  if (!check_nothing_waits (self))
    return FALSE;
  for (const char *at = token->text.start; at < token->text.end; at++)
    if (!add (self, *at - '0', (ZarySpan){ at, at + 1 }))
      return FALSE;
  return TRUE;
}

/* The dice of one throw, or any number of throws of one die. */
static gboolean scan_joined (Scanner *self, const ZaryToken *first)
{
  if (zary_fair_dice_is_total (self->dice))
    return fail_at_word (self, first);
  if (!check_nothing_waits (self))
    return FALSE;

  self->has_joined = TRUE;
  for (ZaryToken token = *first;; token = zary_token_take (&self->rest, FALSE)) {
    gboolean ends_throw = self->waiting + 1 == self->size;
    if (token.kind != ZARY_TOKEN_NUMBER || is_several_dice (self, &token) ||
        (self->size > 1 && token.joins_next == ends_throw))
      return fail_at_word (self, first);
    if (!add (self, token.value, token.text))
      return FALSE;
    if (!token.joins_next)
      return TRUE;
  }
}

/* Among rolls, "11-12-13" and "21:43" are as likely to be rolls themselves. */
static gboolean could_be_throws (const Scanner *self, ZarySpan date)
{
  if (self->size != 2 || self->result.count == 0)
    return FALSE;
  while (!zary_span_is_empty (date)) {
    if (!zary_scan_has_throws (zary_span_take_digits (&date), self->dice) ||
        zary_span_peek (date, 0) == '.')
      return FALSE;
    date.start += !zary_span_is_empty (date);
  }
  return TRUE;
}

/* A spreadsheet may write −1 as "(1)". */
static gboolean may_be_negative (const Scanner *self, const ZaryToken *token)
{
  return zary_span_peek (self->rest, 0) == ')' && token->text.start > self->start &&
         token->text.start[-1] == '(' && zary_fair_dice_get_value (self->dice, 0) < 0;
}

static gboolean scan_token (Scanner *self, const ZaryToken *token)
{
  switch (token->kind) {
  case ZARY_TOKEN_NUMBER:
    if (may_be_negative (self, token))
      return fail (self, ZARY_SCAN_NOT_A_THROW,
                   (ZarySpan){ token->text.start - 1, self->rest.start + 1 });
    if (token->joins_next)
      return scan_joined (self, token);
    if (is_several_dice (self, token))
      return scan_compact (self, token);
    self->has_spaced = TRUE;
    return add (self, token->value, token->text);
  case ZARY_TOKEN_DOUBLE:
    if (self->size != 2)
      return fail_at_word (self, token);
    return check_nothing_waits (self) && add (self, token->value, token->text) &&
           add (self, token->value, token->text);
  case ZARY_TOKEN_DATE:
  case ZARY_TOKEN_REMARK:
    if (token->kind == ZARY_TOKEN_DATE && could_be_throws (self, token->text) &&
        !zary_span_is_empty (self->rest))
      return fail_at_word (self, token);
    self->result.has_asides = TRUE;
    return TRUE;
  case ZARY_TOKEN_JUNK:
    return fail_at_word (self, token);
  case ZARY_TOKEN_END:
    return FALSE;
  }
  g_assert_not_reached ();
}

ZaryScan zary_scan_throws (ZarySpan text, const ZaryFairDice *dice, GArray *outcomes)
{
  Scanner self = {
    .start = text.start,
    .rest = text,
    .dice = dice,
    .size = zary_fair_dice_count_numbers (dice),
    .outcomes = outcomes,
  };
  ZaryToken token;

  if (outcomes != NULL)
    g_array_set_size (outcomes, 0);
  do
    token = zary_token_take (&self.rest, zary_fair_dice_is_total (dice));
  while (scan_token (&self, &token));

  /* The 12 may be a line's number in "12 3-5", and a sum in "6 6 12". */
  gboolean is_mixed =
      (self.leads_compact && self.has_joined) || (self.result.has_compact && self.has_spaced);
  if (self.result.status == ZARY_SCAN_OK && check_nothing_waits (&self) && is_mixed)
    fail (&self, ZARY_SCAN_MIXED, text);
  return self.result;
}

gboolean zary_scan_has_throws (ZarySpan text, const ZaryFairDice *dice)
{
  ZaryScan scan = zary_scan_throws (text, dice, NULL);
  return scan.status == ZARY_SCAN_OK && scan.count > 0;
}
