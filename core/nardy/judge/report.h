/* The two forms in which the command line prints a judgement. */
#pragma once

#include <json-glib/json-glib.h>

#include "core/nardy/judge/judgement.h"

/* Where plays are named, both list only those and the best. */
void zary_judgement_write_json (const ZaryJudgement *self, JsonObject *object);
void zary_judgement_write_text (const ZaryJudgement *self, GString *text);
/* For a program that plays: the chances and, with a roll, only its best play. */
void zary_judgement_write_brief_json (const ZaryJudgement *self, JsonObject *object);

/* The members of the chances, the method and the depth. */
void zary_estimate_write_json (const ZaryEstimate *self, JsonObject *object);
/* An element of "plays". */
JsonObject *zary_ranked_play_to_json (const ZaryRankedPlay *self, const ZaryDecision *decision);
