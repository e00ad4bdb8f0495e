#include "core/fair/read/scan.h"

typedef struct {
  ZarySpan rest;
  GArray *rolls;
  ZaryScan result;
  const char *waiting_die; /* the first of a roll like "3 5" */
  gboolean has_spaced;     /* some rolls are written like "3 5" */
  gboolean has_joined;     /* or like "3-5" */
  gboolean leads_compact;
} Scanner;

static gboolean fail (Scanner *self, ZaryScanStatus status, const char *start, const char *end)
{
  self->result.status = status;
  self->result.culprit = (ZarySpan){ start, end };
  return FALSE;
}

static gboolean fail_at_word (Scanner *self, const char *start)
{
  const char *end = g_utf8_next_char (start);
  while (end < self->rest.end && strchr (" \t,;", *end) == NULL)
    end++;
  return fail (self, ZARY_SCAN_NOT_A_ROLL, start, end);
}

static gboolean add_roll (Scanner *self, const char *first, const char *second)
{
  if (!zary_scan_is_face (*first))
    return fail (self, ZARY_SCAN_BAD_FACE, first, first + 1);
  if (!zary_scan_is_face (*second))
    return fail (self, ZARY_SCAN_BAD_FACE, second, second + 1);

  ZaryFairRoll roll = { (guint8) (*first - '0'), (guint8) (*second - '0') };
  if (self->rolls != NULL)
    g_array_append_val (self->rolls, roll);
  self->result.count++;
  return TRUE;
}

static gboolean check_nothing_waits (Scanner *self)
{
  if (self->waiting_die == NULL)
    return TRUE;
  return fail (self, ZARY_SCAN_HALF_ROLL, self->waiting_die, self->waiting_die + 1);
}

static gboolean add_die (Scanner *self, const char *die)
{
  if (self->waiting_die != NULL)
    return add_roll (self, g_steal_pointer (&self->waiting_die), die);
  if (!zary_scan_is_face (*die))
    return fail (self, ZARY_SCAN_BAD_FACE, die, die + 1);
  self->waiting_die = die;
  return TRUE;
}

/* What joins the dice of one roll, with any spaces around it. */
static gboolean take_joiner (ZarySpan *text)
{
  static const char *const joiners[] = {
    "-", ":", "/", "+", "x", "X", "–", "—", "−", "‑", "×", "х"
  };
  ZarySpan rest = *text;

  zary_span_skip_spaces (&rest);
  if (zary_span_is_empty (rest) || g_ascii_isdigit (*rest.start))
    return FALSE;
  for (guint i = 0; i < G_N_ELEMENTS (joiners); i++) {
    if (zary_span_take_prefix (&rest, joiners[i])) {
      zary_span_skip_spaces (&rest);
      *text = rest;
      return TRUE;
    }
  }
  return FALSE;
}

/* 01.03.2026, 2026-03-01, 1/3/26, 19:30 or 19:30:05, but not 35-46-11 or 35:46. */
static gboolean take_date_or_time (ZarySpan *text)
{
  ZarySpan rest = *text;
  ZarySpan first = zary_span_take_digits (&rest);
  char mark = zary_span_peek (rest, 0);
  if (mark != '.' && mark != '/' && mark != '-' && mark != ':')
    return FALSE;

  guint groups = 1;
  ZarySpan last = first;
  while (zary_span_peek (rest, 0) == mark && g_ascii_isdigit (zary_span_peek (rest, 1))) {
    /* Callers try again at each group, so walking a long chain would take quadratic time. */
    if (++groups > 3)
      return FALSE;
    rest.start++;
    last = zary_span_take_digits (&rest);
  }

  gboolean has_year = zary_span_length (first) == 4 || zary_span_length (last) == 4 ||
                      (zary_span_length (last) == 2 && zary_span_to_number (first) <= 31);
  gboolean is_time = zary_span_to_number (first) < 24 && zary_span_length (last) == 2 &&
                     zary_span_to_number (last) < 60;
  if (groups == 1 || !(mark == ':' ? is_time : groups == 3 && has_year))
    return FALSE;
  *text = rest;
  return TRUE;
}

