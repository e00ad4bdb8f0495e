#include <math.h>

#include "app/trainer/set-up.h"
#include "core/nardy/game/attempt.h"
#include "core/nardy/judge/judgement.h"
#include "core/nardy/race/race.h"
#include "tests/core/nardy/boards.h"

#define ALL_CORES (&(const ZaryCrew){ 0 })
#define SHORT_START "short me=24x2,13x5,8x3,6x5 opp=1x2,12x5,17x3,19x5"
#define LONG_START "long me=24x15 opp=12x15"

static ZaryStudy *study_board (const ZaryPosition *position, ZaryRules rules, ZaryScoring scoring)
{
  const ZaryJudge judge = zary_judge_of (position->variant, rules, scoring);

  return zary_study_new (&judge, position, NULL, NULL);
}

static ZaryStudy *study_text (const char *text)
{
  const ZaryPosition position = board_from_text (text);

  return study_board (&position, DEFAULT_RULES, ZARY_SCORING_POINTS);
}

static ZaryEstimate assess (const ZaryStudy *study, int depth)
{
  ZaryEstimate outlook;

  g_assert_true (zary_study_assess (study, depth, ALL_CORES, &outlook, NULL));
  return outlook;
}

static ZaryRankedPlay find_best (const ZaryStudy *study, ZaryRoll roll, int depth)
{
  g_autoptr (GArray) plays = zary_study_rank (study, roll, depth, NULL, ALL_CORES, NULL);

  return g_array_index (plays, ZaryRankedPlay, 0);
}

static void assert_consistent (const ZaryEstimate *estimate, const ZaryPosition *board)
{
  const ZaryChances chances = estimate->chances;
  double equity = 0;

  for (int i = 0; i < ZARY_MAX_POINTS; i++) {
    g_assert_cmpfloat (chances.win[i], >=, 0);
    g_assert_cmpfloat (chances.lose[i], >=, 0);
    equity += zary_chances_get_win (chances, i + 1) - zary_chances_get_lose (chances, i + 1);
  }
  g_assert_cmpfloat_with_epsilon (chances.win[0] + chances.win[1] + chances.win[2] +
                                      chances.lose[0] + chances.lose[1] + chances.lose[2],
                                  1, 1e-9);
  g_assert_cmpfloat_with_epsilon (estimate->equity, equity, 1e-9);
  if (board->checkers[ZARY_SIDE_OPP][ZARY_PLACE_OFF] > 0)
    g_assert_cmpfloat (zary_chances_get_win (chances, 2), ==, 0);
  if (board->checkers[ZARY_SIDE_ME][ZARY_PLACE_OFF] > 0)
    g_assert_cmpfloat (zary_chances_get_lose (chances, 2), ==, 0);
  if (board->variant == ZARY_VARIANT_LONG)
    g_assert_cmpfloat (chances.win[2] + chances.lose[2], ==, 0);
}

static void test_consistency (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (g_test_rand_int ());

  for (int i = 0; i < 60; i++) {
    const ZaryPosition board = zary_set_up_deal ((ZaryVariant) (i % 2), rand);
    g_autoptr (ZaryStudy) study = zary_race_check (&board, NULL)
                                      ? NULL
                                      : study_board (&board, DEFAULT_RULES, ZARY_SCORING_POINTS);
    if (study == NULL)
      continue;

    g_autoptr (GArray) plays =
        zary_study_rank (study, zary_roll_throw (rand), 1, NULL, ALL_CORES, NULL);
    const ZaryRankedPlay *ranked = &g_array_index (plays, ZaryRankedPlay, 0);
    const ZaryEstimate outlook = assess (study, i % 3 > 0);

    assert_consistent (&outlook, &board);
    for (guint play = 0; play < plays->len; play++) {
      assert_consistent (&ranked[play].estimate, &ranked[play].play.after);
      g_assert_cmpfloat (ranked[play].loss, ==,
                         ranked[0].estimate.equity - ranked[play].estimate.equity);
      g_assert_cmpfloat (ranked[play].loss, >=, play > 0 ? ranked[play - 1].loss : 0);
    }
  }
}

