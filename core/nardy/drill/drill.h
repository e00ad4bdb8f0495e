/* The drill: questions about positions from legal play, and the marking of answers. */
#pragma once

#include "core/nardy/answer.h"
#include "core/nardy/game/attempt.h"

typedef enum {
  ZARY_DRILL_HITS,
  ZARY_DRILL_ENTRIES,
  ZARY_DRILL_LANDINGS,    /* in long nardy */
  ZARY_DRILL_PIPS,        /* answered with a number only */
  ZARY_DRILL_SHORT_PLAYS, /* these three are answered with a play */
  ZARY_DRILL_LONG_PLAYS,
  ZARY_DRILL_MISTAKES, /* the user's; with none, the card deals short nardy */
  ZARY_N_DRILL_KINDS,
} ZaryDrillKind;

typedef enum {
  ZARY_DRILL_EASY,
  ZARY_DRILL_MEDIUM,
  ZARY_DRILL_HARD,
  ZARY_N_DRILL_LEVELS,
} ZaryDrillLevel;

/* Names one question: the same card always deals the same. */
typedef struct {
  ZaryDrillKind kind;
  ZaryDrillLevel level;
  guint32 seed;
} ZaryDrillCard;

typedef struct {
  gboolean is_right;
  int given, expected;     /* cells or pips */
  ZaryRolls missed, wrong; /* empty when the answer was a number */
} ZaryDrillMark;

static inline gboolean zary_drill_kind_asks_play (ZaryDrillKind kind)
{
  return kind >= ZARY_DRILL_SHORT_PLAYS;
}

/* The question of @card, answered. Takes a few milliseconds. The caller owns the result. */
ZaryNardyAnswer *zary_drill_deal (ZaryDrillCard card);
/* The same for the best play of a given roll. */
ZaryNardyAnswer *zary_drill_deal_decision (const ZaryDecision *decision);

ZaryDrillMark zary_drill_mark_ticks (ZaryNardyAnswer *dealt, ZaryRolls ticked);
/* Refuses @text unless it is a number that could be the answer. */
gboolean zary_drill_mark_number (ZaryDrillMark *mark, ZaryDrillKind kind, ZaryNardyAnswer *dealt,
                                 const char *text, GError **error);
