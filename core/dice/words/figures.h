/* The named figures of an answer, in the user's language. */
#pragma once

#include "core/dice/answer.h"

typedef struct {
  const char *id; /* the same in every language; the JSON member where there is one */
  char *name;
  char *value;      /* short enough for the screen */
  char *full;       /* every digit, or the exact fraction behind a rounded value */
  gboolean rounded; /* the value is a percentage or a decimal */
} ZaryDiceFigure;

/* Each returns an array of ZaryDiceFigure that frees its figures. */

/* percent, decimal, probability (the fraction), one-in (absent at 0), favourable, outcomes. Without
 * a condition, only the last; of an estimate, only the first. The last two are left out unless
 * zary_dice_entry_has_outcomes. */
GPtrArray *zary_dice_describe_chance (const ZaryDiceEntry *entry);
/* mean, deviation, median, modes, range */
GPtrArray *zary_dice_describe_stats (const ZaryDiceEntry *entry);
/* beats, ties, loses, named like "3d6 is higher"; empty unless there are two entries. */
GPtrArray *zary_dice_describe_duel (ZaryDiceAnswer *answer);
