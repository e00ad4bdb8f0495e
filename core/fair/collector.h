/* Turns taps and keys into the text of throws, while the dice are being thrown. */
#pragma once

#include "core/fair/record/dice.h"

typedef struct ZaryFairCollector ZaryFairCollector;

/* Copies @dice. */
ZaryFairCollector *zary_fair_collector_new (const ZaryFairDice *dice);
void zary_fair_collector_free (ZaryFairCollector *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (ZaryFairCollector, zary_fair_collector_free)

const ZaryFairDice *zary_fair_collector_get_dice (const ZaryFairCollector *self);
/* The throw so far, such as "3-" for one die of two, or "1" for what may become 12. Borrowed. */
const char *zary_fair_collector_get_unfinished (const ZaryFairCollector *self);
void zary_fair_collector_drop_unfinished (ZaryFairCollector *self);

/* Each of these adds to @record, once a throw is whole. */

void zary_fair_collector_tap (ZaryFairCollector *self, guint outcome, GString *record);
/* Takes a digit, a minus, or a space to end a number that could go on. FALSE if the dice cannot
 * show what that makes; it is then dropped. */
gboolean zary_fair_collector_press (ZaryFairCollector *self, char key, GString *record);
