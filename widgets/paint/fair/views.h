/* The pictures of a record of throws. */
#pragma once

#include "core/fair/stats/verdict.h"
#include "widgets/paint/picture.h"

typedef struct {
  guint player;       /* counted from 1; 0, or one that the record lacks, for the whole of it */
  ZaryFairTest focus; /* what a scenario teaches; the faces otherwise */
} ZaryFairLook;

void zary_fair_look_load (gpointer look, const ZaryFields *settings);
void zary_fair_look_save (const ZaryFairLook *look, ZaryFields *settings);

extern const ZaryView zary_fair_faces_view;
extern const ZaryView zary_fair_rolls_view;
/* Both, ended by NULL. */
extern const ZaryView *const zary_fair_views[];
