/* One roll of a whole expression, for whoever decides what its dice show. */
#pragma once

#include "core/dice/tree/evaluate.h"

typedef struct ZaryRolling ZaryRolling;

/* Appends to @dice one die of the POOL @node, with any that it brings. */
typedef void (*ZaryThrowFunc) (const ZaryDiceNode *node, GArray *dice, gpointer data);

ZaryRolling *zary_rolling_new (ZaryThrowFunc throw, gpointer data);
void zary_rolling_free (ZaryRolling *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (ZaryRolling, zary_rolling_free)

/* Rolls @tree afresh and returns its total. */
gint64 zary_rolling_roll (ZaryRolling *self, const ZaryDiceNode *tree);
/* For the thrower: the total of @part, whose dice are not shown. */
gint64 zary_rolling_roll_part (ZaryRolling *self, const ZaryDiceNode *part);
/* Of the latest roll: an array of ZaryRolledDie in the order thrown, borrowed until the next. */
const GArray *zary_rolling_get_dice (const ZaryRolling *self);
