/* Long nardy has no outside referee, so the judge plays at depth 0 against the drill's player, and
 * against the weights in each file that is named. Every game is played again with the dice swapped.
 * Usage: bench-judge-duel [WEIGHTS]... */
#include "core/nardy/drill/self-play.h"
#include "tests/bench/bench.h"
#include "tests/bench/judge/decisions.h"
#include "tests/support/support.h"

enum {
  N_PAIRS = 5000,
};

/* Without a @judge, the drill's player takes the turn. */
static ZaryPosition take_turn (const ZaryJudge *judge, const ZaryPosition *position, ZaryRoll roll,
                               GRand *whims)
{
  ZaryPly ply;

  if (judge == NULL)
    return zary_self_play_turn (position, roll, whims);
  zary_ply_init (&ply, judge, position);
  return zary_ply_pass (&ply, zary_ply_pick (&ply, roll).outcome);
}

/* The points that @first wins, or less than 0 if it loses. */
static int play_game (const ZaryJudge *first, const ZaryJudge *second, guint32 seed)
{
  g_autoptr (GRand) dice = g_rand_new_with_seed (seed);
  g_autoptr (GRand) whims = g_rand_new_with_seed (~seed);
  ZaryPosition position = zary_position_start (ZARY_VARIANT_LONG);
  gboolean first_has_moved = FALSE;

  while (!zary_position_is_over (&position)) {
    position =
        take_turn (first_has_moved ? second : first, &position, zary_roll_throw (dice), whims);
    first_has_moved = !first_has_moved;
  }

  const int points = position.checkers[ZARY_SIDE_ME][ZARY_PLACE_OFF] > 0 ? 1 : 2;
  return first_has_moved ? points : -points;
}

static void duel (const char *name, const ZaryJudge *rival)
{
  const ZaryJudge judge = { zary_weights_get (ZARY_VARIANT_LONG) };
  BenchSample points = { 0 };
  BenchSample wins = { 0 };

  for (guint32 seed = 0; seed < N_PAIRS; seed++) {
    const int leading = play_game (&judge, rival, seed);
    const int following = -play_game (rival, &judge, seed);

    bench_sample_add (&points, (leading + following) / 2.0);
    bench_sample_add (&wins, ((leading > 0) + (following > 0)) * 50.0);
  }
  g_print ("Against %s: %+.3f ± %.3f points a game, and %.1f ± %.1f %% of the games\n", name,
           bench_sample_get_mean (&points), bench_sample_get_error (&points),
           bench_sample_get_mean (&wins), bench_sample_get_error (&wins));
}

int main (int argc, char **argv)
{
  test_init (&argc, &argv);
  duel ("the drill's player", NULL);
  for (int i = 1; i < argc; i++)
    duel (argv[i], &(ZaryJudge){ weights_from_file (argv[i]) });
  return 0;
}
