#include "tests/core/nardy/naive.h"

typedef struct {
  const ZaryPosition *start;
  ZaryRules rules;
  ZaryReason last;
  int from_head; /* how many checkers may leave it */
  GArray *found;
} Turn;

static gboolean is_long (const ZaryPosition *position)
{
  return position->variant == ZARY_VARIANT_LONG;
}

static gboolean holds (const ZaryPosition *position, ZarySide side, int point)
{
  return position->checkers[side][point] >= (is_long (position) ? 1 : 2);
}

/* The point that the opponent reaches at step 0 to 23 of its path. */
static int path_point (const ZaryPosition *position, int step)
{
  if (!is_long (position))
    return step + 1;
  return step < 12 ? 12 - step : 36 - step;
}

static gboolean has_row (const ZaryPosition *position, int first_step, int length)
{
  for (int step = first_step, run = 0; step < 24; step++) {
    run = holds (position, ZARY_SIDE_ME, path_point (position, step)) ? run + 1 : 0;
    if (run == length)
      return TRUE;
  }
  return FALSE;
}

static gboolean has_forbidden_block (const Turn *turn, const ZaryPosition *position)
{
  int behind = 0;

  if (!is_long (position) || turn->last < ZARY_REASON_BLOCK)
    return FALSE;
  for (int step = 0; step < 24; step++) {
    behind += position->checkers[ZARY_SIDE_OPP][path_point (position, step)];
    if (behind == 15)
      return has_row (position, step + 1, 6);
  }
  return FALSE;
}

static gboolean may_bear_off (const ZaryPosition *position, int from, int die)
{
  for (int place = from == die ? 7 : from + 1; place <= 25; place++)
    if (position->checkers[ZARY_SIDE_ME][place] > 0)
      return FALSE;
  return TRUE;
}

static gboolean may_move (const Turn *turn, const ZaryPosition *position, int from, int die)
{
  const guint8 *mine = position->checkers[ZARY_SIDE_ME];
  int left_head = turn->start->checkers[ZARY_SIDE_ME][24] - mine[24];

  if (mine[from] == 0)
    return FALSE;
  if (turn->last >= ZARY_REASON_BAR && mine[25] > 0 && from != 25)
    return FALSE;
  if (turn->last >= ZARY_REASON_HEAD && is_long (position) && from == 24 &&
      left_head >= turn->from_head)
    return FALSE;
  if (from <= die)
    return may_bear_off (position, from, die);
  return turn->last < ZARY_REASON_CLOSED || !holds (position, ZARY_SIDE_OPP, from - die);
}

static NaiveSequence move (const NaiveSequence *sequence, int from, int die)
{
  NaiveSequence next = *sequence;
  guint8 *theirs = next.after.checkers[ZARY_SIDE_OPP];
  int to = MAX (from - die, 0);
  gboolean hits = to > 0 && theirs[to] == 1 && !is_long (&next.after);

  next.after.checkers[ZARY_SIDE_ME][from]--;
  next.after.checkers[ZARY_SIDE_ME][to]++;
  if (hits) {
    theirs[to] = 0;
    theirs[25]++;
  }
  next.route.steps[next.route.n_steps++] =
      (ZaryStep){ (guint8) from, (guint8) to, (guint8) die, (guint8) hits };
  return next;
}

/* @dice ends with 0. */
static void explore (const Turn *turn, const NaiveSequence *sequence, const int *dice)
{
  if (!has_forbidden_block (turn, &sequence->after))
    g_array_append_val (turn->found, *sequence);
  else if (turn->rules.block == ZARY_BLOCK_RULE_MOVE && sequence->route.n_steps > 0)
    return;

  for (int from = 1; *dice != 0 && from <= 25; from++)
    if (may_move (turn, &sequence->after, from, *dice)) {
      NaiveSequence next = move (sequence, from, *dice);
      explore (turn, &next, dice + 1);
    }
}

static gboolean can_run (const ZaryPosition *position, const int *dice)
{
  for (int point = 24; *dice != 0; dice++) {
    point -= *dice;
    if (point < 1 || holds (position, ZARY_SIDE_OPP, point))
      return FALSE;
  }
  return TRUE;
}

static void keep_longest (GArray *found, ZaryRoll roll, ZaryReason last)
{
  int longest = 0;
  int largest_die = 0;
  guint kept = 0;

  for (guint i = 0; i < found->len; i++) {
    const ZaryRoute *route = &g_array_index (found, NaiveSequence, i).route;
    longest = MAX (longest, route->n_steps);
    largest_die = MAX (largest_die, route->steps[0].die);
  }
  for (guint i = 0; i < found->len; i++) {
    NaiveSequence sequence = g_array_index (found, NaiveSequence, i);
    gboolean wrong_die = last == ZARY_REASON_LARGER_DIE && longest == 1 &&
                         sequence.route.steps[0].die != largest_die;
    if (sequence.route.n_steps == longest && !wrong_die)
      g_array_index (found, NaiveSequence, kept++) = sequence;
  }
  g_array_set_size (found, kept);
}

