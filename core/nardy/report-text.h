/* A nardy answer as lines for a terminal. */
#pragma once

#include "core/base/answer.h"

void zary_nardy_write_text (ZaryAnswer *answer, GString *text);
