/* Rolls an expression die by die, as written, and counts the totals. It never consults the exact
 * distribution, so each is a check on the other. Use one from one thread at a time. */
#pragma once

#include "core/dice/notation/expression.h"
#include "core/dice/tree/pool.h"

#define ZARY_DICE_MAX_ROLLS 1000000

typedef struct ZarySimulation ZarySimulation;

/* References @expr, which has an answer. The same @seed gives the same rolls, however they are
 * batched. */
ZarySimulation *zary_simulation_new (ZaryDiceExpr *expr, guint32 seed);
/* The same rolls, each against one of @rival unless that is NULL. */
ZarySimulation *zary_simulation_new_contest (ZaryDiceExpr *expr, ZaryDiceExpr *rival, guint32 seed);
void zary_simulation_free (ZarySimulation *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (ZarySimulation, zary_simulation_free)

/* Adds up to @rolls rolls and returns how many it made. It stops early, after at least one, once it
 * has thrown a few milliseconds' worth of dice, so it can be called once a frame. */
guint zary_simulation_roll (ZarySimulation *self, guint rolls);

guint64 zary_simulation_get_rolls (const ZarySimulation *self);
/* How many of them pass @test. Cheap. */
guint64 zary_simulation_count (const ZarySimulation *self, ZaryDiceTest test);

/* The latest roll, once there is one: its total, and its dice in the order thrown, borrowed until
 * the next roll. */
gint64 zary_simulation_get_last_total (const ZarySimulation *self);
const ZaryRolledDie *zary_simulation_get_last_dice (const ZarySimulation *self, gsize *length);

gboolean zary_simulation_is_contest (const ZarySimulation *self);
/* Of a contest: the rolls that were higher than the rival's, and the rival's latest total. */
guint64 zary_simulation_get_wins (const ZarySimulation *self);
gint64 zary_simulation_get_rival_total (const ZarySimulation *self);
