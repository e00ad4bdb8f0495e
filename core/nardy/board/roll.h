/* The 21 different rolls of two dice, in the order 11, 21, 22, 31, 32, 33, 41 ... 66. */
#pragma once

#include <glib.h>

enum {
  ZARY_N_FACES = 6,
  ZARY_N_ROLLS = 21,
  ZARY_N_CELLS = 36,
  ZARY_NOMINAL_TOTAL_PIPS = 294, /* of all 36 cells: 49/6 a roll */
};

/* Both are 0 in ZARY_NO_ROLL. */
typedef struct {
  int high, low;
} ZaryRoll;

#define ZARY_NO_ROLL ((ZaryRoll){ 0, 0 })

/* A set of rolls, one bit for each index. */
typedef guint32 ZaryRolls;
#define ZARY_ROLL_BIT(index) ((ZaryRolls) 1 << (index))

/* From two faces in either order. */
ZaryRoll zary_roll_of (int first, int second);
ZaryRoll zary_roll_at (int index);
ZaryRoll zary_roll_throw (GRand *rand);
int zary_roll_get_index (ZaryRoll self);

static inline gboolean zary_roll_is_set (ZaryRoll self)
{
  return self.high != 0;
}

static inline gboolean zary_roll_equal (ZaryRoll self, ZaryRoll other)
{
  return self.high == other.high && self.low == other.low;
}

static inline gboolean zary_roll_is_double (ZaryRoll self)
{
  return self.high == self.low;
}

/* How many of the 36 cells show it. */
static inline int zary_roll_get_cells (ZaryRoll self)
{
  return zary_roll_is_double (self) ? 1 : 2;
}

static inline int zary_roll_get_moves (ZaryRoll self)
{
  return zary_roll_is_double (self) ? 4 : 2;
}

/* The pips of all its moves. */
int zary_roll_get_pips (ZaryRoll self);
int zary_rolls_count_cells (ZaryRolls rolls);

/* Reads "65", "56", "6-5", "6:5" or "6 5". */
gboolean zary_roll_parse (ZaryRoll *self, const char *text, GError **error);
/* "65". The caller frees it. */
char *zary_roll_to_text (ZaryRoll self);
