/* The two forms in which the command line prints a nardy answer. */
#pragma once

#include "core/nardy/answer.h"

void zary_nardy_write_json (ZaryAnswer *answer, JsonObject *object);
void zary_nardy_write_text (ZaryAnswer *answer, GString *text);
