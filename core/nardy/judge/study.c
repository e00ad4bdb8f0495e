#include "core/nardy/judge/study.h"

#include <glib/gi18n-lib.h>

#include "core/base/error.h"
#include "core/nardy/judge/search/endgame.h"
#include "core/nardy/judge/search/look-ahead.h"
#include "core/nardy/race/race.h"

/* Which plays go on to a closer look. */
typedef struct {
  guint most;
  double loss;
} Filter;

enum {
  MOST_FILTERED = 10,
  MOST_CHOSEN = MOST_FILTERED + ZARY_JUDGE_MAX_NAMED,
};

static const Filter depth_filters[ZARY_JUDGE_MAX_DEPTH + 1] = {
  [1] = { MOST_FILTERED, 0.12 },
  [2] = { 4, 0.035 },
  [3] = { 4, 0.025 },
};
static const Filter rollout_filter = { 5, 0.08 };

struct ZaryStudy {
  ZaryJudge judge;
  ZaryPosition position;
  ZaryEndgame *endgame; /* if both sides are home */
};

static gboolean can_move (const ZaryPosition *position, ZaryRules rules)
{
  ZaryMover mover = zary_mover_of (position, rules);
  ZaryOutcomes outcomes;

  for (int index = 0; index < ZARY_N_ROLLS; index++) {
    zary_mover_set_roll (&mover, zary_roll_at (index));
    zary_outcomes_generate (&outcomes, &mover);
    if (outcomes.count > 0)
      return TRUE;
  }
  return FALSE;
}

gboolean zary_study_check (const ZaryPosition *position, ZaryRules rules, GError **error)
{
  const ZaryPosition empty = zary_position_empty (position->variant);
  const ZaryPosition turned = zary_position_turn (position);

  if (zary_position_equal (position, &empty))
    return zary_refuse (error, _ ("The board is empty, so there is nothing to judge."));
  return zary_position_is_over (position) || can_move (position, rules) ||
         can_move (&turned, rules) ||
         zary_refuse (error, _ ("Neither side can move with any roll, so this game never ends."));
}

gboolean zary_position_is_over (const ZaryPosition *position)
{
  return zary_position_count_on_board (position, ZARY_SIDE_ME) == 0 ||
         zary_position_count_on_board (position, ZARY_SIDE_OPP) == 0;
}

ZaryStudy *zary_study_new_unsolved (const ZaryJudge *judge, const ZaryPosition *position,
                                    GError **error)
{
  ZaryStudy study = { *judge, *position };

  return zary_study_check (position, judge->rules, error)
             ? g_atomic_rc_box_dup (sizeof study, &study)
             : NULL;
}

ZaryStudy *zary_study_new (const ZaryJudge *judge, const ZaryPosition *position, ZaryWork *work,
                           GError **error)
{
  g_autoptr (ZaryStudy) self = zary_study_new_unsolved (judge, position, error);

  if (self != NULL && zary_race_check (position, NULL)) {
    self->endgame = zary_endgame_new (position, work, error);
    if (self->endgame == NULL)
      return NULL;
  }
  return g_steal_pointer (&self);
}

