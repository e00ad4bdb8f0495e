/* zary-cli judge --batch, by which another program plays against Zary. */
#pragma once

#include "core/base/fields.h"

/* Answers each line of standard input at once. @question holds all but the position and the roll,
 * which it sets. Refuses bad settings before it reads, and bad lines once the input has ended. */
gboolean zary_judge_batch_serve (ZaryFields *question, GError **error);
