/* The one figure that the window and a slide put first, in the user's language. */
#pragma once

#include "core/dice/answer.h"

typedef struct {
  const char *id; /* of its ZaryDiceFigure */
  char *question; /* stands alone, with every input, and gives nothing away */
  char *value;
  char *detail;        /* may be NULL */
  gboolean gives_ways; /* the detail counts the favourable outcomes and all of them */
} ZaryDiceHeadline;

/* The figure of @entry that @focus names. If that is NULL or names none: its chance, or without a
 * condition its mean. */
ZaryDiceHeadline zary_dice_headline_make (ZaryDiceAnswer *answer, const ZaryDiceEntry *entry,
                                          const char *focus);
void zary_dice_headline_clear (ZaryDiceHeadline *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (ZaryDiceHeadline, zary_dice_headline_clear)
