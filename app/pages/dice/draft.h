/* A dice question as it is being typed: text that may not be readable yet, and the rules by which
 * one control follows another. */
#pragma once

#include "core/dice/question.h"

typedef struct {
  char *text;
  char *name;
  ZaryDiceExpr *expr; /* NULL unless the text can be read */
} ZaryDiceLine;

typedef struct {
  ZaryDiceLine lines[ZARY_DICE_MAX_ENTRIES];
  guint count;
  ZaryRelation relation;
  char *target;
  /* Why the simple controls make no dice. It blames "dice" or "faces". */
  GError *opening_refusal;
} ZaryDiceDraft;

/* @self starts as zeros. */
void zary_dice_draft_load (ZaryDiceDraft *self, const ZaryFields *question);
void zary_dice_draft_save (const ZaryDiceDraft *self, ZaryFields *question);
void zary_dice_draft_clear (ZaryDiceDraft *self);

/* A comparison at the end of the only expression, as in "2d6 >= 7", becomes the condition too. */
void zary_dice_draft_set_text (ZaryDiceDraft *self, guint slot, const char *text);
void zary_dice_draft_set_name (ZaryDiceDraft *self, guint slot, const char *name);
/* Changes the dice that an expression opens with and keeps the rest: d8 turns 3d6+2 into 3d8+2.
 * While @dice or @faces is refused, "?" stands for them, so that the expression is refused too. */
void zary_dice_draft_set_opening (ZaryDiceDraft *self, guint slot, const char *dice,
                                  const char *faces);
void zary_dice_draft_add_line (ZaryDiceDraft *self);
void zary_dice_draft_remove_line (ZaryDiceDraft *self, guint slot);

/* Takes over from a comparison in the only expression, which would overrule it. */
void zary_dice_draft_set_condition (ZaryDiceDraft *self, ZaryRelation relation, const char *target);
/* Makes @total the target. */
void zary_dice_draft_pick (ZaryDiceDraft *self, gint64 total);
