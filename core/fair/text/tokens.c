#include "core/fair/text/tokens.h"

#include "core/fair/text/meaning.h"

#define MAX_DIGITS 16
#define MAX_MONTH_LETTERS 4

static gboolean take_any (ZarySpan *text, const char *const *prefixes)
{
  for (; *prefixes != NULL; prefixes++)
    if (zary_span_take_prefix (text, *prefixes))
      return TRUE;
  return FALSE;
}

static gboolean take_minus (ZarySpan *text)
{
  static const char *const dashes[] = { "-", "–", "—", "−", "‑", NULL };
  return take_any (text, dashes);
}

/* What joins the dice of one throw, with any spaces around it. */
static gboolean take_joiner (ZarySpan *text)
{
  static const char *const joiners[] = { ":", "/", "+", "x", "X", "×", "х", NULL };
  ZarySpan rest = *text;

  zary_span_skip_spaces (&rest);
  if (zary_span_is_empty (rest) || g_ascii_isdigit (*rest.start) || *rest.start == ',' ||
      !(take_minus (&rest) || take_any (&rest, joiners)) || zary_span_peek (rest, 0) == '/')
    return FALSE;
  zary_span_skip_spaces (&rest);
  *text = rest;
  return TRUE;
}

static gboolean is_day_and_month (guint one, guint other)
{
  return MIN (one, other) >= 1 && MIN (one, other) <= 12 && MAX (one, other) <= 31;
}

