/* A pool is one group of like dice with its modifiers, such as "4d6ro1kh3". */
#pragma once

#include "core/dice/tree/relation.h"

typedef struct {
  gint64 value;
  gint64 weight;
} ZaryFace;

typedef enum {
  ZARY_REROLL_NONE,
  ZARY_REROLL_ONCE,   /* ro */
  ZARY_REROLL_ALWAYS, /* rr */
} ZaryReroll;

typedef enum {
  ZARY_EXPLODE_NONE,
  ZARY_EXPLODE_SEPARATE, /* ! */
  ZARY_EXPLODE_COMPOUND, /* !! */
} ZaryExplode;

typedef enum {
  ZARY_KEEP_ALL,
  ZARY_KEEP_HIGHEST, /* kh */
  ZARY_KEEP_LOWEST,  /* kl */
  ZARY_KEEP_REST,    /* dl and dh */
} ZaryKeep;

#define ZARY_POOL_NO_FLOOR G_MININT64

typedef struct {
  char *text; /* as typed */
  guint count;
  GArray *faces; /* of ZaryFace: distinct values in rising order, positive weights */

  ZaryReroll reroll;
  ZaryDiceTest reroll_test;
  gint64 floor; /* min */

  ZaryExplode explode;
  ZaryDiceTest trigger;
  guint depth; /* the most extra rolls; 0 without an explosion */

  ZaryKeep keep;
  guint drop_low, drop_high; /* however it was written; together at most the count */

  gboolean counts_successes, counts_failures;
  ZaryDiceTest success, failure;
} ZaryPool;

ZaryPool *zary_pool_new (void);
void zary_pool_free (ZaryPool *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (ZaryPool, zary_pool_free)

static inline const ZaryFace *zary_pool_get_face (const ZaryPool *self, guint index)
{
  return &g_array_index (self->faces, ZaryFace, index);
}

guint zary_pool_get_kept (const ZaryPool *self);
gboolean zary_pool_drops_dice (const ZaryPool *self);
gboolean zary_pool_has_equal_weights (const ZaryPool *self);
/* Whether each die is an ordinary one, numbered from 1 and thrown once. */
gboolean zary_pool_has_plain_dice (const ZaryPool *self);
/* Whether it only adds up such dice. */
gboolean zary_pool_is_plain (const ZaryPool *self);

/* What a throw can count as, after rerolls and the floor: distinct gint64 values in rising order.
 */
GArray *zary_pool_list_results (const ZaryPool *self);
/* What a kept die that shows @value adds to the total. */
gint64 zary_pool_score (const ZaryPool *self, gint64 value);

typedef struct {
  gint64 value;     /* after any reroll and "min"; for "!!", the sum */
  gboolean dropped; /* by keep or drop */
} ZaryRolledDie;

/* Marks which of the @count @dice of one roll are dropped, and returns the pool's total. */
gint64 zary_pool_total (const ZaryPool *self, ZaryRolledDie *dice, guint count);