ZaryStudy *zary_study_ref (ZaryStudy *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void clear (gpointer self)
{
  g_clear_pointer (&((ZaryStudy *) self)->endgame, zary_endgame_free);
}

void zary_study_unref (ZaryStudy *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

static ZaryEstimate make_estimate (const ZaryStudy *self, ZaryChances chances, int depth)
{
  ZaryMethod method = ZARY_METHOD_NETWORK;

  if (self->endgame != NULL)
    method = zary_endgame_is_exact (self->endgame) ? ZARY_METHOD_EXACT : ZARY_METHOD_ONE_SIDED;
  return zary_estimate_of (chances, self->judge.scoring, method, depth);
}

static ZaryRankedPlay *get_play (const GArray *plays, guint index)
{
  return &g_array_index (plays, ZaryRankedPlay, index);
}

/* Of two equal plays, the one that bears off more looks the less foolish. */
static int compare_plays (gconstpointer a, gconstpointer b)
{
  const ZaryRankedPlay *first = a;
  const ZaryRankedPlay *second = b;

  if (first->estimate.equity != second->estimate.equity)
    return first->estimate.equity > second->estimate.equity ? -1 : 1;
  return zary_position_count_on_board (&first->play.after, ZARY_SIDE_ME) -
         zary_position_count_on_board (&second->play.after, ZARY_SIDE_ME);
}

static void sort_plays (GArray *plays)
{
  g_array_sort (plays, compare_plays);
  for (guint i = 0; i < plays->len; i++)
    get_play (plays, i)->loss =
        get_play (plays, 0)->estimate.equity - get_play (plays, i)->estimate.equity;
}

static GArray *rank_at_a_glance (const ZaryStudy *self, ZaryRoll roll)
{
  g_autoptr (GArray) plays = zary_plays_list (&self->position, self->judge.rules, roll);
  GArray *ranked = g_array_sized_new (FALSE, FALSE, sizeof (ZaryRankedPlay), plays->len);
  const ZaryPlay no_move = { .after = self->position };

  if (plays->len == 0)
    g_array_append_val (plays, no_move);
  for (guint i = 0; i < plays->len; i++) {
    const ZaryPlay *play = &g_array_index (plays, ZaryPlay, i);
    const ZaryChances chances = self->endgame != NULL
                                    ? zary_endgame_weigh (self->endgame, &play->after)
                                    : zary_judge_weigh (&self->judge, &play->after);
    const ZaryRankedPlay entry = { *play, make_estimate (self, chances, 0) };
    g_array_append_val (ranked, entry);
  }
  sort_plays (ranked);
  return ranked;
}

static gboolean passes (const GArray *plays, guint index, Filter filter,
                        const ZaryNamedPlays *named)
{
  const ZaryRankedPlay *play = get_play (plays, index);

  return (index < filter.most && play->loss <= filter.loss) ||
         zary_named_plays_contain (named, &play->play.after);
}

static gboolean is_shallow (const ZaryRankedPlay *play, int depth)
{
  return zary_estimate_is_open (&play->estimate) && play->estimate.depth < depth;
}

static gboolean deepen (const ZaryStudy *self, GArray *plays, int depth, Filter filter,
                        const ZaryNamedPlays *named, const ZaryCrew *crew, GError **error)
{
  ZaryRankedPlay *chosen[MOST_CHOSEN];
  ZaryPosition replies[MOST_CHOSEN];
  ZaryChances chances[MOST_CHOSEN];
  int count = 0;

  for (guint i = 0; i < plays->len; i++)
    if (passes (plays, i, filter, named) && is_shallow (get_play (plays, i), depth)) {
      chosen[count] = get_play (plays, i);
      replies[count++] = zary_position_turn (&get_play (plays, i)->play.after);
    }
  if (count > 0 && !zary_look_ahead (&self->judge, replies, count, depth, crew, chances, error))
    return FALSE;
  for (int i = 0; i < count; i++)
    chosen[i]->estimate = make_estimate (self, zary_chances_turn (chances[i]), depth);
  sort_plays (plays);
  return TRUE;
}

GArray *zary_study_rank (const ZaryStudy *self, ZaryRoll roll, int depth,
                         const ZaryNamedPlays *named, const ZaryCrew *crew, GError **error)
{
  g_autoptr (GArray) plays = rank_at_a_glance (self, roll);

  for (int level = 1; level <= depth; level++)
    if (!deepen (self, plays, level, depth_filters[level], named, crew, error))
      return NULL;
  /* If the favourites have all sunk, a play that was passed over must earn its place. */
  while (is_shallow (get_play (plays, 0), depth))
    if (!deepen (self, plays, depth, (Filter){ 1 }, NULL, crew, error))
      return NULL;
  return g_steal_pointer (&plays);
}

typedef struct {
  const ZaryStudy *study;
  int depth;
  const ZaryCrew *crew;
  ZaryRankedPlay *best;
} Rolls;

static void rank_roll (int index, gpointer data)
{
  const Rolls *rolls = data;
  const ZaryCrew *crew = rolls->crew;
  const double done = crew->from + (crew->to - crew->from) * index / ZARY_N_ROLLS;
  const ZaryCrew alone = { 1, crew->work, done, done };
  g_autoptr (GArray) plays =
      zary_study_rank (rolls->study, zary_roll_at (index), rolls->depth, NULL, &alone, NULL);

  if (plays != NULL)
    rolls->best[index] = *get_play (plays, 0);
}

gboolean zary_study_rank_rolls (const ZaryStudy *self, int depth, const ZaryCrew *crew,
                                ZaryRankedPlay best[ZARY_N_ROLLS], GError **error)
{
  Rolls rolls = { self, depth, crew, best };

  return zary_crew_run (crew, ZARY_N_ROLLS, rank_roll, &rolls, error);
}

static ZaryChances assess_endgame (const ZaryStudy *self)
{
  ZaryChances of_rolls[ZARY_N_ROLLS];

  for (int index = 0; index < ZARY_N_ROLLS; index++) {
    g_autoptr (GArray) plays = rank_at_a_glance (self, zary_roll_at (index));
    of_rolls[index] = get_play (plays, 0)->estimate.chances;
  }
  return zary_chances_over_rolls (of_rolls);
}

gboolean zary_study_assess (const ZaryStudy *self, int depth, const ZaryCrew *crew,
                            ZaryEstimate *outlook, GError **error)
{
  const ZaryPosition turned = zary_position_turn (&self->position);
  ZaryChances chances;

  if (self->endgame != NULL || zary_position_is_over (&self->position))
    depth = 0;
  if (self->endgame != NULL)
    chances = assess_endgame (self);
  else if (zary_position_count_on_board (&self->position, ZARY_SIDE_ME) == 0)
    chances = zary_judge_weigh (&self->judge, &self->position);
  else if (depth == 0)
    chances = zary_chances_turn (zary_judge_weigh (&self->judge, &turned));
  else if (!zary_look_ahead (&self->judge, &self->position, 1, depth, crew, &chances, error))
    return FALSE;
  *outlook = make_estimate (self, chances, depth);
  return TRUE;
}

/* @estimate is for @side of @position. */
static gboolean roll_out (const ZaryStudy *self, ZaryEstimate *estimate,
                          const ZaryPosition *position, ZarySide side, int games, guint32 seed,
                          const ZaryCrew *crew, GError **error)
{
  ZaryRollout rollout = estimate->rollout;
  const ZaryPosition turned = zary_position_turn (position);

  if (!zary_estimate_is_open (estimate) || rollout.games >= games)
    return TRUE;
  if (!zary_rollout_extend (&rollout, &self->judge, position, games, seed, crew, error))
    return FALSE;

  const ZaryChances possible = zary_chances_turn (zary_judge_weigh (&self->judge, &turned));
  const ZaryChances chances = zary_rollout_get_chances (&rollout, possible);
  *estimate = zary_estimate_of (side == ZARY_SIDE_ME ? chances : zary_chances_turn (chances),
                                self->judge.scoring, ZARY_METHOD_ROLLOUT, estimate->depth);
  estimate->rollout = rollout;
  estimate->error = zary_rollout_get_error (&rollout, self->judge.scoring);
  return TRUE;
}

gboolean zary_study_roll_out (const ZaryStudy *self, ZaryEstimate *outlook, int games, guint32 seed,
                              const ZaryCrew *crew, GError **error)
{
  return roll_out (self, outlook, &self->position, ZARY_SIDE_ME, games, seed, crew, error);
}

static gboolean roll_out_play (const ZaryStudy *self, ZaryRankedPlay *play, int games, guint32 seed,
                               const ZaryCrew *crew, GError **error)
{
  const ZaryPosition reply = zary_position_turn (&play->play.after);

  return roll_out (self, &play->estimate, &reply, ZARY_SIDE_OPP, games, seed, crew, error);
}

/* A rollout mostly corrects the estimate of the whole position. The plays that it left out get the
 * same correction, or they would overtake better ones. */
static void correct_the_rest (const ZaryStudy *self, GArray *plays, ZaryChances correction)
{
  for (guint i = 0; i < plays->len; i++) {
    ZaryEstimate *estimate = &get_play (plays, i)->estimate;
    ZaryChances chances = estimate->chances;

    if (estimate->method != ZARY_METHOD_NETWORK)
      continue;
    zary_chances_add (&chances, correction, 1);
    *estimate =
        make_estimate (self, zary_chances_confine (chances, estimate->chances), estimate->depth);
  }
}

gboolean zary_study_roll_out_plays (const ZaryStudy *self, GArray *plays,
                                    const ZaryNamedPlays *named, int games, guint32 seed,
                                    const ZaryCrew *crew, GError **error)
{
  const gboolean is_first = get_play (plays, 0)->estimate.method != ZARY_METHOD_ROLLOUT;
  ZaryChances change = { 0 };
  ZaryChances correction = { 0 };
  int n_chosen = 0;

  for (guint i = 0; i < plays->len; i++) {
    ZaryRankedPlay *play = get_play (plays, i);

    if (play->estimate.rollout.games == 0 &&
        !(is_first && passes (plays, i, rollout_filter, named)))
      continue;
    zary_chances_add (&change, play->estimate.chances, -1);
    if (!roll_out_play (self, play, games, seed, crew, error))
      return FALSE;
    zary_chances_add (&change, play->estimate.chances, 1);
    n_chosen++;
  }
  zary_chances_add (&correction, change, 1.0 / n_chosen);
  correct_the_rest (self, plays, correction);
  for (sort_plays (plays); get_play (plays, 0)->estimate.method == ZARY_METHOD_NETWORK;
       sort_plays (plays))
    if (!roll_out_play (self, get_play (plays, 0), games, seed, crew, error))
      return FALSE;
  return TRUE;
}

gboolean zary_named_plays_contain (const ZaryNamedPlays *self, const ZaryPosition *after)
{
  for (int i = 0; self != NULL && i < self->count; i++)
    if (zary_position_equal (&self->after[i], after))
      return TRUE;
  return FALSE;
}

const ZaryRankedPlay *zary_ranked_plays_find (const GArray *plays, const ZaryPosition *after)
{
  for (guint i = 0; i < plays->len; i++)
    if (zary_position_equal (&get_play (plays, i)->play.after, after))
      return get_play (plays, i);
  return NULL;
}
