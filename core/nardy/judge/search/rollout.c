#include "core/nardy/judge/search/rollout.h"

#include <math.h>

enum {
  MAX_TURNS = 500, /* then the network's word stands for the rest of the game */
};

typedef struct {
  const ZaryJudge *judge;
  const ZaryPosition *position;
  guint32 seed;
  int first_game;
  ZaryChances *results;
} Batch;

static void play_game (int index, gpointer data)
{
  const Batch *batch = data;
  const guint32 seeds[] = { batch->seed, batch->first_game + index };
  g_autoptr (GRand) dice = g_rand_new_with_seed_array (seeds, G_N_ELEMENTS (seeds));
  ZaryPosition position = *batch->position;
  ZaryChances result = { 0 }; /* for the side on roll */

  for (int turn = 0;; turn++) {
    ZaryPly ply;
    ZaryPick picks[ZARY_N_ROLLS];

    zary_ply_init (&ply, batch->judge, &position);
    zary_chances_add (&result, zary_ply_pick_all (&ply, picks), 1);

    const ZaryPick *pick = &picks[zary_roll_get_index (zary_roll_throw (dice))];
    if (turn == MAX_TURNS || zary_chances_are_certain (pick->chances)) {
      batch->results[index] = turn % 2 == 0 ? result : zary_chances_turn (result);
      return;
    }
    /* With the mean added above, this takes off the roll's luck. */
    zary_chances_add (&result, pick->chances, -1);
    result = zary_chances_turn (result);
    position = zary_ply_pass (&ply, pick->outcome);
  }
}

gboolean zary_rollout_extend (ZaryRollout *self, const ZaryJudge *judge,
                              const ZaryPosition *position, int games, guint32 seed,
                              const ZaryCrew *crew, GError **error)
{
  const int count = games - self->games;
  g_autofree ZaryChances *results = g_new (ZaryChances, count);
  Batch batch = { judge, position, seed, self->games, results };

  if (!zary_crew_run (crew, count, play_game, &batch, error))
    return FALSE;
  for (int i = 0; i < count; i++) {
    zary_chances_add (&self->sum, results[i], 1);
    self->sum_of_squares += pow (zary_chances_get_equity (results[i], judge->scoring), 2);
  }
  self->games = games;
  return TRUE;
}

ZaryChances zary_rollout_get_chances (const ZaryRollout *self, ZaryChances possible)
{
  /* Taking luck off can leave a rare result below 0. */
  return zary_chances_confine (self->sum, possible);
}

double zary_rollout_get_error (const ZaryRollout *self, ZaryScoring scoring)
{
  const double mean = zary_chances_get_equity (self->sum, scoring) / self->games;
  const double variance = MAX (self->sum_of_squares / self->games - mean * mean, 0);

  return sqrt (variance / (self->games - 1));
}
