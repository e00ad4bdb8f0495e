/* What the dice chart shows. */
#pragma once

#include "core/dice/simulation.h"
#include "widgets/paint/dice/look.h"

/* Borrows what it points to. */
typedef struct {
  ZaryDiceAnswer *answer;
  ZaryDiceLook look;
  const ZarySimulation *simulation; /* of the selected entry; may be NULL */
  gboolean concealed;               /* the shape alone, without figures or marks */
  gboolean keyed; /* in the window, which names the curves nearby but gives the chart no title */
} ZaryDiceChart;

/* The test that every entry is put to. NULL if there is none, they differ, or it is concealed. */
const ZaryDiceTest *zary_dice_chart_get_test (const ZaryDiceChart *self);
/* Whether each total has a bar, even one that cannot be rolled. */
gboolean zary_dice_chart_has_steps (const ZaryDiceChart *self);
gboolean zary_dice_chart_has_rolls (const ZaryDiceChart *self);
/* For a screen reader. The caller frees it. */
char *zary_dice_chart_describe (const ZaryDiceChart *self);
