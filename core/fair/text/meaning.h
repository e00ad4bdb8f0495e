/* What the heading of a column, or the words before a throw, say about what follows. English and
 * Russian are both understood, whatever the language of the interface. */
#pragma once

#include "core/fair/text/span.h"

/* Where a heading has several known words, the last in this order wins: "Roll number" is a
 * counter. From the counter on, none is a throw. */
typedef enum {
  ZARY_MEANING_UNKNOWN,
  ZARY_MEANING_PLAYER,
  ZARY_MEANING_FACE, /* face, result */
  ZARY_MEANING_ROLL, /* a roll, or just as often its number */
  ZARY_MEANING_DIE,
  ZARY_MEANING_COUNTER, /* game, move, № */
  ZARY_MEANING_SUMMARY, /* sum, average */
  ZARY_MEANING_COUNT,   /* frequency */
  ZARY_MEANING_NOTE,    /* date, score */
  ZARY_MEANING_DERIVED, /* expected, percent */
} ZaryMeaning;

ZaryMeaning zary_meaning_of (ZarySpan words);

static inline gboolean zary_meaning_names_dice (ZaryMeaning meaning)
{
  return meaning == ZARY_MEANING_DIE || meaning == ZARY_MEANING_ROLL;
}

/* "Max" or "Min", which may be a summary or a person. */
gboolean zary_words_name_extreme (ZarySpan words);
/* Whether "double", «дубль» or the like is the first or the second of them. */
gboolean zary_words_name_double (ZarySpan words);
/* The 20 of "d20" or «к20», for the sizes that are sold; otherwise 0. */
guint zary_words_get_sides (ZarySpan words);
gboolean zary_sides_are_usual (gint64 sides);
