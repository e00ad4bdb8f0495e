/* The judge at work for the Position page, on a thread of its own so that the counts never wait. It
 * gives a first look at once, and then a closer one. */
#pragma once

#include "core/nardy/answer.h"

typedef struct ZaryJudging ZaryJudging;

/* Called when there is more to add to an answer, or a rollout has stopped. */
typedef void (*ZaryJudgedFunc) (gpointer owner);

ZaryJudging *zary_judging_new (ZaryJudgedFunc judged, gpointer owner);
void zary_judging_free (ZaryJudging *self);

/* Stops any work that is not about the decision in @question. */
void zary_judging_expect (ZaryJudging *self, const ZaryJudgeQuestion *question);
/* Starts whatever of @question is not done or under way. Its first named play is compared with the
 * best. */
void zary_judging_ask (ZaryJudging *self, const ZaryJudgeQuestion *question);
/* A new answer with the counts of @answer and all that has been said; NULL if it has that already.
 */
ZaryNardyAnswer *zary_judging_complete (ZaryJudging *self, ZaryNardyAnswer *answer);
gboolean zary_judging_is_busy (const ZaryJudging *self);

/* How many games the next rollout would have: more than the last. 0 if it could add nothing. */
int zary_judging_get_next_games (const ZaryJudging *self);
void zary_judging_roll_out (ZaryJudging *self);
/* The share done, or -1 unless a rollout is running. */
double zary_judging_get_progress (const ZaryJudging *self);
/* Keeps the games played so far. */
void zary_judging_stop (ZaryJudging *self);
