/* What a record is throws of, and what fair dice would then do. A throw is written down either die
 * by die ("3-5"), or as one total. Both the faces and the totals are called its outcomes. */
#pragma once

#include "core/dice/count/sums.h"

#define ZARY_FAIR_MAX_OUTCOMES 1000
#define ZARY_FAIR_NO_OUTCOME G_MAXUINT
#define ZARY_FAIR_CUBE_SIDES 6

typedef struct {
  guint count, sides; /* of a plain roll such as 3d6; 0 for any other */
  ZarySums *sums;     /* NULL where each die is written down */
  char *text;         /* NULL for a plain roll */
} ZaryFairDice;

/* Two six-sided dice, written down one by one. */
#define ZARY_FAIR_NARDY_DICE ((ZaryFairDice){ .count = 2, .sides = ZARY_FAIR_CUBE_SIDES })

/* Makes the empty @self the total of @expression. */
gboolean zary_fair_dice_parse (ZaryFairDice *self, const char *expression, ZaryWork *work,
                               GError **error);
/* The same plain dice, each written down. It owns nothing. */
ZaryFairDice zary_fair_dice_take_apart (const ZaryFairDice *self);
ZaryFairDice zary_fair_dice_copy (const ZaryFairDice *self);
gboolean zary_fair_dice_equal (const ZaryFairDice *self, const ZaryFairDice *other);
void zary_fair_dice_clear (ZaryFairDice *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (ZaryFairDice, zary_fair_dice_clear)

/* "d20", "2d6" or "4d6dl1", the same in every language. The caller frees it. */
char *zary_fair_dice_spell (const ZaryFairDice *self);

static inline gboolean zary_fair_dice_is_total (const ZaryFairDice *self)
{
  return self->sums != NULL;
}

/* How many numbers are written down for one throw. */
static inline guint zary_fair_dice_count_numbers (const ZaryFairDice *self)
{
  return zary_fair_dice_is_total (self) ? 1 : self->count;
}

static inline gboolean zary_fair_dice_is_pair (const ZaryFairDice *self)
{
  return zary_fair_dice_count_numbers (self) == 2;
}

static inline gboolean zary_fair_dice_is_nardy (const ZaryFairDice *self)
{
  return zary_fair_dice_is_pair (self) && self->sides == ZARY_FAIR_CUBE_SIDES;
}

/* Outcomes are counted from 0, in rising order of their values. */
guint zary_fair_dice_count_outcomes (const ZaryFairDice *self);
gint64 zary_fair_dice_get_value (const ZaryFairDice *self, guint outcome);
gint64 zary_fair_dice_get_highest (const ZaryFairDice *self);
/* ZARY_FAIR_NO_OUTCOME if the dice cannot show @value. */
guint zary_fair_dice_find_outcome (const ZaryFairDice *self, gint64 value);
double zary_fair_dice_get_chance (const ZaryFairDice *self, guint outcome);
