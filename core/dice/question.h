/* The fields that answer.h lists, read and checked. */
#pragma once

#include "core/dice/answer.h"

#define ZARY_DICE_MAX_NAME_LENGTH 100

typedef struct {
  guint slot;
  char *name; /* or NULL */
  ZaryDiceExpr *expr;
} ZaryDiceRoll;

typedef struct {
  ZaryDiceRoll rolls[ZARY_DICE_MAX_ENTRIES];
  guint count;
  ZaryRelation relation;
  gboolean has_target;
  mpz_t target;
  gboolean table;
} ZaryDiceQuestion;

ZaryDiceQuestion *zary_dice_question_read (const ZaryFields *fields, GError **error);
void zary_dice_question_free (ZaryDiceQuestion *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (ZaryDiceQuestion, zary_dice_question_free)

/* Takes @question. @previous may be NULL. */
ZaryDiceAnswer *zary_dice_answer_new (ZaryDiceQuestion *question, ZaryDiceAnswer *previous,
                                      ZaryWork *work, GError **error);
