/* A nardy answer as the JSON members that docs/cli.md promises. */
#pragma once

#include "core/base/answer.h"

void zary_nardy_write_json (ZaryAnswer *answer, JsonObject *object);
