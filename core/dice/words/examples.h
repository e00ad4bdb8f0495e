/* Real questions to start from, by kind of game. Between them they use the whole notation. */
#pragma once

/* Titles and questions are marked with N_. */
typedef struct {
  const char *expression; /* one without a test asks for the mean */
  const char *question;
} ZaryDiceExample;

typedef struct {
  const char *title;
  const ZaryDiceExample *examples; /* ended by an empty one */
} ZaryDiceGenre;

/* Ended by an empty one. */
extern const ZaryDiceGenre zary_dice_gallery[];