/* A play is worth to me the opposite of what the board after it is worth to the opponent. */
static void test_sides_agree (void)
{
  static const char *const boards[] = { SHORT_START, LONG_START };

  for (gsize i = 0; i < G_N_ELEMENTS (boards); i++)
    for (int depth = 0; depth <= 2; depth++) {
      g_autoptr (ZaryStudy) mine = study_text (boards[i]);
      const ZaryRankedPlay best = find_best (mine, (ZaryRoll){ 6, 5 }, depth);
      const ZaryPosition turned = zary_position_turn (&best.play.after);
      g_autoptr (ZaryStudy) theirs = study_board (&turned, DEFAULT_RULES, ZARY_SCORING_POINTS);

      g_assert_cmpint (best.estimate.depth, ==, depth);
      g_assert_cmpfloat_with_epsilon (assess (theirs, depth).equity, -best.estimate.equity, 1e-6);
    }
}

static ZaryPosition deal_small_race (ZaryVariant variant)
{
  ZaryPosition board = zary_position_empty (variant);

  for (ZarySide side = ZARY_SIDE_ME; side <= ZARY_SIDE_OPP; side++)
    for (int left = g_test_rand_int_range (1, 5); left > 0; left--) {
      const int point = g_test_rand_int_range (1, ZARY_N_HOME_POINTS + 1);

      board.checkers[side][zary_place_for_side (variant, side, point)]++;
      board.checkers[side][ZARY_PLACE_OFF]--;
    }
  return board;
}

static void test_small_races (void)
{
  for (int i = 0; i < 30; i++) {
    const ZaryPosition board = deal_small_race ((ZaryVariant) (i % 2));
    g_autoptr (ZaryStudy) study = study_board (&board, DEFAULT_RULES, ZARY_SCORING_POINTS);
    const ZaryEstimate outlook = assess (study, 2);
    const ZaryRankedPlay best = find_best (study, (ZaryRoll){ 2, 1 }, 2);
    const ZaryPosition turned = zary_position_turn (&best.play.after);
    ZaryRace race;

    g_assert_true (zary_race_solve (&race, &board, NULL, NULL));
    g_assert_cmpint (outlook.method, ==, ZARY_METHOD_EXACT);
    g_assert_cmpfloat_with_epsilon (zary_chances_get_win (outlook.chances, 1), race.win, 1e-12);
    assert_consistent (&outlook, &board);
    if (!zary_race_solve (&race, &turned, NULL, NULL))
      race.win = 0;
    g_assert_cmpfloat_with_epsilon (zary_chances_get_lose (best.estimate.chances, 1), race.win,
                                    1e-12);
  }
}

