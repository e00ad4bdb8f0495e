/* A board and a goal for each variant, one of them on show. A plain value. */
#pragma once

#include "core/nardy/board/board.h"
#include "core/nardy/question.h"

typedef struct {
  ZaryBoard board;
  ZaryGoal goal;
  gboolean is_own; /* the user's work, rather than a start or a scenario */
} ZaryGameTable;

typedef struct {
  ZaryGameTable of[ZARY_N_VARIANTS];
  ZaryVariant shown;
  ZaryRules rules; /* of long nardy */
} ZaryGameTables;

/* Each with its starting position. */
ZaryGameTables zary_game_tables_at_start (void);
/* The position, rules and goal on show. */
ZaryNardyQuestion zary_game_tables_ask (const ZaryGameTables *self);
/* Puts @question on its variant's table, whether that is on show or not. */
void zary_game_tables_load (ZaryGameTables *self, const ZaryNardyQuestion *question,
                            ZaryPlayer on_roll);

/* What a saved question leaves out: the table that is not on show. */
void zary_game_tables_save_memory (const ZaryGameTables *self, ZaryFields *memory);
void zary_game_tables_load_memory (ZaryGameTables *self, const ZaryFields *memory);
/* Whether the table on show has taken the place of own work that @memory holds. */
gboolean zary_game_tables_replace_memory (const ZaryGameTables *self, const ZaryFields *memory);
