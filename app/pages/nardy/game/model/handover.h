/* What the Game page sends to the other pages. @model has a match. */
#pragma once

#include "app/pages/nardy/game/model/model.h"

typedef struct {
  const char *page;
  ZaryFields *question, *view;
} ZaryHandover;

/* The turn on show, with its roll, for Position. */
ZaryHandover zary_handover_turn (ZaryGameModel *model);
/* For "Fair dice?". */
ZaryHandover zary_handover_rolls (ZaryGameModel *model);
/* Those found so far, for Practice. */
ZaryHandover zary_handover_mistakes (ZaryGameModel *model, ZaryPlayer player);
void zary_handover_clear (ZaryHandover *self);
