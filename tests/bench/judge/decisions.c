#include "tests/bench/judge/decisions.h"

#include "tests/core/nardy/boards.h"

enum {
  TURNS_PER_DECISION = 5, /* neighbouring turns share their errors */
};

const ZaryWeights *weights_from_file (const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GMappedFile) file = g_mapped_file_new (path, FALSE, &error);

  g_assert_no_error (error);

  g_autoptr (GBytes) bytes = g_mapped_file_get_bytes (file);
  const ZaryWeights *weights = zary_weights_unpack (bytes);
  g_assert_nonnull (weights);
  return weights;
}

ZaryDecision decision_from_row (const ZaryFields *row)
{
  ZaryDecision decision = { board_from_row (row) };

  g_assert_true (zary_roll_parse (&decision.roll, test_cell (row, "roll"), NULL));
  return decision;
}

GArray *decisions_from_games (const ZaryJudge *judge, ZaryVariant variant, guint count)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);
  GArray *decisions = g_array_new (FALSE, FALSE, sizeof (ZaryDecision));
  ZaryPosition position = zary_position_start (variant);

  while (decisions->len < count) {
    const ZaryDecision decision = { position, judge->rules, zary_roll_throw (rand) };
    ZaryPly ply;
    ZaryOutcomes plays;

    zary_ply_init (&ply, judge, &position);
    zary_ply_list (&ply, decision.roll, &plays);
    if (plays.count > 1 && g_rand_int_range (rand, 0, TURNS_PER_DECISION) == 0)
      g_array_append_val (decisions, decision);
    position = zary_ply_pass (&ply, zary_ply_pick (&ply, decision.roll).outcome);
    if (zary_position_is_over (&position))
      position = zary_position_start (variant);
  }
  return decisions;
}

GArray *decision_rank (const ZaryDecision *decision, const ZaryJudge *judge, int depth,
                       const ZaryNamedPlays *named)
{
  g_autoptr (ZaryStudy) study = zary_study_new (judge, &decision->position, NULL, NULL);

  return zary_study_rank (study, decision->roll, depth, named, ONE_CORE, NULL);
}
