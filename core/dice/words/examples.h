/* Rolls to start from. */
#pragma once

typedef struct {
  const char *expression;
  const char *meaning; /* marked with N_ */
} ZaryDiceExample;

/* One for each feature of the notation, simplest first, ended by an empty one. */
extern const ZaryDiceExample zary_dice_examples[];
