/* What one expression may hold. */
#pragma once

#include <glib.h>

#define ZARY_DICE_MAX_DICE 10000
#define ZARY_DICE_MAX_FACES 10000
#define ZARY_DICE_MAX_CHARACTERS 1000
#define ZARY_DICE_MAX_BRACKETS 32
#define ZARY_DICE_MAX_SWEEP 100
/* No number or total lies further from 0, so a double holds each exactly. */
#define ZARY_DICE_MAX_TOTAL G_GINT64_CONSTANT (1000000000000000)
