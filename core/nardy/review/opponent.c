#include "core/nardy/review/opponent.h"

#include "core/nardy/judge/study.h"

static const struct {
  int depth;
  double blur; /* the most that it adds to a play's equity */
} strengths[ZARY_N_STRENGTHS] = {
  [ZARY_STRENGTH_WEAK] = { 0, 0.5 },
  [ZARY_STRENGTH_MEDIUM] = { 0, 0.15 },
  [ZARY_STRENGTH_STRONG] = { 2, 0 },
};

gboolean zary_opponent_choose (ZaryRoute *route, const ZaryDecision *decision,
                               ZaryStrength strength, GRand *rand, ZaryWork *work, GError **error)
{
  const ZaryJudge judge =
      zary_judge_of (decision->position.variant, decision->rules, ZARY_SCORING_POINTS);
  g_autoptr (ZaryStudy) study = zary_study_new (&judge, &decision->position, work, error);
  g_autoptr (GArray) plays =
      study != NULL ? zary_study_rank (study, decision->roll, strengths[strength].depth, NULL,
                                       &(ZaryCrew){ .work = work }, error)
                    : NULL;
  double least = G_MAXDOUBLE;

  for (guint i = 0; plays != NULL && i < plays->len; i++) {
    const ZaryRankedPlay *play = &g_array_index (plays, ZaryRankedPlay, i);
    double seeming_loss = play->loss - strengths[strength].blur * g_rand_double (rand);

    if (seeming_loss < least) {
      least = seeming_loss;
      *route = play->play.route;
    }
  }
  return plays != NULL;
}