static gboolean scan_number (Scanner *self)
{
  if (take_date_or_time (&self->rest))
    return TRUE;

  ZarySpan first = zary_span_take_digits (&self->rest);
  ZarySpan second = { NULL, NULL };
  if (take_joiner (&self->rest)) {
    second = zary_span_take_digits (&self->rest);
    if (zary_span_length (first) != 1 || zary_span_length (second) != 1)
      return fail_at_word (self, first.start);
  }

  gboolean has_decimals =
      zary_span_peek (self->rest, 0) == '.' && g_ascii_isdigit (zary_span_peek (self->rest, 1));
  if (has_decimals || zary_span_length (first) > 2)
    return fail_at_word (self, first.start);

  if (zary_span_length (first) == 2) {
    self->result.has_compact = TRUE;
    self->leads_compact |= self->result.count == 0;
    return check_nothing_waits (self) && add_roll (self, first.start, first.start + 1);
  }
  if (second.start != NULL) {
    self->has_joined = TRUE;
    return check_nothing_waits (self) && add_roll (self, first.start, second.start);
  }
  self->has_spaced = TRUE;
  return add_die (self, first.start);
}

/* "(hit)", but not "(3, 5)". */
static gboolean take_remark (ZarySpan *text)
{
  if (*text->start == '#' || (*text->start == '/' && zary_span_peek (*text, 1) == '/')) {
    text->start = text->end;
    return TRUE;
  }
  if (*text->start != '(')
    return FALSE;

  const char *at = text->start + 1;
  while (at < text->end && *at != '(' && *at != ')')
    at++;
  if (at == text->end || *at != ')' || !zary_span_find_letter ((ZarySpan){ text->start, at }))
    return FALSE;
  text->start = at + 1;
  return TRUE;
}

static gboolean scan_next (Scanner *self)
{
  const char *start = self->rest.start;

  if (g_ascii_isdigit (*start))
    return scan_number (self);
  if (take_remark (&self->rest))
    return TRUE;
  if (strchr (",;|.()[]{}\"'=*!", *start) == NULL)
    return fail_at_word (self, start);
  self->rest.start++;
  return TRUE;
}

ZaryScan zary_scan_rolls (ZarySpan text, GArray *rolls)
{
  Scanner scanner = { .rest = text, .rolls = rolls };

  if (rolls != NULL)
    g_array_set_size (rolls, 0);
  zary_span_skip_spaces (&scanner.rest);
  while (!zary_span_is_empty (scanner.rest) && scan_next (&scanner))
    zary_span_skip_spaces (&scanner.rest);

  /* The 12 may be a line's number in "12 3-5", and a sum in "6 6 12". */
  gboolean is_mixed = (scanner.leads_compact && scanner.has_joined) ||
                      (scanner.result.has_compact && scanner.has_spaced);
  if (scanner.result.status == ZARY_SCAN_OK && check_nothing_waits (&scanner) && is_mixed)
    fail (&scanner, ZARY_SCAN_MIXED, text.start, text.end);
  return scanner.result;
}

gboolean zary_scan_mentions_roll (ZarySpan text)
{
  while (!zary_span_is_empty (text)) {
    if (take_remark (&text))
      continue;
    if (!g_ascii_isdigit (*text.start)) {
      text.start = g_utf8_next_char (text.start);
      continue;
    }
    if (take_date_or_time (&text) || zary_span_length (zary_span_take_digits (&text)) != 1)
      continue;

    ZarySpan rest = text;
    if (!take_joiner (&rest) && !zary_span_take_prefix (&rest, ","))
      zary_span_take_prefix (&rest, ";");
    zary_span_skip_spaces (&rest);
    if (!take_date_or_time (&rest) && zary_span_length (zary_span_take_digits (&rest)) == 1)
      return TRUE;
  }
  return FALSE;
}
