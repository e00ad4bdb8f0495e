/* zary-trainer: makes the judge's weights. A tool for developers, so it speaks only English. */
#include <time.h>

#include "app/trainer/learner.h"
#include "app/trainer/training.h"

enum {
  POSITIONS_PER_SAVE = 250000,
};

typedef struct {
  ZaryVariant variant;
  const char *path;
  gint64 n_positions, n_rough;
  double rate;
  int seed;
} Run;

static char *get_progress_path (const Run *run)
{
  return g_strconcat (run->path, ".progress", NULL);
}

static gboolean save (const Run *run, const ZaryWeights *weights, gint64 done, GError **error)
{
  g_autoptr (GBytes) packed = zary_weights_pack (weights);
  g_autofree char *progress_path = get_progress_path (run);
  g_autofree char *progress = g_strdup_printf ("%" G_GINT64_FORMAT, done);

  return g_file_set_contents (run->path, g_bytes_get_data (packed, NULL),
                              (gssize) g_bytes_get_size (packed), error) &&
         g_file_set_contents (progress_path, progress, -1, error);
}

static ZaryWeights *resume (const Run *run, gint64 *done, GError **error)
{
  g_autofree char *progress_path = get_progress_path (run);
  g_autofree char *progress = NULL;
  g_autoptr (GMappedFile) file = g_mapped_file_new (run->path, FALSE, error);

  if (file == NULL || !g_file_get_contents (progress_path, &progress, NULL, error) ||
      !g_ascii_string_to_signed (g_strstrip (progress), 10, 0, G_MAXINT64, done, error))
    return NULL;

  g_autoptr (GBytes) packed = g_mapped_file_get_bytes (file);
  ZaryWeights *weights = zary_weights_unpack (packed);
  if (weights == NULL)
    g_set_error (error, G_FILE_ERROR, G_FILE_ERROR_INVAL, "%s holds no weights of this shape",
                 run->path);
  return weights;
}

static ZaryWeights *start (GRand *rand)
{
  ZaryWeights *weights = g_aligned_alloc0 (1, sizeof (ZaryWeights), G_ALIGNOF (ZaryWeights));

  for (ZaryPhase phase = 0; phase < ZARY_N_PHASES; phase++)
    zary_network_randomize (&weights->phases[phase], rand);
  return weights;
}

static gboolean train (const Run *run, GError **error)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (run->seed);
  gint64 done = 0;
  g_autoptr (ZaryWeights) weights =
      g_file_test (run->path, G_FILE_TEST_EXISTS) ? resume (run, &done, error) : start (rand);

  if (weights == NULL)
    return FALSE;
  /* A resumed run must not deal the games of its start again. */
  g_rand_set_seed (rand, g_rand_int (rand) + (guint32) done);

  g_autoptr (ZaryTraining) training = zary_training_new (run->variant, weights, rand);
  while (done < run->n_positions) {
    const gint64 next_save =
        MIN (run->n_positions, (done / POSITIONS_PER_SAVE + 1) * POSITIONS_PER_SAVE);

    while (done < next_save) {
      const double left = 1 - (double) done / (double) run->n_positions;
      done += zary_training_play (training, (float) (run->rate * left), done < run->n_rough);
    }
    if (!save (run, weights, done, error))
      return FALSE;

    g_autofree char *report = zary_training_take_report (training);
    g_print ("%6.2f million, %5.0f s; %s\n", (double) done / 1e6,
             (double) clock () / CLOCKS_PER_SEC, report);
  }
  return TRUE;
}

int main (int argc, char **argv)
{
  Run run = { .n_positions = 50000000, .n_rough = 20000000, .rate = 0.003, .seed = 1 };
  const GOptionEntry options[] = {
    { "positions", 0, 0, G_OPTION_ARG_INT64, &run.n_positions, "The length of the run", "N" },
    { "rough", 0, 0, G_OPTION_ARG_INT64, &run.n_rough, "How many of them come from rough games",
      "N" },
    { "rate", 0, 0, G_OPTION_ARG_DOUBLE, &run.rate, "The first rate; it falls to 0", "R" },
    { "seed", 0, 0, G_OPTION_ARG_INT, &run.seed, "For the first weights and the dice", "N" },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GOptionContext) context = g_option_context_new ("short|long FILE");
  g_autoptr (GError) error = NULL;

  g_option_context_set_summary (context, "Trains the judge by self-play. If FILE exists, the run "
                                         "goes on from where it was last saved.");
  g_option_context_add_main_entries (context, options, NULL);
  if (!g_option_context_parse (context, &argc, &argv, NULL) || argc != 3 ||
      !(g_str_equal (argv[1], "short") || g_str_equal (argv[1], "long"))) {
    g_autofree char *help = g_option_context_get_help (context, TRUE, NULL);
    g_printerr ("%s", help);
    return 2;
  }

  run.variant = g_str_equal (argv[1], "short") ? ZARY_VARIANT_SHORT : ZARY_VARIANT_LONG;
  run.path = argv[2];
  train (&run, &error);
  if (error == NULL)
    return EXIT_SUCCESS;
  g_printerr ("zary-trainer: %s\n", error->message);
  return EXIT_FAILURE;
}
