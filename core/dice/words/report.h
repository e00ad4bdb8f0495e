/* An answer as text for a terminal. */
#pragma once

#include "core/dice/answer.h"

/* With @table, it lists every total. */
void zary_dice_report_text (ZaryDiceAnswer *answer, gboolean table, GString *text);
