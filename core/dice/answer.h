/* The answer of zary_dice_topic: up to six expressions, each with its distribution and chance.
 * Given a previous answer, only the expressions that changed are computed again. */
#pragma once

#include "core/base/answer.h"
#include "core/dice/count/duel.h"
#include "core/dice/entry.h"
#include "core/dice/question.h"

#define ZARY_TYPE_DICE_ANSWER (zary_dice_answer_get_type ())
G_DECLARE_FINAL_TYPE (ZaryDiceAnswer, zary_dice_answer, ZARY, DICE_ANSWER, ZaryAnswer)

/* How an answer puts itself into words, which are built upon it. */
typedef struct {
  void (*json) (ZaryDiceAnswer *answer, gboolean table, JsonObject *object);
  void (*text) (ZaryDiceAnswer *answer, gboolean table, GString *text);
} ZaryDiceWriters;

/* Takes @question. @writers is static, and @previous may be NULL. */
ZaryDiceAnswer *zary_dice_answer_new (ZaryDiceQuestion *question, const ZaryDiceWriters *writers,
                                      ZaryDiceAnswer *previous, ZaryWork *work, GError **error);

/* From 1 to ZARY_DICE_MAX_ENTRIES. Entries and the duel are borrowed from @self. */
guint zary_dice_answer_get_count (ZaryDiceAnswer *self);
const ZaryDiceEntry *zary_dice_answer_get_entry (ZaryDiceAnswer *self, guint index);
/* NULL without one. With one, each entry has a step for each value, and is itself the last. */
const ZaryDiceSweep *zary_dice_answer_get_sweep (ZaryDiceAnswer *self);
const ZaryDiceEntry *zary_dice_answer_get_step (ZaryDiceAnswer *self, guint index, guint step);
/* What the totals of all the entries count. */
ZaryDiceUnit zary_dice_answer_get_unit (ZaryDiceAnswer *self);
/* NULL unless there are exactly two entries, and no sweep. */
const ZaryDiceDuel *zary_dice_answer_get_duel (ZaryDiceAnswer *self);
/* The other side of the duel, if that is all that @entry asks about; otherwise NULL. */
const ZaryDiceEntry *zary_dice_answer_get_rival (ZaryDiceAnswer *self, const ZaryDiceEntry *entry);
/* The first entry's chance, if every entry has the same condition; otherwise NULL. */
const ZaryDiceChance *zary_dice_answer_get_shared_condition (ZaryDiceAnswer *self);
/* The lowest and highest total that any entry shows. */
void zary_dice_answer_get_range (ZaryDiceAnswer *self, gint64 *min, gint64 *max);
