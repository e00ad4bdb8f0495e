/* An answer as JSON and as text for a terminal. With @table, they list every total. */
#pragma once

#include "core/dice/answer.h"
#include "core/dice/count/tally/meter.h"
#include "core/dice/count/tally/shape.h"

ZaryCost zary_dice_report_estimate_table (const ZaryShape *shape);

void zary_dice_report_json (ZaryDiceAnswer *answer, gboolean table, JsonObject *object);
void zary_dice_report_text (ZaryDiceAnswer *answer, gboolean table, GString *text);
