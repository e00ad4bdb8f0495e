/* What zary_nardy_topic answers. Everything that the getters return is borrowed from the answer. */
#pragma once

#include <gmp.h>

#include "core/base/answer.h"
#include "core/nardy/judge/contrast.h"
#include "core/nardy/odds/grid.h"
#include "core/nardy/odds/shots.h"
#include "core/nardy/question.h"
#include "core/nardy/race/race.h"

#define ZARY_TYPE_NARDY_ANSWER (zary_nardy_answer_get_type ())
G_DECLARE_FINAL_TYPE (ZaryNardyAnswer, zary_nardy_answer, ZARY, NARDY_ANSWER, ZaryAnswer)

/* Without shots, a race or the judge this takes less than a frame and cannot fail. With them, it
 * takes what it can from @previous. @previous and @work may be NULL. */
ZaryNardyAnswer *zary_nardy_answer_new (const ZaryNardyQuestion *question,
                                        ZaryNardyAnswer *previous, ZaryWork *work, GError **error);

/* The counts of @self with what the judge has said of the same board; its plays count only if it
 * had the same roll. References both; @contrast may be NULL. */
ZaryNardyAnswer *zary_nardy_answer_new_judged (ZaryNardyAnswer *self, ZaryJudgement *judgement,
                                               ZaryContrast *contrast);
/* Sets the play that leads to @after against the best; or the runner-up, if it is the best itself.
 * The result is an atomic counted box. NULL, with no @error, if there are not two plays. */
ZaryContrast *zary_nardy_contrast_new (const ZaryJudgement *judgement, const ZaryPosition *after,
                                       ZaryWork *work, GError **error);

const ZaryNardyQuestion *zary_nardy_answer_get_question (ZaryNardyAnswer *self);
const ZaryGrid *zary_nardy_answer_get_grid (ZaryNardyAnswer *self);

/* All reduced. With no tries in the question, the last two are for a single roll. */
mpq_srcptr zary_nardy_answer_get_probability (ZaryNardyAnswer *self);
mpq_srcptr zary_nardy_answer_get_progress (ZaryNardyAnswer *self);
mpq_srcptr zary_nardy_answer_get_at_least_once (ZaryNardyAnswer *self);
mpq_srcptr zary_nardy_answer_get_every_time (ZaryNardyAnswer *self);

/* Each is NULL unless the question asks for it. */
const ZaryVerdict *zary_nardy_answer_get_verdict (ZaryNardyAnswer *self); /* a roll */
const GArray *zary_nardy_answer_get_plays (ZaryNardyAnswer *self); /* of ZaryGoalPlay; a roll */
const GArray *zary_nardy_answer_get_play_shots (ZaryNardyAnswer *self); /* of int; roll and shots */
const ZaryRisk *zary_nardy_answer_get_risk (ZaryNardyAnswer *self);     /* shots */
mpq_srcptr zary_nardy_answer_get_risk_chance (ZaryNardyAnswer *self);   /* shots */
const ZaryRace *zary_nardy_answer_get_race (ZaryNardyAnswer *self);     /* race */

/* Each is NULL until the judge has said it. */
const ZaryJudgement *zary_nardy_answer_get_judgement (ZaryNardyAnswer *self);
const ZaryContrast *zary_nardy_answer_get_contrast (ZaryNardyAnswer *self);
/* Of the play with that index or, for -1, of the roll: its best play, or having no move. */
const ZaryRankedPlay *zary_nardy_answer_get_ranked (ZaryNardyAnswer *self, int play);

typedef enum {
  ZARY_PLAY_ORDER_FEWEST_SHOTS,
  ZARY_PLAY_ORDER_MOST_SHOTS,
  ZARY_PLAY_ORDER_GOAL_FIRST,
  ZARY_PLAY_ORDER_BEST_FIRST,
} ZaryPlayOrder;

/* Compares two plays by their indexes. Where shots are not known, the goal stands in for them. The
 * judge breaks ties. */
int zary_nardy_answer_compare_plays (ZaryNardyAnswer *self, ZaryPlayOrder order, int first,
                                     int second);
/* The index of the play that comes first, or -1 if there is none. */
int zary_nardy_answer_find_first_play (ZaryNardyAnswer *self, ZaryPlayOrder order);
/* The play to show until another is chosen: the first by shots or by the goal, but -1 where the
 * roll is forbidden. */
int zary_nardy_answer_suggest_play (ZaryNardyAnswer *self);
/* Why @roll meets the goal or does not, as a new sentence. */
char *zary_nardy_answer_explain (ZaryNardyAnswer *self, ZaryRoll roll);
