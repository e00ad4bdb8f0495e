/* How the ways of one total come from those of the roll's parts. */
#pragma once

#include "core/dice/explain/steps.h"

/* @total can be rolled. */
void zary_explain_convolution (ZarySteps *steps, gint64 total);
