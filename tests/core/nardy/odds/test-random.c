/* The fast code against the naive code, on seeded random positions. "-m thorough" runs more. */
#include "core/nardy/formats/text.h"
#include "core/nardy/moves/successors.h"
#include "core/nardy/odds/goal-plays.h"
#include "core/nardy/odds/shots.h"
#include "core/nardy/words/describe-goal.h"
#include "tests/core/nardy/boards.h"
#include "tests/core/nardy/naive.h"

typedef struct {
  ZaryPosition position;
  ZaryRules rules;
  ZaryGoal goal;
} Trial;

#define check(trial, roll, condition)                                                              \
  G_STMT_START                                                                                     \
  {                                                                                                \
    if (!(condition))                                                                              \
      fail (trial, roll, #condition);                                                              \
  }                                                                                                \
  G_STMT_END

static void fail (const Trial *trial, ZaryRoll roll, const char *condition)
{
  g_error ("%s, goal %s, roll %d%d, block rule %d, head rule %d: %s",
           zary_position_to_text (&trial->position), zary_goal_to_text (&trial->goal), roll.high,
           roll.low, trial->rules.block, trial->rules.head, condition);
}

static int count_trials (int usual)
{
  return g_test_thorough () ? 100 * usual : usual;
}

static Trial make_trial (ZaryVariant variant)
{
  Trial trial = {
    .position = board_at_random (variant),
    .rules = { g_test_rand_bit (), g_test_rand_bit () },
    .goal.kind = g_test_rand_int_range (
        variant == ZARY_VARIANT_SHORT ? ZARY_GOAL_HIT : ZARY_GOAL_LAND, ZARY_GOAL_SHOWS),
  };

  if (trial.goal.kind == ZARY_GOAL_BLOCK)
    trial.goal.number = g_test_rand_int_range (2, 8);
  else if (zary_goal_kind_get_info (trial.goal.kind)->takes == ZARY_GOAL_TAKES_POINT)
    trial.goal.number = g_test_rand_int_range (1, ZARY_N_POINTS + 1);
  return trial;
}

static gboolean same_route (const ZaryRoute *a, const ZaryRoute *b)
{
  return a->n_steps == b->n_steps &&
         memcmp (a->steps, b->steps, a->n_steps * sizeof *a->steps) == 0;
}

/* The route shown must be legal and end where the play says, and meet the goal if any can. */
static void check_play (const Trial *trial, ZaryRoll roll, const ZaryGoalPlay *play,
                        const GArray *legal)
{
  gboolean route_is_legal = FALSE;
  gboolean can_meet = FALSE;

  for (guint i = 0; i < legal->len; i++) {
    const NaiveSequence *sequence = &g_array_index (legal, NaiveSequence, i);
    if (!zary_position_equal (&sequence->after, &play->after))
      continue;
    gboolean meets = naive_meets (sequence, &trial->position, roll, &trial->goal);
    can_meet |= meets;
    route_is_legal |= same_route (&sequence->route, &play->route) && meets == play->meets_goal;
  }
  check (trial, roll, route_is_legal);
  check (trial, roll, play->meets_goal == can_meet);
}

static void check_plays (const Trial *trial, ZaryRoll roll)
{
  const ZaryPosition *position = &trial->position;
  g_autoptr (GArray) plays = zary_goal_plays_list (position, trial->rules, roll, &trial->goal);
  g_autoptr (GHashTable) expected = naive_plays (position, trial->rules, roll);

  for (guint i = 0; i < plays->len; i++) {
    const ZaryGoalPlay *play = &g_array_index (plays, ZaryGoalPlay, i);
    check (trial, roll, g_hash_table_remove (expected, &play->after));
    check (trial, roll, i == 0 || play->meets_goal <= play[-1].meets_goal);
  }
  check (trial, roll, g_hash_table_size (expected) == 0);

  if (plays->len > 0) {
    g_autoptr (GArray) legal =
        naive_sequences (position, trial->rules, roll, ZARY_REASON_LARGER_DIE);
    int sample = g_test_rand_int_range (0, (int) plays->len);
    check_play (trial, roll, &g_array_index (plays, ZaryGoalPlay, sample), legal);
  }
}

static void check_successors (const Trial *trial, ZaryRoll roll)
{
  const ZaryPosition *position = &trial->position;
  g_autoptr (GArray) successors = zary_successors_list (position, trial->rules, roll);
  g_autoptr (GHashTable) expected = naive_plays (position, trial->rules, roll);

  if (g_hash_table_size (expected) == 0)
    g_hash_table_add (expected, g_memdup2 (position, sizeof *position));
  for (guint i = 0; i < successors->len; i++)
    check (trial, roll,
           g_hash_table_remove (expected, &g_array_index (successors, ZaryPosition, i)));
  check (trial, roll, g_hash_table_size (expected) == 0);
}

static void test_plays (gconstpointer variant)
{
  for (int i = count_trials (600); i > 0; i--) {
    Trial trial = make_trial (GPOINTER_TO_INT (variant));
    for (int index = 0; index < ZARY_N_ROLLS; index++)
      check_plays (&trial, zary_roll_at (index));
    check_successors (&trial, zary_roll_at (i % ZARY_N_ROLLS));
  }
}

/* The points blamed must be closed, and enough to stop the roll on their own. */
static void check_closed_marks (const Trial *trial, const ZaryVerdict *verdict)
{
  ZaryPlaces closed = zary_position_get_held (&trial->position, ZARY_SIDE_OPP);
  g_autoptr (GArray) free_moves =
      naive_sequences (&trial->position, trial->rules, verdict->roll, ZARY_REASON_DICE);

  check (trial, verdict->roll, (verdict->marks & ~closed) == 0);
  for (guint i = 0; i < free_moves->len; i++) {
    const NaiveSequence *sequence = &g_array_index (free_moves, NaiveSequence, i);
    if (naive_meets (sequence, &trial->position, verdict->roll, &trial->goal))
      check (trial, verdict->roll, zary_route_get_places (&sequence->route) & verdict->marks);
  }
}

static void check_verdict (const Trial *trial, const ZaryVerdict *verdict)
{
  ZaryRoll roll = verdict->roll;
  g_autofree char *sentence = zary_nardy_describe_verdict (verdict, &trial->position, &trial->goal);

  check (trial, roll,
         verdict->reason == naive_reason (&trial->position, trial->rules, roll, &trial->goal));
  check (trial, roll, (verdict->marks != 0) == zary_reason_is_rule (verdict->reason));
  /* An empty route or list of points would leave a gap in the sentence. */
  check (trial, roll, !g_regex_match_simple ("^ | [ .,]", sentence, 0, 0));
  if (verdict->reason == ZARY_REASON_CLOSED)
    check_closed_marks (trial, verdict);
}

static void test_reasons (gconstpointer variant)
{
  for (int i = count_trials (600); i > 0; i--) {
    Trial trial = make_trial (GPOINTER_TO_INT (variant));
    ZaryGrid grid;

    zary_grid_fill (&grid, &trial.position, trial.rules, &trial.goal);
    for (int index = 0; index < ZARY_N_ROLLS; index++)
      check_verdict (&trial, &grid.verdicts[index]);
  }
}

static void test_exposure (void)
{
  for (int i = count_trials (60); i > 0; i--) {
    ZaryPosition position = board_at_random (ZARY_VARIANT_SHORT);
    ZaryPosition turned = zary_position_turn (&position);
    ZaryExposure exposure = zary_exposure_of (&position);

    for (int point = 1; point <= ZARY_N_POINTS; point++) {
      const ZaryGoal goal = { ZARY_GOAL_HIT_ON, 25 - point };
      ZaryGrid grid;
      zary_grid_fill (&grid, &turned, DEFAULT_RULES, &goal);
      g_assert_cmpint (exposure.at_blot[point], ==, grid.count);
    }
  }
}

int main (int argc, char **argv)
{
  gconstpointer short_nardy = GINT_TO_POINTER (ZARY_VARIANT_SHORT);
  gconstpointer long_nardy = GINT_TO_POINTER (ZARY_VARIANT_LONG);

  test_init (&argc, &argv);
  g_test_add_data_func ("/nardy/random/short-plays", short_nardy, test_plays);
  g_test_add_data_func ("/nardy/random/long-plays", long_nardy, test_plays);
  g_test_add_data_func ("/nardy/random/short-reasons", short_nardy, test_reasons);
  g_test_add_data_func ("/nardy/random/long-reasons", long_nardy, test_reasons);
  g_test_add_func ("/nardy/random/exposure", test_exposure);
  return g_test_run ();
}
