/* The answer of zary_fair_topic. */
#pragma once

#include "core/base/answer.h"
#include "core/fair/stats/verdict.h"

#define ZARY_TYPE_FAIR_ANSWER (zary_fair_answer_get_type ())
G_DECLARE_FINAL_TYPE (ZaryFairAnswer, zary_fair_answer, ZARY, FAIR_ANSWER, ZaryAnswer)

/* Takes @record and tests it. NULL if @work is cancelled. */
ZaryAnswer *zary_fair_answer_new (ZaryFairRecord *record, ZaryWork *work, GError **error);

/* Finds the test whose p-value has this name in JSON. @member may be NULL. */
gboolean zary_fair_test_from_member (const char *member, ZaryFairTest *test);

/* Borrowed from @answer, which is a ZaryFairAnswer. */
const ZaryFairFindings *zary_fair_answer_get_findings (ZaryAnswer *answer);
/* The throws of @player, counted from 1, or else all of them. */
const ZaryFairSeries *zary_fair_answer_get_series (ZaryAnswer *answer, guint player);
