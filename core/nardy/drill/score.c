#include "core/nardy/drill/score.h"

enum {
  MAX_COUNT = 1000000000, /* leaves room to add one */
};

static const char *const kind_names[] = { "hits",        "entries",    "landings", "pips",
                                          "short-plays", "long-plays", "mistakes" };
static const char *const level_names[] = { "easy", "medium", "hard" };

G_STATIC_ASSERT (G_N_ELEMENTS (kind_names) == ZARY_N_DRILL_KINDS);
G_STATIC_ASSERT (G_N_ELEMENTS (level_names) == ZARY_N_DRILL_LEVELS);

static char *name_field (ZaryDrillKind kind, ZaryDrillLevel level, const char *count)
{
  return g_strjoin (" ", kind_names[kind], level_names[level], count, NULL);
}

static int read_count (const ZaryFields *fields, ZaryDrillCard card, const char *count, int least)
{
  g_autofree char *key = name_field (card.kind, card.level, count);
  return (int) zary_fields_get_int (fields, key, 0, MAX_COUNT, least);
}

/* A count that is lost is at least the next smaller one, so that it takes no other with it. */
static ZaryDrillTally read_tally (const ZaryFields *fields, ZaryDrillCard card)
{
  ZaryDrillTally tally = { .streak = read_count (fields, card, "streak", 0) };

  tally.best_streak = read_count (fields, card, "best-streak", tally.streak);
  tally.right = read_count (fields, card, "right", tally.best_streak);
  tally.asked = read_count (fields, card, "asked", tally.right);
  tally.right = MIN (tally.right, tally.asked);
  tally.best_streak = MIN (tally.best_streak, tally.right);
  tally.streak = MIN (tally.streak, tally.best_streak);
  return tally;
}

static void write_count (ZaryFields *fields, ZaryDrillCard card, const char *count, int value)
{
  g_autofree char *key = name_field (card.kind, card.level, count);
  zary_fields_set_int (fields, key, value);
}

static void write_tally (ZaryFields *fields, ZaryDrillCard card, ZaryDrillTally tally)
{
  if (tally.asked == 0)
    return;
  write_count (fields, card, "asked", tally.asked);
  write_count (fields, card, "right", tally.right);
  write_count (fields, card, "streak", tally.streak);
  write_count (fields, card, "best-streak", tally.best_streak);
}

/* The first of @names stands in for one that is unknown. */
static int find_name (const char *name, const char *const *names, int n_names)
{
  int index = n_names - 1;

  while (index > 0 && g_strcmp0 (name, names[index]) != 0)
    index--;
  return index;
}

ZaryDrillScore zary_drill_score_read (const ZaryFields *fields)
{
  ZaryDrillScore self = { .card = {
                              find_name (zary_fields_get (fields, "kind", NULL), kind_names,
                                         ZARY_N_DRILL_KINDS),
                              find_name (zary_fields_get (fields, "level", NULL), level_names,
                                         ZARY_N_DRILL_LEVELS),
                              (guint32) zary_fields_get_int (fields, "seed", 0, G_MAXUINT32,
                                                             g_random_int ()),
                          } };

  for (ZaryDrillKind kind = 0; kind < ZARY_N_DRILL_KINDS; kind++)
    for (ZaryDrillLevel level = 0; level < ZARY_N_DRILL_LEVELS; level++)
      self.tallies[kind][level] = read_tally (fields, (ZaryDrillCard){ kind, level });
  return self;
}

void zary_drill_score_write (const ZaryDrillScore *self, ZaryFields *fields)
{
  zary_fields_set (fields, "kind", kind_names[self->card.kind]);
  zary_fields_set (fields, "level", level_names[self->card.level]);
  zary_fields_set_int (fields, "seed", self->card.seed);
  for (ZaryDrillKind kind = 0; kind < ZARY_N_DRILL_KINDS; kind++)
    for (ZaryDrillLevel level = 0; level < ZARY_N_DRILL_LEVELS; level++)
      write_tally (fields, (ZaryDrillCard){ kind, level }, self->tallies[kind][level]);
}

void zary_drill_score_merge (ZaryDrillScore *self, const ZaryDrillScore *other)
{
  for (ZaryDrillKind kind = 0; kind < ZARY_N_DRILL_KINDS; kind++)
    for (ZaryDrillLevel level = 0; level < ZARY_N_DRILL_LEVELS; level++)
      if (other->tallies[kind][level].asked > self->tallies[kind][level].asked)
        self->tallies[kind][level] = other->tallies[kind][level];
}

ZaryDrillTally *zary_drill_score_get_tally (ZaryDrillScore *self)
{
  return &self->tallies[self->card.kind][self->card.level];
}

void zary_drill_score_record (ZaryDrillScore *self, gboolean is_right)
{
  ZaryDrillTally *tally = zary_drill_score_get_tally (self);

  tally->asked++;
  tally->right += is_right ? 1 : 0;
  tally->streak = is_right ? tally->streak + 1 : 0;
  tally->best_streak = MAX (tally->best_streak, tally->streak);
  zary_drill_score_skip (self);
}

void zary_drill_score_skip (ZaryDrillScore *self)
{
  self->card.seed++;
}
