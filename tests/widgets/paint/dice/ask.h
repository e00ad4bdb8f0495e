/* Dice answers for the painters' tests. */
#pragma once

#include "core/dice/answer.h"
#include "tests/support/support.h"

/* @expressions are separated by ";". The condition is "at least", or none if @target is NULL. */
ZaryDiceAnswer *test_ask_dice (const char *expressions, const char *target);
