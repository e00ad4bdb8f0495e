/* A pool is one group of dice with its modifiers, such as "4d6ro1kh3". */
#pragma once

#include "core/dice/tree/relation.h"

typedef struct {
  gint64 value;
  gint64 weight;
} ZaryFace;

typedef enum {
  ZARY_DIE_FACES,   /* d6, d{1,2,2} */
  ZARY_DIE_SIDES,   /* d(s) */
  ZARY_DIE_ROLL,    /* d[3d6] */
  ZARY_DIE_MEMBERS, /* {d6,d8} */
} ZaryDieKind;

typedef enum {
  ZARY_REROLL_NONE,
  ZARY_REROLL_ONCE,   /* ro */
  ZARY_REROLL_ALWAYS, /* rr */
} ZaryReroll;

typedef enum {
  ZARY_EXPLODE_NONE,
  ZARY_EXPLODE_SEPARATE,    /* ! */
  ZARY_EXPLODE_COMPOUND,    /* !! */
  ZARY_EXPLODE_PENETRATING, /* !p */
} ZaryExplode;

typedef enum {
  ZARY_KEEP_ALL,
  ZARY_KEEP_HIGHEST, /* kh */
  ZARY_KEEP_LOWEST,  /* kl */
  ZARY_KEEP_REST,    /* dl and dh */
} ZaryKeep;

#define ZARY_POOL_NO_FLOOR G_MININT64
/* A die that explodes without end is followed until it would be cut short more rarely than this,
 * and for at least so many extra rolls. */
#define ZARY_POOL_CUT_CHANCE 1e-7
#define ZARY_POOL_LEAST_DEPTH 9

typedef struct {
  guint count; /* where it varies, the most that it can be */
  gboolean count_varies;
  ZaryDieKind die;
  GArray *faces; /* of ZaryFace: distinct values in rising order, positive weights; else empty */

  ZaryReroll reroll;
  ZaryDiceTest reroll_test;
  gint64 floor; /* min */

  ZaryExplode explode;
  ZaryDiceTest trigger;
  gboolean triggers_on_highest; /* none was written */
  guint depth;                  /* the most extra rolls; 0 without an explosion */
  gboolean endless;             /* no depth was written */

  ZaryKeep keep;
  guint written_low, written_high; /* how many to keep or drop at each end */
  guint drop_low, drop_high;       /* what that comes to; together at most the count */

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

/* Also works out how many of them are dropped. */
void zary_pool_set_count (ZaryPool *self, guint count);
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
/* The share of throws that explode, for a die that lists its faces. */
double zary_pool_get_explosion_chance (const ZaryPool *self);
/* The least depth for an endless die that explodes with @chance, which is below 1. */
double zary_pool_find_depth (double chance);
/* What a kept die that shows @value adds to the total. */
gint64 zary_pool_score (const ZaryPool *self, gint64 value);

typedef struct {
  gint64 value;     /* after any reroll and "min"; for "!!", the sum */
  gboolean dropped; /* by keep or drop */
} ZaryRolledDie;

/* Marks which of the @count @dice of one roll are dropped, and returns the pool's total. */
gint64 zary_pool_total (const ZaryPool *self, ZaryRolledDie *dice, guint count);
