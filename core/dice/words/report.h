/* An answer as JSON and as text for a terminal. With @table, they list every total. */
#pragma once

#include "core/dice/answer.h"

void zary_dice_report_json (ZaryDiceAnswer *answer, gboolean table, JsonObject *object);
void zary_dice_report_text (ZaryDiceAnswer *answer, gboolean table, GString *text);
