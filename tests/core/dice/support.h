/* Short ways for the dice tests to ask what must have an answer. */
#pragma once

#include "core/dice/answer.h"
#include "core/dice/topic.h"
#include "core/number/plain.h"
#include "tests/support/support.h"

static inline ZaryDiceExpr *test_parse (const char *text)
{
  g_autoptr (GError) error = NULL;
  ZaryDiceExpr *expr = zary_dice_expr_parse (text, &error);
  if (expr == NULL)
    g_error ("“%s”: %s", text, error->message);
  return expr;
}

static inline ZarySums *test_count (const char *text)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (ZaryDiceExpr) expr = test_parse (text);
  ZarySums *sums = zary_sums_new (expr, NULL, &error);
  if (sums == NULL)
    g_error ("“%s”: %s", text, error->message);
  return sums;
}

/* Takes @question. */
static inline ZaryDiceAnswer *test_answer (ZaryFields *question, ZaryDiceAnswer *previous)
{
  g_autoptr (GError) error = NULL;
  ZaryAnswer *answer = zary_dice_topic.answer (question, ZARY_ANSWER (previous), NULL, &error);
  g_assert_no_error (error);
  zary_fields_free (question);
  return ZARY_DICE_ANSWER (answer);
}

static inline ZaryDiceAnswer *test_ask (const char *expression)
{
  return test_answer (zary_fields_new_with ("expression", expression, NULL), NULL);
}

/* Takes @actual. */
#define test_assert_text(actual, expected)                                                         \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *text_ = (actual);                                                             \
    g_assert_cmpstr (text_, ==, (expected));                                                       \
  }                                                                                                \
  G_STMT_END

#define test_assert_fraction(actual, expected)                                                     \
  test_assert_text (zary_plain_fraction (actual), expected)
#define test_assert_count(actual, expected) test_assert_text (zary_plain_count (actual), expected)
