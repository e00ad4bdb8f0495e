/* The judge at work on one position. Calls that take a crew fail only when it is cancelled, and may
 * run on several threads at once. */
#pragma once

#include "core/nardy/judge/estimate.h"

enum {
  ZARY_JUDGE_MAX_DEPTH = 3,
  ZARY_JUDGE_MAX_NAMED = 16,
};

/* Plays that get the full look however poor they seem, by the positions that they lead to. */
typedef struct {
  int count;
  ZaryPosition after[ZARY_JUDGE_MAX_NAMED];
} ZaryNamedPlays;

typedef struct ZaryStudy ZaryStudy;

/* Refuses an empty board, and one where neither side can ever move. @error may be NULL. */
gboolean zary_study_check (const ZaryPosition *position, ZaryRules rules, GError **error);
/* Whether a side has no checkers left. */
gboolean zary_position_is_over (const ZaryPosition *position);

/* Refuses as zary_study_check does. Solves the race if both sides are home, which can take a
 * second. Copies @judge; @work may be NULL. */
ZaryStudy *zary_study_new (const ZaryJudge *judge, const ZaryPosition *position, ZaryWork *work,
                           GError **error);
/* Takes no time: it asks the network even about such a race. */
ZaryStudy *zary_study_new_unsolved (const ZaryJudge *judge, const ZaryPosition *position,
                                    GError **error);
ZaryStudy *zary_study_ref (ZaryStudy *self);
void zary_study_unref (ZaryStudy *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (ZaryStudy, zary_study_unref)

/* The chances of the player on roll, before rolling. */
gboolean zary_study_assess (const ZaryStudy *self, int depth, const ZaryCrew *crew,
                            ZaryEstimate *outlook, GError **error);

/* The rest need a game that is not over. */

/* An array of ZaryRankedPlay, the best first and never empty. Only the plays near the best, and the
 * @named, which may be NULL, are looked at to the full @depth. */
GArray *zary_study_rank (const ZaryStudy *self, ZaryRoll roll, int depth,
                         const ZaryNamedPlays *named, const ZaryCrew *crew, GError **error);
/* The first of that array for each roll. */
gboolean zary_study_rank_rolls (const ZaryStudy *self, int depth, const ZaryCrew *crew,
                                ZaryRankedPlay best[ZARY_N_ROLLS], GError **error);

/* These bring a rollout up to @games, which is 2 or more. What the race solver gave stays. Of
 * @plays they take those already rolled out or, the first time, the few best and the @named; the
 * others move by the mean change of these. */
gboolean zary_study_roll_out (const ZaryStudy *self, ZaryEstimate *outlook, int games, guint32 seed,
                              const ZaryCrew *crew, GError **error);
gboolean zary_study_roll_out_plays (const ZaryStudy *self, GArray *plays,
                                    const ZaryNamedPlays *named, int games, guint32 seed,
                                    const ZaryCrew *crew, GError **error);

gboolean zary_named_plays_contain (const ZaryNamedPlays *self, const ZaryPosition *after);
/* The play of @plays that leads to @after, or NULL. */
const ZaryRankedPlay *zary_ranked_plays_find (const GArray *plays, const ZaryPosition *after);
