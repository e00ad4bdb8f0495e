/* The outcome square: every roll of two plain dice ("2d6", "d8+d6", "d20-d20+1", "2d20kh1") as one
 * equally likely cell. */
#pragma once

#include "core/dice/answer.h"

#define ZARY_SQUARE_MAX_FACES 20

typedef struct {
  gint64 total;
  gboolean favourable; /* never without a condition */
} ZarySquareCell;

typedef struct {
  guint rows, columns; /* the faces of the first and of the second die, numbered from 1 */
  guint favourable;    /* how many cells are */
  ZarySquareCell cells[ZARY_SQUARE_MAX_FACES][ZARY_SQUARE_MAX_FACES]; /* [first − 1][second − 1] */
} ZarySquare;

/* FALSE, with the reason, unless @entry rolls exactly two such dice. Cheap. */
gboolean zary_square_init (ZarySquare *self, const ZaryDiceEntry *entry, GError **error);
