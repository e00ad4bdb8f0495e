/* The two rules of long nardy on which players differ, and what they mean for a position. */
#pragma once

#include "core/nardy/board/position.h"

enum {
  ZARY_BLOCK_LENGTH = 6,
  ZARY_MAX_BLOCKS = ZARY_N_CHECKERS / ZARY_BLOCK_LENGTH, /* of one side */
};

/* When six points in a row may not shut in all fifteen opposing checkers. */
typedef enum {
  ZARY_BLOCK_RULE_END,  /* at the end of the play */
  ZARY_BLOCK_RULE_MOVE, /* after every move */
} ZaryBlockRule;

/* When a second checker may leave a full head because the first cannot finish the roll. */
typedef enum {
  ZARY_HEAD_RULE_DOUBLES, /* on 3-3, 4-4 and 6-6 */
  ZARY_HEAD_RULE_ANY,     /* on any roll */
} ZaryHeadRule;

/* All zero is the default. Short nardy ignores both. */
typedef struct {
  ZaryBlockRule block;
  ZaryHeadRule head;
} ZaryRules;

/* The points of @held that lie in a row of @length or more on the path of my opponent. */
ZaryPlaces zary_rows_find (ZaryVariant variant, ZaryPlaces held, int length);

/* Fills @blocks with each row of six or more points that @side holds, allowed or not, and returns
 * how many there are. */
int zary_position_list_blocks (const ZaryPosition *self, ZarySide side,
                               ZaryPlaces blocks[ZARY_MAX_BLOCKS]);
/* The points of those that the block rule forbids. None in short nardy. */
ZaryPlaces zary_position_get_forbidden_block (const ZaryPosition *self, ZarySide side);
/* The points on which six of mine in a row are forbidden: those ahead of every opposing checker.
 * None in short nardy, or once the opponent has fewer than 15 on the board. */
ZaryPlaces zary_position_get_block_zone (const ZaryPosition *self);

/* Long nardy: my points in the order of the opponent's path, as it numbers them; and back. */
static inline ZaryPlaces zary_long_turn_points (ZaryPlaces points)
{
  points &= ZARY_ALL_POINTS;
  return (points << ZARY_N_POINTS / 2 | points >> ZARY_N_POINTS / 2) & ZARY_ALL_POINTS;
}
