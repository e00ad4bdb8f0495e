/* What the heading of a column, or the words before a roll, say about what follows. English and
 * Russian are both understood, whatever the language of the interface. */
#pragma once

#include "core/fair/read/span.h"

/* Where a heading has several known words, the last in this order wins: "Roll number" is a
 * counter. */
typedef enum {
  ZARY_MEANING_UNKNOWN,
  ZARY_MEANING_PLAYER,
  ZARY_MEANING_ROLL, /* a roll, or just as often its number */
  ZARY_MEANING_DIE,
  ZARY_MEANING_COUNTER, /* game, move, № */
  ZARY_MEANING_NOTE,    /* date, score */
  ZARY_MEANING_TOTAL,   /* sum, average */
} ZaryMeaning;

ZaryMeaning zary_words_get_meaning (ZarySpan words);

static inline gboolean zary_meaning_names_dice (ZaryMeaning meaning)
{
  return meaning == ZARY_MEANING_DIE || meaning == ZARY_MEANING_ROLL;
}
