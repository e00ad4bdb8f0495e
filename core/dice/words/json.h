/* An answer as JSON. */
#pragma once

#include "core/dice/answer.h"

/* With @table, it lists every total. */
void zary_dice_report_json (ZaryDiceAnswer *answer, gboolean table, JsonObject *object);
