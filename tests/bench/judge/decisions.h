/* What the judge's benchmarks share: whom they measure, and on which decisions. */
#pragma once

#include "core/base/fields.h"
#include "core/nardy/game/attempt.h"
#include "core/nardy/judge/study.h"

#define ONE_CORE (&(const ZaryCrew){ .n_threads = 1 })

/* The weights in the file at @path, which stay until the program ends. */
const ZaryWeights *weights_from_file (const char *path);

/* The decision in a row of decisions.tsv. */
ZaryDecision decision_from_row (const ZaryFields *row);
/* An array of ZaryDecision, each with two plays or more, spread over games of @judge at depth 0. */
GArray *decisions_from_games (const ZaryJudge *judge, ZaryVariant variant, guint count);
/* As zary_study_rank, on one core. */
GArray *decision_rank (const ZaryDecision *decision, const ZaryJudge *judge, int depth,
                       const ZaryNamedPlays *named);
