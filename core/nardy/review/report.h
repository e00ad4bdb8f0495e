/* A match for the command line. @review is NULL or complete. */
#pragma once

#include <json-glib/json-glib.h>

#include "core/nardy/review/review.h"

void zary_game_write_json (const ZaryMatch *match, const ZaryReview *review, JsonObject *object);
void zary_game_write_text (const ZaryMatch *match, const ZaryReview *review, GString *text);