static void test_mars_in_a_race (void)
{
  static const struct {
    const char *board;
    double win_mars, lose_mars;
  } cases[] = {
    /* Every roll bears my last checker off. */
    { "short me=1 opp=19x15", 1, 0 },
    /* Only a double does it at once, and then any roll takes one of theirs off. */
    { "short me=1x3 opp=24x15", 6.0 / 36, 0 },
    /* Only a 6, 5-1, 4-2, 3-3 or 2-2 takes one off in time. */
    { "short me=6x15 opp=24", 0, 19.0 / 36 },
    { "long me=6x15 opp=13", 0, 19.0 / 36 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (ZaryStudy) study = study_text (cases[i].board);
    const ZaryChances chances = assess (study, 2).chances;

    g_assert_cmpfloat_with_epsilon (zary_chances_get_win (chances, 2), cases[i].win_mars, 1e-12);
    g_assert_cmpfloat_with_epsilon (zary_chances_get_lose (chances, 2), cases[i].lose_mars, 1e-12);
  }
}

static void test_openings (void)
{
  static const struct {
    ZaryRoll roll;
    const char *play;
  } openings[] = {
    { { 3, 1 }, "8/5 6/5" }, { { 4, 2 }, "8/4 6/4" }, { { 6, 1 }, "13/7 8/7" },
    { { 5, 3 }, "8/3 6/3" }, { { 6, 5 }, "24/13" },
  };
  g_autoptr (ZaryStudy) study = study_text (SHORT_START);

  for (gsize i = 0; i < G_N_ELEMENTS (openings); i++) {
    const ZaryDecision decision = { board_from_text (SHORT_START), DEFAULT_RULES,
                                    openings[i].roll };
    const ZaryRankedPlay best = find_best (study, openings[i].roll, 2);
    ZaryPlay accepted;

    g_assert_true (zary_attempt_text (&accepted, &decision, openings[i].play, NULL));
    g_assert_true (zary_position_equal (&best.play.after, &accepted.after));
  }
}

static ZaryEstimate roll_out (const ZaryStudy *study, int n_threads, int stage, guint32 seed)
{
  ZaryEstimate outlook = assess (study, 0);

  for (int games = stage; games <= 12; games += stage)
    g_assert_true (
        zary_study_roll_out (study, &outlook, games, seed, &(ZaryCrew){ n_threads }, NULL));
  return outlook;
}

static void test_rollout_repeats (void)
{
  const ZaryPosition board = board_from_text ("short me=13,9,6x2,2 opp=8,19x2,21");
  g_autoptr (ZaryStudy) study = study_board (&board, DEFAULT_RULES, ZARY_SCORING_POINTS);
  const ZaryEstimate alone = roll_out (study, 1, 12, 7);

  g_assert_cmpint (alone.method, ==, ZARY_METHOD_ROLLOUT);
  g_assert_cmpfloat (alone.error, >, 0);
  assert_consistent (&alone, &board);
  for (int n_threads = 2; n_threads <= 6; n_threads += 2) {
    const ZaryEstimate shared = roll_out (study, n_threads, n_threads, 7);

    g_assert_cmpfloat (shared.equity, ==, alone.equity);
    g_assert_cmpfloat (shared.error, ==, alone.error);
  }
  g_assert_cmpfloat (roll_out (study, 1, 12, 8).equity, !=, alone.equity);
}

/* Taking the luck off must leave the mean alone. With one checker a side, no play can be wrong. */
static void test_rollout_is_unbiased (void)
{
  const ZaryPosition board = board_from_text ("short me=6 opp=19");
  const ZaryJudge judge = zary_judge_of (board.variant, DEFAULT_RULES, ZARY_SCORING_POINTS);
  const double win = 27.0 / 36 + 9.0 / 36 * 9.0 / 36;
  ZaryRollout rollout = { 0 };

  g_assert_true (zary_rollout_extend (&rollout, &judge, &board, 400, 1, ALL_CORES, NULL));
  g_assert_cmpfloat_with_epsilon (
      zary_chances_get_equity (rollout.sum, judge.scoring) / rollout.games, 2 * win - 1,
      4 * zary_rollout_get_error (&rollout, judge.scoring) + 1e-6);
  g_assert_cmpfloat (zary_rollout_get_error (&rollout, judge.scoring), <, 0.01);
}

/* Two games are far off, and must take along the plays that were not rolled out. */
static void test_rollout_moves_the_rest (void)
{
  g_autoptr (ZaryStudy) study = study_text (SHORT_START);
  g_autoptr (GArray) before =
      zary_study_rank (study, zary_roll_of (6, 5), 0, NULL, ALL_CORES, NULL);
  g_autoptr (GArray) after = g_array_copy (before);
  double change[2] = { 0 }; /* by whether the play was rolled out */
  int count[2] = { 0 };

  g_assert_true (zary_study_roll_out_plays (study, after, NULL, 2, 0, ALL_CORES, NULL));
  for (guint i = 0; i < after->len; i++) {
    const ZaryRankedPlay *play = &g_array_index (after, ZaryRankedPlay, i);
    const gboolean is_rolled_out = play->estimate.rollout.games > 0;

    change[is_rolled_out] +=
        play->estimate.equity - zary_ranked_plays_find (before, &play->play.after)->estimate.equity;
    count[is_rolled_out]++;
  }
  g_assert_cmpfloat_with_epsilon (change[FALSE] / count[FALSE], change[TRUE] / count[TRUE], 0.02);
}

static void test_cancel (void)
{
  g_autoptr (ZaryStudy) study = study_text (LONG_START);
  g_autoptr (ZaryWork) work = zary_work_new ();
  g_autoptr (GError) error = NULL;
  ZaryEstimate outlook = assess (study, 0);

  zary_work_cancel (work);
  g_assert_false (
      zary_study_roll_out (study, &outlook, 1000, 0, &(ZaryCrew){ .work = work }, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_assert_cmpint (outlook.method, ==, ZARY_METHOD_NETWORK);
}

/* The look-ahead must use the plays that the switches allow. */
static void test_rule_switches (void)
{
  static const struct {
    const char *board;
    ZaryRules strict, free;
  } cases[] = {
    { "long me=24x15 opp=12x11,22,21,20,18", { 0 }, { .head = ZARY_HEAD_RULE_ANY } },
    { "long me=24x10,23,22,21,20,13 opp=12x15", { .block = ZARY_BLOCK_RULE_MOVE }, { 0 } },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    const ZaryPosition board = board_from_text (cases[i].board);
    g_autoptr (ZaryStudy) held = study_board (&board, cases[i].strict, ZARY_SCORING_POINTS);
    g_autoptr (ZaryStudy) freed = study_board (&board, cases[i].free, ZARY_SCORING_POINTS);

    g_assert_cmpfloat (assess (freed, 2).equity, !=, assess (held, 2).equity);
  }
}

static void test_wins_alone (void)
{
  const ZaryPosition board = board_from_text (SHORT_START);
  g_autoptr (ZaryStudy) study = study_board (&board, DEFAULT_RULES, ZARY_SCORING_WINS);
  const ZaryEstimate estimate = find_best (study, (ZaryRoll){ 3, 1 }, 1).estimate;

  g_assert_cmpfloat_with_epsilon (estimate.equity,
                                  2 * zary_chances_get_win (estimate.chances, 1) - 1, 1e-9);
}

static void test_finished_boards (void)
{
  static const struct {
    const char *board;
    double equity;
  } cases[] = {
    { "short me= opp=19", 1 },        { "short me= opp=19x15", 2 }, { "short me= opp=3,19x14", 3 },
    { "short me=bar,6x14 opp=", -3 }, { "long me=24x15 opp=", -2 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (ZaryStudy) study = study_text (cases[i].board);

    g_assert_cmpint (assess (study, 2).method, ==, ZARY_METHOD_EXACT);
    g_assert_cmpfloat (assess (study, 2).equity, ==, cases[i].equity);
  }
}

static void keep_early (ZaryJudgement *early, gpointer kept)
{
  g_ptr_array_add (kept, early);
}

static void test_race_is_estimated_then_solved_once (void)
{
  g_autoptr (GPtrArray) early =
      g_ptr_array_new_with_free_func ((GDestroyNotify) zary_judgement_unref);
  ZaryJudgeQuestion question = { { board_from_text ("short me=6x2,5x2,4x2 opp=21x2,20x2,19x2") },
                                 .depth = 2 };
  g_autoptr (ZaryJudgement) first =
      zary_judgement_new (&question, NULL, keep_early, early, NULL, NULL);

  g_assert_cmpuint (early->len, ==, 1);
  const ZaryJudgement *estimated = g_ptr_array_index (early, 0);
  g_assert_cmpint (estimated->outlook.method, ==, ZARY_METHOD_NETWORK);
  g_assert_cmpint (first->outlook.method, ==, ZARY_METHOD_EXACT);
  g_assert_cmpfloat_with_epsilon (estimated->outlook.equity, first->outlook.equity, 0.05);

  question.decision.roll = (ZaryRoll){ 4, 1 };
  g_autoptr (ZaryJudgement) second =
      zary_judgement_new (&question, first, keep_early, early, NULL, NULL);
  g_assert_cmpuint (early->len, ==, 1);
  g_assert_true (second->study == first->study);
  g_assert_cmpint (g_array_index (second->plays, ZaryRankedPlay, 0).estimate.method, ==,
                   ZARY_METHOD_EXACT);
}

int main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/study/consistency", test_consistency);
  g_test_add_func ("/study/sides-agree", test_sides_agree);
  g_test_add_func ("/study/small-races", test_small_races);
  g_test_add_func ("/study/mars-in-a-race", test_mars_in_a_race);
  g_test_add_func ("/study/race-is-estimated-then-solved-once",
                   test_race_is_estimated_then_solved_once);
  g_test_add_func ("/study/openings", test_openings);
  g_test_add_func ("/study/rollout/repeats", test_rollout_repeats);
  g_test_add_func ("/study/rollout/is-unbiased", test_rollout_is_unbiased);
  g_test_add_func ("/study/rollout/moves-the-rest", test_rollout_moves_the_rest);
  g_test_add_func ("/study/rollout/cancel", test_cancel);
  g_test_add_func ("/study/rule-switches", test_rule_switches);
  g_test_add_func ("/study/wins-alone", test_wins_alone);
  g_test_add_func ("/study/finished-boards", test_finished_boards);
  return g_test_run ();
}
