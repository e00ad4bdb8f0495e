/* The steps of undo and redo around what a page holds now. */
#pragma once

#include "app/model/snapshot.h"

typedef struct ZaryHistory ZaryHistory;

/* Each function takes the snapshot that it is given, and lends the one that it returns. */
ZaryHistory *zary_history_new (ZarySnapshot *now);
void zary_history_free (ZaryHistory *self);

const ZarySnapshot *zary_history_get_now (const ZaryHistory *self);
/* A change that is no step of its own. */
void zary_history_amend (ZaryHistory *self, ZarySnapshot *now);
/* A step. A few small changes in a row with the same @run, such as keys typed in one field, make
 * one step; with NULL, each stands alone. */
void zary_history_record (ZaryHistory *self, ZarySnapshot *now, const char *run);

gboolean zary_history_can_undo (const ZaryHistory *self);
gboolean zary_history_can_redo (const ZaryHistory *self);
void zary_history_undo (ZaryHistory *self);
void zary_history_redo (ZaryHistory *self);
