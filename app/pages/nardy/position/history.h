/* The boards of both variants, with undo and redo. */
#pragma once

#include "core/nardy/board/board.h"
#include "core/nardy/board/roll.h"

/* What one step of undo brings back. */
typedef struct {
  ZaryVariant variant; /* of the board on show */
  ZaryBoard boards[ZARY_N_VARIANTS];
  ZaryRoll roll; /* the selected one; selecting is no step of its own */
} ZaryNardySetup;

typedef struct {
  ZaryNardySetup now;
  GArray *past, *future; /* of ZaryNardySetup, the nearest last */
} ZaryNardyHistory;

/* Both games at their start, and short nardy on show. */
void zary_nardy_history_init (ZaryNardyHistory *self);
void zary_nardy_history_clear (ZaryNardyHistory *self);

/* Makes @board the one on show. That is a step unless it is there already. */
void zary_nardy_history_record (ZaryNardyHistory *self, const ZaryBoard *board);
/* Forgets every step. */
void zary_nardy_history_forget (ZaryNardyHistory *self);
/* FALSE if there is no such step. */
gboolean zary_nardy_history_undo (ZaryNardyHistory *self);
gboolean zary_nardy_history_redo (ZaryNardyHistory *self);
