/* Reading and reviewing matches of Zary against itself, and what its three strengths lose. */
#include <sys/resource.h>

#include "core/nardy/record/mat-writer.h"
#include "core/nardy/record/replay.h"
#include "core/nardy/review/summary.h"
#include "tests/bench/bench.h"
#include "tests/core/nardy/review/games.h"

enum {
  MATCH_TURNS = 300,
};

static guint count_turns (const ZaryMatch *match)
{
  guint turns = 0;

  for (guint i = 0; i < match->games->len; i++)
    turns += zary_game_get_n_turns (zary_match_get_game (match, i)->game);
  return turns;
}

static ZaryMatch *play_match (ZaryVariant variant, guint least_turns)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  ZaryMatch *match = zary_match_new (variant, "", "");

  while (count_turns (match) < least_turns) {
    g_autoptr (ZaryGame) game =
        game_by_self_play (variant, ZARY_STRENGTH_WEAK, ZARY_STRENGTH_MEDIUM, rand);
    zary_match_add_game (match, game);
  }
  return match;
}

static void replay (gconstpointer text)
{
  zary_match_unref (zary_replay_text (text, NULL, NULL));
}

static void review (gconstpointer text)
{
  g_autoptr (ZaryMatch) match = zary_replay_text (text, NULL, NULL);
  zary_review_unref (
      zary_review_new (&(ZaryReviewOrder){ match, ZARY_JUDGE_DEFAULT_DEPTH }, NULL, NULL));
}

static void time_review (const char *name, ZaryVariant variant, guint least_turns)
{
  g_autoptr (ZaryMatch) match = play_match (variant, least_turns);
  g_autofree char *text = zary_mat_write (match);
  double seconds = bench_time (review, text, 1);
  struct rusage usage;

  getrusage (RUSAGE_SELF, &usage);
  g_print ("%s, %4u turns: read and reviewed in %5.2f s, %.1f ms a turn, peak memory %ld MB\n",
           name, count_turns (match), seconds, 1e3 * seconds / count_turns (match),
           usage.ru_maxrss * 1024 / 1000000);
}

static void time_reading (guint n_games)
{
  g_autoptr (ZaryMatch) sample = play_match (ZARY_VARIANT_SHORT, MATCH_TURNS);
  g_autoptr (ZaryMatch) match = zary_match_new (ZARY_VARIANT_SHORT, "", "");

  for (guint i = 0; i < n_games; i++)
    zary_match_add_game (match, zary_match_get_game (sample, i % sample->games->len)->game);

  g_autofree char *text = zary_mat_write (match);
  g_print ("%4u games, %5u turns: read in %.0f ms\n", n_games, count_turns (match),
           1e3 * bench_time (replay, text, 3));
}

static void measure_strengths (const char *name, ZaryVariant variant)
{
  g_autoptr (ZaryMatch) match = play_match (variant, 4 * MATCH_TURNS);
  g_autoptr (ZaryReview) reviewed =
      zary_review_new (&(ZaryReviewOrder){ match, ZARY_JUDGE_DEFAULT_DEPTH }, NULL, NULL);
  ZarySummary summary = zary_summary_of (reviewed);

  g_print ("%s: mean loss %.3f as a beginner, %.3f as a club player\n", name,
           zary_standing_get_mean_loss (&summary.players[ZARY_PLAYER_WHITE]),
           zary_standing_get_mean_loss (&summary.players[ZARY_PLAYER_BLACK]));
}

int main (void)
{
  time_review ("Short", ZARY_VARIANT_SHORT, MATCH_TURNS);
  time_review ("Short", ZARY_VARIANT_SHORT, 4 * MATCH_TURNS);
  time_review ("Long ", ZARY_VARIANT_LONG, MATCH_TURNS);
  time_reading (ZARY_REPLAY_MAX_GAMES / 10);
  time_reading (ZARY_REPLAY_MAX_GAMES);
  measure_strengths ("Short", ZARY_VARIANT_SHORT);
  measure_strengths ("Long ", ZARY_VARIANT_LONG);
  return 0;
}
