/* Makes up small programs of names, tests, choices, divisions and pools at random, and works out
 * their chances by playing through every sequence of throws. It shares no code with the parser or
 * the counting. */
#pragma once

#include "tests/core/dice/naive.h"

/* From the test's random seed. It has no cases if some sequence divides by 0 or asks for dice that
 * cannot exist. */
NaiveRoll nested_roll_new (guint depth);
