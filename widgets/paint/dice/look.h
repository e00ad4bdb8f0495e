/* How a dice answer is looked at: the view settings that the page saves and the pictures obey. */
#pragma once

#include "core/dice/range.h"

typedef enum {
  ZARY_DICE_TAB_CHART,
  ZARY_DICE_TAB_TABLE,
  ZARY_DICE_TAB_SQUARE,
} ZaryDiceTab;

#define ZARY_DICE_TAB_COUNT 3

typedef struct {
  ZaryRelation relation; /* exactly, at least or at most */
  gboolean log;
  gboolean zoomed;
  ZaryDiceRange zoom; /* if zoomed; it may reach past the totals that can be rolled */
  guint selected;     /* the slot of the entry whose details, square and rolls are shown */
  gboolean has_value;
  gint64 value; /* of a sweep, likewise; without it, the last */
  ZaryDiceTab tab;
  /* Simulated rolls are kept as their number and seed, and made again for an export. */
  guint rolls;
  guint32 seed;
} ZaryDiceLook;

/* A setting that is absent or makes no sense takes its default. */
ZaryDiceLook zary_dice_look_load (const ZaryFields *settings);
/* Leaves out defaults, other than the name of the view. */
void zary_dice_look_save (const ZaryDiceLook *self, ZaryFields *settings);
/* The relation that the view called @name plots. */
ZaryRelation zary_dice_look_find_relation (const char *name);

/* The step of a sweep that is nearest to the chosen value; 0 without a sweep. */
guint zary_dice_look_get_step (const ZaryDiceLook *self, ZaryDiceAnswer *answer);
/* The entry in the selected slot, or else the first, at that step. Borrowed from @answer. */
const ZaryDiceEntry *zary_dice_look_get_entry (const ZaryDiceLook *self, ZaryDiceAnswer *answer);
/* The totals that a chart of @answer shows. */
ZaryDiceRange zary_dice_look_get_range (const ZaryDiceLook *self, ZaryDiceAnswer *answer);
