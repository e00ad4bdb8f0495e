/* The closed formula for a plain roll. */
#pragma once

#include "core/dice/explain/steps.h"

void zary_explain_exclusion (ZarySteps *steps);
