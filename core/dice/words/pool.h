/* Says in words how the dice of a pool are rolled. */
#pragma once

#include "core/dice/tree/node.h"

/* Appends the sentences for the POOL @node; with @adding, also that its dice are added up. */
void zary_say_pool (GString *text, const ZaryDiceNode *node, gboolean adding);
