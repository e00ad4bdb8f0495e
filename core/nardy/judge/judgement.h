/* All that the judge says to one question. Immutable and counted, so it can cross threads. */
#pragma once

#include "core/nardy/game/attempt.h"
#include "core/nardy/judge/study.h"

enum {
  ZARY_JUDGE_DEFAULT_DEPTH = 2,
  ZARY_JUDGE_MIN_GAMES = 2,
  ZARY_JUDGE_MAX_GAMES = 1000000,
};

typedef struct {
  ZaryDecision decision; /* with a roll, its plays are ranked */
  ZaryScoring scoring;
  int depth;
  int games; /* of a rollout of the position and the best plays; or 0 */
  guint32 seed;
  gboolean with_rolls; /* also find the best play of each of the 21 */
  ZaryNamedPlays named;
} ZaryJudgeQuestion;

typedef struct {
  ZaryJudgeQuestion question;
  gboolean is_final;    /* otherwise a closer look is on its way */
  gboolean is_over;     /* a side has no checkers: there is only the exact outlook */
  ZaryEstimate outlook; /* of the player on roll, before rolling */
  gboolean has_rolls;
  ZaryRankedPlay rolls[ZARY_N_ROLLS];
  GArray *plays;    /* as from zary_study_rank, or NULL without a roll */
  ZaryStudy *study; /* kept, so that a race is solved once for all its rolls */
} ZaryJudgement;

/* Takes @early, which is not final. It runs on the judge's own thread. */
typedef void (*ZaryEarlyFunc) (ZaryJudgement *early, gpointer data);

/* Uses every core, and refuses as zary_study_check does. @early gets depth 0 at once, and then each
 * stage of a rollout. What still holds of @previous is not worked out again. All but @question may
 * be NULL. */
ZaryJudgement *zary_judgement_new (const ZaryJudgeQuestion *question, const ZaryJudgement *previous,
                                   ZaryEarlyFunc early, gpointer data, ZaryWork *work,
                                   GError **error);
ZaryJudgement *zary_judgement_ref (ZaryJudgement *self);
void zary_judgement_unref (ZaryJudgement *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (ZaryJudgement, zary_judgement_unref)

/* The equity of a roll's best play less the mean over the 36 rolls. */
double zary_rolls_get_luck (const ZaryRankedPlay best[ZARY_N_ROLLS], ZaryRoll roll);
