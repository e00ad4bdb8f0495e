/* From a file's bytes to the verdict, in each layout and at growing sizes. Time and memory for each
 * megabyte should stay level. */
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "core/base/topic.h"
#include "core/fair/question.h"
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

static GBytes *make_file (AppendRoll append, guint rolls)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < rolls; i++)
    append (text, i, g_rand_int_range (random, 1, 7), g_rand_int_range (random, 1, 7));
  return g_string_free_to_bytes (text);
}

static void judge_file (gconstpointer content)
{
  g_autoptr (ZaryFields) question = zary_fields_new ();
  g_autoptr (GError) error = NULL;

  zary_fair_question_import (question, (GBytes *) content, NULL, NULL, &error);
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

static void measure (const char *name, AppendRoll append, guint rolls)
{
  double at_rest = get_peak_megabytes ();
  g_autoptr (GBytes) content = make_file (append, rolls);
  double size = (double) g_bytes_get_size (content) / MEGABYTE;
  double seconds = bench_time (judge_file, content, 3);
  double memory = get_peak_megabytes () - at_rest;

  g_print ("%-10s %9u %8.1f %8.0f %8.1f %8.1f %10.1f\n", name, rolls, size, seconds * 1000,
           seconds * 1000 / size, memory, memory / size);
}

/* In a process of its own, because the peak of memory never comes down. */
static gboolean measure_apart (const char *name, AppendRoll append, guint rolls)
{
  pid_t child = fork ();
  if (child == 0) {
    measure (name, append, rolls);
    _exit (EXIT_SUCCESS);
  }

  int status = 0;
  return child > 0 && waitpid (child, &status, 0) == child && status == 0;
}

int main (void)
{
  static const struct {
    const char *name;
    AppendRoll append;
    guint most_rolls; /* nearly 64 MiB */
  } layouts[] = {
    { "list", append_to_list, 16000000 },   { "one line", append_to_line, 13000000 },
    { "names", append_with_name, 5800000 }, { "table", append_to_table, 3400000 },
    { "match", append_to_match, 2900000 },
  };
  gboolean measured = TRUE;

  g_print ("%-10s %9s %8s %8s %8s %8s %10s\n", "layout", "rolls", "file MB", "ms", "ms/MB",
           "peak MB", "peak/file");
  for (guint i = 0; i < G_N_ELEMENTS (layouts); i++) {
    const guint sizes[] = { 250000, 1000000, layouts[i].most_rolls };
    for (guint j = 0; j < G_N_ELEMENTS (sizes); j++)
      measured = measure_apart (layouts[i].name, layouts[i].append, sizes[j]) && measured;
  }
  return measured ? EXIT_SUCCESS : EXIT_FAILURE;
}
