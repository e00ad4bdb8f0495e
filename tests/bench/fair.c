/* From a file's bytes to the verdict, in each layout and at growing sizes. Time and memory for each
 * megabyte should stay level. */
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "core/fair/question.h"
#include "core/fair/topic.h"
#include "tests/bench/bench.h"

#define MEGABYTE 1e6

typedef void (*AppendRoll) (GString *text, guint index, int first, int second);

static void append_to_list (GString *text, guint index, int first, int second)
{
  g_string_append_printf (text, "%d %d\n", first, second);
}

static void append_to_line (GString *text, guint index, int first, int second)
{
  g_string_append_printf (text, "%d-%d, ", first, second);
}

static void append_with_name (GString *text, guint index, int first, int second)
{
  g_string_append_printf (text, "%s: %d-%d\n", index % 2 ? "Ann" : "Иван", first, second);
}

static void append_to_table (GString *text, guint index, int first, int second)
{
  if (index == 0)
    g_string_append (text, "№;Игрок;Кость 1;Кость 2\r\n");
  g_string_append_printf (text, "%u;%s;%d;%d\r\n", index + 1, index % 2 ? "Ann" : "Иван", first,
                          second);
}

static void append_to_match (GString *text, guint index, int first, int second)
{
  if (index % 50 == 0)
    g_string_append_printf (text, "\n Game %u\n North : 0          South : 0", index / 50 + 1);
  if (index % 2 == 0)
    g_string_append_printf (text, "\n%3u) ", index % 50 / 2 + 1);
  g_string_append_printf (text, "%d%d: 13/8 24/23    ", MAX (first, second), MIN (first, second));
}

static void append_die (GString *text, guint index, int first, int second)
{
  g_string_append_printf (text, "%d\n", first);
}

static void append_total (GString *text, guint index, int first, int second)
{
  g_string_append_printf (text, "%d, ", first + second);
}

static void append_to_columns (GString *text, guint index, int first, int second)
{
  g_string_append (text, index == 0 ? "Bone,Wood,Glass,Steel\n" : "");
  g_string_append_printf (text, "%d%c", first, index % 4 == 3 ? '\n' : ',');
}

static void append_handful (GString *text, guint index, int first, int second)
{
  g_string_append (text, index == 0 ? "Die 1,Die 2,Die 3,Die 4,Die 5,Die 6\n" : "");
  g_string_append_printf (text, "%d,%d,%d,%d,%d,%d\n", first, second, second, first, first, second);
}

/* The worst that a tally can be: every count is 1. */
static void append_to_tally (GString *text, guint index, int first, int second)
{
  g_string_append (text, index == 0 ? "Roll,Count\n" : "");
  g_string_append_printf (text, "%d-%d,1\n", first, second);
}

typedef struct {
  const char *name;
  AppendRoll append;
  guint most_rolls; /* nearly 64 MiB */
  ZaryFairChoices choices;
} Layout;

typedef struct {
  GBytes *content;
  const ZaryFairChoices *choices;
} File;

static GBytes *make_file (AppendRoll append, guint rolls)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < rolls; i++)
    append (text, i, g_rand_int_range (random, 1, 7), g_rand_int_range (random, 1, 7));
  return g_string_free_to_bytes (text);
}

static void judge_file (gconstpointer data)
{
  const File *file = data;
  g_autoptr (ZaryFields) question = zary_fields_new ();
  g_autoptr (GError) error = NULL;

  g_autofree char *text = zary_fair_decode (file->content, NULL);

  zary_fair_question_import (question, text, NULL, file->choices, NULL, &error);
  g_assert_no_error (error);
  g_autoptr (ZaryAnswer) answer = zary_fair_topic.answer (question, NULL, NULL, &error);
  g_assert_no_error (error);
  g_assert_nonnull (answer);
}

static double get_peak_megabytes (void)
{
  struct rusage usage;
  getrusage (RUSAGE_SELF, &usage);
  return (double) usage.ru_maxrss * 1024 / MEGABYTE;
}

static void measure (const Layout *layout, guint rolls)
{
  double at_rest = get_peak_megabytes ();
  g_autoptr (GBytes) content = make_file (layout->append, rolls);
  double size = (double) g_bytes_get_size (content) / MEGABYTE;
  double seconds = bench_time (judge_file, &(File){ content, &layout->choices }, 3);
  double memory = get_peak_megabytes () - at_rest;

  g_print ("%-10s %9u %8.1f %8.0f %8.1f %8.1f %10.1f\n", layout->name, rolls, size, seconds * 1000,
           seconds * 1000 / size, memory, memory / size);
}

/* In a process of its own, because the peak of memory never comes down. */
static gboolean measure_apart (const Layout *layout, guint rolls)
{
  pid_t child = fork ();
  if (child == 0) {
    measure (layout, rolls);
    _exit (EXIT_SUCCESS);
  }

  int status = 0;
  return child > 0 && waitpid (child, &status, 0) == child && status == 0;
}

int main (void)
{
  static const Layout layouts[] = {
    { "list", append_to_list, 16000000 },
    { "one line", append_to_line, 13000000 },
    { "names", append_with_name, 5800000 },
    { "table", append_to_table, 3400000 },
    { "match", append_to_match, 2900000 },
    { "one die", append_die, 32000000 },
    { "totals", append_total, 20000000, { .dice = "2d6" } },
    { "columns", append_to_columns, 32000000, { .dice = "d6" } },
    { "handfuls", append_handful, 5500000 },
    { "tally", append_to_tally, 11000000, { .form = ZARY_FAIR_AS_COUNTS } },
  };
  gboolean measured = TRUE;

  g_print ("%-10s %9s %8s %8s %8s %8s %10s\n", "layout", "rolls", "file MB", "ms", "ms/MB",
           "peak MB", "peak/file");
  for (guint i = 0; i < G_N_ELEMENTS (layouts); i++) {
    const guint sizes[] = { 250000, 1000000, layouts[i].most_rolls };
    for (guint j = 0; j < G_N_ELEMENTS (sizes); j++)
      measured = measure_apart (&layouts[i], sizes[j]) && measured;
  }
  return measured ? EXIT_SUCCESS : EXIT_FAILURE;
}
