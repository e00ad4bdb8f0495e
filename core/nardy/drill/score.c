#include "core/nardy/drill/score.h"

#include "core/base/file.h"

#define CARD_GROUP "Card"

enum {
  MAX_COUNT = 1000000000, /* leaves room to add one */
};

static const char *const kind_names[] = { "hits", "entries", "landings", "pips" };
static const char *const level_names[] = { "easy", "medium", "hard" };

G_STATIC_ASSERT (G_N_ELEMENTS (kind_names) == ZARY_N_DRILL_KINDS);
G_STATIC_ASSERT (G_N_ELEMENTS (level_names) == ZARY_N_DRILL_LEVELS);

static char *get_path (void)
{
  return g_build_filename (g_get_user_state_dir (), "zary", "drill.ini", NULL);
}

static char *name_group (ZaryDrillKind kind, ZaryDrillLevel level)
{
  return g_strdup_printf ("%s %s", kind_names[kind], level_names[level]);
}

static int read_count (GKeyFile *file, const char *group, const char *key, int max)
{
  int count = g_key_file_get_integer (file, group, key, NULL);
  return CLAMP (count, 0, max);
}

static ZaryDrillTally read_tally (GKeyFile *file, const char *group)
{
  ZaryDrillTally tally = { .asked = read_count (file, group, "asked", MAX_COUNT) };

  tally.right = read_count (file, group, "right", tally.asked);
  tally.best_streak = read_count (file, group, "best-streak", tally.right);
  tally.streak = read_count (file, group, "streak", tally.best_streak);
  return tally;
}

static void write_tally (GKeyFile *file, const char *group, ZaryDrillTally tally)
{
  if (tally.asked == 0)
    return;
  g_key_file_set_integer (file, group, "asked", tally.asked);
  g_key_file_set_integer (file, group, "right", tally.right);
  g_key_file_set_integer (file, group, "streak", tally.streak);
  g_key_file_set_integer (file, group, "best-streak", tally.best_streak);
}

/* The first of @names stands in for one that is unknown. */
static int read_name (GKeyFile *file, const char *key, const char *const *names, int n_names)
{
  g_autofree char *name = g_key_file_get_string (file, CARD_GROUP, key, NULL);
  int index = n_names - 1;

  while (index > 0 && g_strcmp0 (name, names[index]) != 0)
    index--;
  return index;
}

ZaryDrillScore zary_drill_score_load (void)
{
  g_autofree char *path = get_path ();
  g_autoptr (GKeyFile) file = g_key_file_new ();
  ZaryDrillScore self = { .card.seed = g_random_int () };

  g_key_file_load_from_file (file, path, G_KEY_FILE_NONE, NULL);
  self.card.kind = read_name (file, "kind", kind_names, ZARY_N_DRILL_KINDS);
  self.card.level = read_name (file, "level", level_names, ZARY_N_DRILL_LEVELS);
  if (g_key_file_has_key (file, CARD_GROUP, "seed", NULL))
    self.card.seed = (guint32) g_key_file_get_uint64 (file, CARD_GROUP, "seed", NULL);

  for (ZaryDrillKind kind = 0; kind < ZARY_N_DRILL_KINDS; kind++)
    for (ZaryDrillLevel level = 0; level < ZARY_N_DRILL_LEVELS; level++) {
      g_autofree char *group = name_group (kind, level);
      self.tallies[kind][level] = read_tally (file, group);
    }
  return self;
}

static GBytes *serialize (const ZaryDrillScore *self)
{
  g_autoptr (GKeyFile) file = g_key_file_new ();
  gsize length = 0;

  g_key_file_set_string (file, CARD_GROUP, "kind", kind_names[self->card.kind]);
  g_key_file_set_string (file, CARD_GROUP, "level", level_names[self->card.level]);
  g_key_file_set_uint64 (file, CARD_GROUP, "seed", self->card.seed);
  for (ZaryDrillKind kind = 0; kind < ZARY_N_DRILL_KINDS; kind++)
    for (ZaryDrillLevel level = 0; level < ZARY_N_DRILL_LEVELS; level++) {
      g_autofree char *group = name_group (kind, level);
      write_tally (file, group, self->tallies[kind][level]);
    }

  char *text = g_key_file_to_data (file, &length, NULL);
  return g_bytes_new_take (text, length);
}

gboolean zary_drill_score_save (const ZaryDrillScore *self, GError **error)
{
  g_autofree char *path = get_path ();
  g_autofree char *folder = g_path_get_dirname (path);
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GBytes) content = serialize (self);

  /* If this fails, so does the write, which says why. */
  g_mkdir_with_parents (folder, 0700);
  return zary_file_write (file, content, error);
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