GArray *naive_sequences (const ZaryPosition *position, ZaryRules rules, ZaryRoll roll,
                         ZaryReason last)
{
  int more = roll.high == roll.low ? roll.high : 0;
  const int high_first[] = { roll.high, roll.low, more, more, 0 };
  const int low_first[] = { roll.low, roll.high, more, more, 0 };
  const NaiveSequence none = { *position };
  Turn turn = { position, rules, last, 1, g_array_new (FALSE, FALSE, sizeof none) };

  if (position->checkers[ZARY_SIDE_ME][24] == 15 &&
      (rules.head == ZARY_HEAD_RULE_ANY || more == 3 || more == 4 || more == 6) &&
      !can_run (position, high_first) && !can_run (position, low_first))
    turn.from_head = 2;

  explore (&turn, &none, high_first);
  if (more == 0)
    explore (&turn, &none, low_first);
  if (last >= ZARY_REASON_BOTH_DICE) {
    keep_longest (turn.found, roll, last);
    if (turn.found->len == 0)
      g_array_append_val (turn.found, none);
  }
  return turn.found;
}

static guint hash_position (gconstpointer key)
{
  const ZaryPosition *position = key;
  guint hash = 0;

  for (int place = 0; place <= 25; place++)
    hash = hash * 31 + position->checkers[ZARY_SIDE_ME][place];
  return hash;
}

static gboolean equal_positions (gconstpointer a, gconstpointer b)
{
  return zary_position_equal (a, b);
}

GHashTable *naive_plays (const ZaryPosition *position, ZaryRules rules, ZaryRoll roll)
{
  g_autoptr (GArray) legal = naive_sequences (position, rules, roll, ZARY_REASON_LARGER_DIE);
  GHashTable *ends = g_hash_table_new_full (hash_position, equal_positions, g_free, NULL);

  for (guint i = 0; i < legal->len; i++) {
    const NaiveSequence *sequence = &g_array_index (legal, NaiveSequence, i);
    if (sequence->route.n_steps > 0 && !g_hash_table_contains (ends, &sequence->after))
      g_hash_table_add (ends, g_memdup2 (&sequence->after, sizeof sequence->after));
  }
  return ends;
}

static gboolean lands_on (const ZaryRoute *route, int place)
{
  for (int i = 0; i < route->n_steps; i++)
    if (route->steps[i].to == place)
      return TRUE;
  return FALSE;
}

gboolean naive_meets (const NaiveSequence *sequence, const ZaryPosition *position, ZaryRoll roll,
                      const ZaryGoal *goal)
{
  const ZaryPosition *after = &sequence->after;
  const guint8 *was = position->checkers[ZARY_SIDE_ME];
  const guint8 *is = after->checkers[ZARY_SIDE_ME];
  int hits = after->checkers[ZARY_SIDE_OPP][25] - position->checkers[ZARY_SIDE_OPP][25];
  gboolean finishes = is[0] == 15 && was[0] < 15;

  switch (goal->kind) {
  case ZARY_GOAL_HIT:
    return hits >= 1;
  case ZARY_GOAL_HIT_TWO:
    return hits >= 2;
  case ZARY_GOAL_HIT_ON:
    return position->checkers[ZARY_SIDE_OPP][goal->number] > 0 &&
           lands_on (&sequence->route, goal->number);
  case ZARY_GOAL_ENTER:
    return is[25] < was[25];
  case ZARY_GOAL_ENTER_ALL:
    return is[25] == 0 && was[25] > 0;
  case ZARY_GOAL_LAND:
    return lands_on (&sequence->route, goal->number);
  case ZARY_GOAL_MAKE:
    return holds (after, ZARY_SIDE_ME, goal->number);
  case ZARY_GOAL_BLOCK:
    return has_row (after, 0, goal->number);
  case ZARY_GOAL_FULL:
    return finishes || sequence->route.n_steps == (roll.high == roll.low ? 4 : 2);
  case ZARY_GOAL_OFF:
    return is[0] > was[0];
  case ZARY_GOAL_OFF_ALL:
    return finishes;
  default:
    g_assert_not_reached ();
  }
}

static gboolean is_possible (const ZaryPosition *position, ZaryRules rules, ZaryRoll roll,
                             const ZaryGoal *goal, ZaryReason last)
{
  g_autoptr (GArray) sequences = naive_sequences (position, rules, roll, last);

  for (guint i = 0; i < sequences->len; i++)
    if (naive_meets (&g_array_index (sequences, NaiveSequence, i), position, roll, goal))
      return TRUE;
  return FALSE;
}

ZaryReason naive_reason (const ZaryPosition *position, ZaryRules rules, ZaryRoll roll,
                         const ZaryGoal *goal)
{
  ZaryReason reason = ZARY_REASON_DICE;

  if (is_possible (position, rules, roll, goal, ZARY_REASON_LARGER_DIE))
    return ZARY_REASON_OK;
  while (is_possible (position, rules, roll, goal, reason))
    reason++;
  return reason;
}