/* 01.03.2026, 2026-03-01, 1/3/26, 19:30 or 19:30:05, but not 21-43-65 or 35:46. */
static gboolean take_date_or_time (ZarySpan *text)
{
  ZarySpan rest = *text;
  ZarySpan groups[3] = { zary_span_take_digits (&rest) };
  char mark = zary_span_peek (rest, 0);
  if (mark != '.' && mark != '/' && mark != '-' && mark != ':')
    return FALSE;

  guint count = 1;
  while (zary_span_peek (rest, 0) == mark && g_ascii_isdigit (zary_span_peek (rest, 1))) {
    /* Callers try again at each group, so walking a long chain would take quadratic time. */
    if (count == G_N_ELEMENTS (groups))
      return FALSE;
    rest.start++;
    groups[count++] = zary_span_take_digits (&rest);
  }
  if (count < (mark == ':' ? 2 : 3))
    return FALSE;

  guint first = zary_span_to_number (groups[0]);
  gsize last_length = zary_span_length (groups[count - 1]);
  gboolean is_taken = FALSE;
  if (mark == ':')
    is_taken = first < 24 && last_length == 2 && zary_span_to_number (groups[count - 1]) < 60;
  else if (zary_span_length (groups[0]) == 4 || last_length == 4)
    is_taken = TRUE;
  else
    is_taken = last_length == 2 && is_day_and_month (first, zary_span_to_number (groups[1]));
  if (is_taken)
    *text = rest;
  return is_taken;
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

/* The power of ten in "E+01", or else 0. */
static guint take_exponent (ZarySpan *text)
{
  ZarySpan rest = *text;
  if (g_ascii_toupper (zary_span_peek (rest, 0)) != 'E' || zary_span_peek (rest, 1) != '+')
    return 0;

  rest.start += 2;
  ZarySpan digits = zary_span_take_digits (&rest);
  if (zary_span_length (digits) == 2)
    *text = rest;
  return zary_span_length (digits) == 2 ? zary_span_to_number (digits) : 0;
}

/* A spreadsheet may write 3 as "+3", "3.00" or "3.0E+00". */
static gboolean take_number (ZarySpan *text, ZaryToken *token)
{
  ZarySpan rest = *text;
  gboolean is_negative =
      !g_ascii_isdigit (*rest.start) && !zary_span_take_prefix (&rest, "+") && take_minus (&rest);
  ZarySpan digits = zary_span_take_digits (&rest);
  ZarySpan decimals = { rest.start, rest.start };
  if (zary_span_is_empty (digits))
    return FALSE;
  if (zary_span_peek (rest, 0) == '.' && g_ascii_isdigit (zary_span_peek (rest, 1))) {
    rest.start++;
    decimals = zary_span_take_digits (&rest);
  }
  guint exponent = take_exponent (&rest);
  if (zary_span_length (digits) + exponent > MAX_DIGITS)
    return FALSE;

  gint64 value = 0;
  for (const char *at = digits.start; at < digits.end; at++)
    value = value * 10 + (*at - '0');
  for (guint i = 0; i < exponent; i++)
    value = value * 10 + (zary_span_is_empty (decimals) ? 0 : *decimals.start++ - '0');
  if (!zary_span_is_empty (decimals) && zary_span_to_number (decimals) != 0)
    return FALSE;

  token->value = is_negative ? -value : value;
  token->text = (ZarySpan){ is_negative ? text->start : digits.start,
                            exponent > 0 ? rest.start : digits.end };
  *text = rest;
  return TRUE;
}

static gboolean take_double (ZarySpan *text, ZaryToken *token)
{
  ZarySpan rest = *text;
  if (!zary_words_name_double (zary_span_take_letters (&rest)))
    return FALSE;

  take_joiner (&rest);
  zary_span_skip_spaces (&rest);
  ZarySpan roll = rest;
  if (zary_span_is_empty (rest) || !take_number (&rest, token))
    return FALSE;

  /* The word adds nothing to "double 5-5". */
  ZarySpan after = rest;
  token->kind = take_joiner (&after) ? ZARY_TOKEN_REMARK : ZARY_TOKEN_DOUBLE;
  *text = token->kind == ZARY_TOKEN_DOUBLE ? rest : roll;
  return TRUE;
}

ZarySpan zary_token_get_word (ZarySpan text, const char *start)
{
  const char *end = g_utf8_next_char (start);
  while (end < text.end && strchr (" \t,;", *end) == NULL)
    end++;
  return (ZarySpan){ start, end };
}

ZaryToken zary_token_take (ZarySpan *text, gboolean has_negatives)
{
  ZaryToken token = { .kind = ZARY_TOKEN_NUMBER };

  for (;; text->start++) {
    zary_span_skip_spaces (text);
    if (zary_span_is_empty (*text))
      return (ZaryToken){ .kind = ZARY_TOKEN_END, .text = *text };
    token.text = *text;
    if (g_ascii_isdigit (*text->start))
      break;
    if (take_remark (text))
      return (ZaryToken){ .kind = ZARY_TOKEN_REMARK, .text = { token.text.start, text->start } };
    if (strchr (",;|.()[]{}\"'=*!", *text->start) == NULL)
      break;
  }

  if (g_ascii_isdigit (*text->start) && take_date_or_time (text))
    return (ZaryToken){ .kind = ZARY_TOKEN_DATE, .text = { token.text.start, text->start } };
  if (take_number (text, &token)) {
    gboolean is_apart = g_ascii_isspace (zary_span_peek (*text, 0));
    token.joins_next = !(has_negatives && is_apart) && take_joiner (text);
  } else if (!take_double (text, &token)) {
    token =
        (ZaryToken){ .kind = ZARY_TOKEN_JUNK, .text = zary_token_get_word (*text, text->start) };
    text->start = token.text.end;
  }
  return token;
}

gboolean zary_token_is_number (ZarySpan text, gint64 *value)
{
  ZaryToken token = { 0 };
  if (zary_span_is_empty (text) || !take_number (&text, &token))
    return FALSE;
  *value = token.value;
  return zary_span_is_empty (text);
}

gboolean zary_token_is_date (ZarySpan text)
{
  ZarySpan rest = text;
  if (g_ascii_isdigit (zary_span_peek (rest, 0)) && take_date_or_time (&rest))
    return TRUE;

  gboolean has_day = !zary_span_is_empty (zary_span_take_digits (&rest));
  if (has_day && !zary_span_take_prefix (&rest, ".") && !zary_span_take_prefix (&rest, "-"))
    return FALSE;
  ZarySpan month = zary_span_take_letters (&rest);
  glong letters = g_utf8_strlen (month.start, (gssize) zary_span_length (month));
  if (zary_span_take_prefix (&rest, ".") || zary_span_take_prefix (&rest, "-"))
    has_day |= zary_span_length (zary_span_take_digits (&rest)) == 2;
  return has_day && letters >= 3 && letters <= MAX_MONTH_LETTERS && zary_span_is_empty (rest);
}

gboolean zary_tokens_mention_roll (ZarySpan text)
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
