#include "core/nardy/drill/best-play.h"

#include "core/nardy/judge/study.h"
#include "core/nardy/moves/successors.h"

enum {
  MAX_GAMES = 8,
  MAX_TURNS = 300,
  MIN_PLAYS = 3, /* fewer are a guess */
};

/* The best play at depth 0, in @after, and its lead over the next; 0 with too little choice. */
static double find_lead (const ZaryJudge *judge, const ZaryDecision *decision, ZaryPosition *after)
{
  g_autoptr (GArray) successors =
      zary_successors_list (&decision->position, decision->rules, decision->roll);
  double best = -G_MAXDOUBLE;
  double second = best;

  for (guint i = 0; i < successors->len; i++) {
    const ZaryPosition *successor = &g_array_index (successors, ZaryPosition, i);
    double equity = zary_chances_get_equity (zary_judge_weigh (judge, successor), judge->scoring);

    second = MAX (second, MIN (equity, best));
    if (equity > best) {
      best = equity;
      *after = *successor;
    }
  }
  return successors->len >= MIN_PLAYS ? best - second : 0;
}

ZaryDecision zary_best_play_deal (ZaryVariant variant, double least, double most, GRand *rand)
{
  const ZaryJudge judge = zary_judge_of (variant, (ZaryRules){ 0 }, ZARY_SCORING_POINTS);
  ZaryDecision chosen = { 0 };
  double nearest = G_MAXDOUBLE;
  int n_fitting = 0;

  for (int game = 0; game < MAX_GAMES && n_fitting == 0; game++) {
    ZaryDecision decision = { zary_position_start (variant) };

    for (int turn = 0;
         turn < MAX_TURNS && !zary_position_is_home (&decision.position, ZARY_SIDE_ME) &&
         !zary_position_is_over (&decision.position);
         turn++) {
      ZaryPosition after = decision.position;

      decision.roll = zary_roll_throw (rand);

      double lead = find_lead (&judge, &decision, &after);
      double distance = lead > 0 ? MAX (MAX (least - lead, lead - most), 0) : G_MAXFLOAT;
      /* Each of those that fit is as likely to be kept. */
      if (distance == 0 ? g_rand_int_range (rand, 0, ++n_fitting) == 0 : distance < nearest)
        chosen = decision;
      nearest = MIN (nearest, distance);
      decision.position = zary_position_turn (&after);
    }
  }
  return chosen;
}
