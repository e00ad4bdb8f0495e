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
  char *target_end; /* of a band */
  /* Why the simple controls make no dice. It blames "dice" or "faces". */
  GError *opening_refusal;
} ZaryDiceDraft;

/* @self starts as zeros. */
void zary_dice_draft_load (ZaryDiceDraft *self, const ZaryFields *question);
void zary_dice_draft_save (const ZaryDiceDraft *self, ZaryFields *question);
void zary_dice_draft_clear (ZaryDiceDraft *self);

/* A comparison or a band that ends the only expression, as in "2d6 >= 7", is the condition too. */
void zary_dice_draft_set_text (ZaryDiceDraft *self, guint slot, const char *text);
void zary_dice_draft_set_name (ZaryDiceDraft *self, guint slot, const char *name);
/* Changes the dice that an expression opens with and keeps the rest: d8 turns 3d6+2 into 3d8+2.
 * While @dice or @faces is refused, "?" stands for them, so that the expression is refused too. */
void zary_dice_draft_set_opening (ZaryDiceDraft *self, guint slot, const char *dice,
                                  const char *faces);
void zary_dice_draft_add_line (ZaryDiceDraft *self);
void zary_dice_draft_remove_line (ZaryDiceDraft *self, guint slot);

/* The same as setting the text, but the only expression also drops the target, so that one without
 * a test asks for its mean. */
void zary_dice_draft_set_example (ZaryDiceDraft *self, guint slot, const char *text);

/* Whether every expression ends in a test that the condition cannot stand for, such as an opposed
 * roll. The condition then has no effect. */
gboolean zary_dice_draft_is_overruled (const ZaryDiceDraft *self);
/* These take over from a test in the only expression. A new band without an end starts as one
 * total. */
void zary_dice_draft_set_condition (ZaryDiceDraft *self, ZaryRelation relation, const char *target,
                                    const char *target_end);
void zary_dice_draft_set_band (ZaryDiceDraft *self, ZaryDiceRange band);
/* Makes @total the target. A band moves there and keeps its width. */
void zary_dice_draft_pick (ZaryDiceDraft *self, gint64 total);
