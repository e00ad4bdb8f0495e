#include "core/nardy/judge/search/look-ahead.h"

typedef struct {
  const ZaryJudge *judge;
  const ZaryPosition *positions;
  int depth;
  ZaryChances *of_rolls; /* by position, then by roll */
} Search;

static ZaryChances follow_roll (ZaryPly *ply, ZaryRoll roll, int depth);

static ZaryChances look (const ZaryJudge *judge, const ZaryPosition *position, int depth)
{
  ZaryPly ply;
  ZaryChances of_rolls[ZARY_N_ROLLS];

  zary_ply_init (&ply, judge, position);
  for (int i = 0; i < ZARY_N_ROLLS; i++)
    of_rolls[i] = follow_roll (&ply, zary_roll_at (i), depth);
  return zary_chances_over_rolls (of_rolls);
}

static ZaryChances follow_roll (ZaryPly *ply, ZaryRoll roll, int depth)
{
  const ZaryPick pick = zary_ply_pick (ply, roll);

  if (depth == 1 || zary_chances_are_certain (pick.chances))
    return pick.chances;

  const ZaryPosition next = zary_ply_pass (ply, pick.outcome);
  return zary_chances_turn (look (ply->judge, &next, depth - 1));
}

static void search_roll (int index, gpointer data)
{
  const Search *search = data;
  ZaryPly ply;

  zary_ply_init (&ply, search->judge, &search->positions[index / ZARY_N_ROLLS]);
  search->of_rolls[index] = follow_roll (&ply, zary_roll_at (index % ZARY_N_ROLLS), search->depth);
}

gboolean zary_look_ahead (const ZaryJudge *judge, const ZaryPosition *positions, int count,
                          int depth, const ZaryCrew *crew, ZaryChances *chances, GError **error)
{
  /* One roll ahead takes less time than a thread does to start. */
  if (depth == 1) {
    for (int i = 0; i < count; i++)
      chances[i] = look (judge, &positions[i], depth);
    return TRUE;
  }

  g_autofree ZaryChances *of_rolls = g_new (ZaryChances, (gsize) count * ZARY_N_ROLLS);
  Search search = { judge, positions, depth, of_rolls };
  if (!zary_crew_run (crew, count * ZARY_N_ROLLS, search_roll, &search, error))
    return FALSE;
  for (gssize i = 0; i < count; i++)
    chances[i] = zary_chances_over_rolls (&of_rolls[i * ZARY_N_ROLLS]);
  return TRUE;
}
