/* Slides and worksheets, read back from their PDF files. */
#include "tests/support/support.h"

static char *read_output (const char *script)
{
  g_auto (TestRun) run = test_run_shell (script);
  g_assert_cmpstr (run.err, ==, "");
  g_assert_cmpint (run.status, ==, 0);
  return g_steal_pointer (&run.out);
}

/* Pages end in form feeds. */
static char *read_pdf (const char *arguments)
{
  g_autofree char *script = g_strdup_printf (
      "zary-cli %s --export a.pdf >/dev/null && pdftotext -layout a.pdf - | tr -s ' '", arguments);
  return read_output (script);
}

static void assert_page_size (const char *size)
{
  g_autofree char *info = read_output ("pdfinfo a.pdf");
  test_assert_contains (info, size);
}

static void assert_lacks (const char *text, const char *part)
{
  if (strstr (text, part) != NULL)
    g_error ("“%s” contains “%s”", text, part);
}

static void test_three_forms (void)
{
  g_autofree char *all = read_pdf ("scenarios hit-direct");
  test_assert_contains (all, "hit a blot");
  test_assert_contains (all, "15 of 36");
  test_assert_contains (all, "The blot is five away");
  assert_lacks (all, "Choose a cell");
  assert_page_size ("841.89 x 526.181");

  g_autofree char *question = read_pdf ("scenarios hit-direct --show question");
  test_assert_contains (question, "hit a blot");
  test_assert_contains (question, "Short nardy");
  assert_lacks (question, "15 of 36");
  assert_lacks (question, "five away");

  g_autofree char *noted = read_pdf ("scenarios hit-direct --show question --note '<b>In pairs'");
  test_assert_contains (noted, "<b>In pairs");

  g_autofree char *bare = read_pdf ("scenarios hit-direct --show picture");
  test_assert_contains (bare, "Short nardy");
  assert_lacks (bare, "hit a blot");
  assert_lacks (bare, "6-6");
}

static void test_pip_slide_shows_sums_and_no_rolls (void)
{
  g_autofree char *all = read_pdf ("scenarios pips-home");
  test_assert_contains (all, "Black: 6 + 2×5 + 2×4 + 2×2 = 28");
  assert_lacks (all, "of 36");
  g_autofree char *question = read_pdf ("scenarios pips-home --show question");
  assert_lacks (question, "26");
  assert_lacks (question, "×");
}

static void test_tables (void)
{
  g_autofree char *filled = read_pdf ("dice 3d6 --as-table");
  test_assert_contains (filled, "10 27 12.500");
  assert_lacks (filled, "first rows");
  g_autofree char *blank = read_pdf ("dice 3d6 --as-table --show question");
  test_assert_contains (blank, "18");
  assert_lacks (blank, "27");
  g_autofree char *means = read_pdf ("rps 12 --view players --as-table");
  test_assert_contains (means, " 1.500 1.500\n");
  g_autofree char *race = read_pdf ("scenarios race-on-roll --as-table");
  test_assert_contains (race, " 3 12.359 % 12.359 %\n");
}

/* A @row is a scenario, what its slide has, and what it has not. Returns the slide's text. */
static char *check_slide (const char *const row[3], const char *options)
{
  g_autofree char *arguments = g_strdup_printf ("scenarios %s %s", row[0], options);
  char *text = read_pdf (arguments);
  test_assert_contains (text, row[1]);
  assert_lacks (text, row[2]);
  return text;
}

static void test_nardy_tables_have_their_board_and_their_figure (void)
{
  static const char *const cases[][3] = {
    { "hit-seven-blocked", "closed points", "Legal plays" },
    { "pips-start", "13 5 65", "Verdict" },
    { "pips-mean", "6-6 1 24", "Verdict" },
    { "judge-opening", "8/5 6/5 ≈", "Method" },
    { "judge-wins-alone", "Mars lost", "Method" },
    { "game-right-and-lost", "Play made", "Rolls of 36" },
  };
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *text = check_slide (cases[i], "--as-table");
    test_assert_contains (text, "Short nardy, numbered for White");
  }
}

static void test_slide_lists_the_plays_that_it_counts (void)
{
  g_autofree char *all = read_pdf ("scenarios long-head-33");
  test_assert_contains (all, "24/18(2)");
  test_assert_contains (all, "24/15 24/21");
  assert_lacks (all, "of 36");
  g_autofree char *question = read_pdf ("scenarios long-head-33 --show question");
  assert_lacks (question, "24/");
}

static void test_slide_shows_what_its_answer_rests_on (void)
{
  static const char *const cases[][3] = {
    { "judge-save-mars", "Mars lost", "Equity" },
    { "judge-opening", "a quicker look", "Mars lost" },
    { "pips-mean", "the pips that the roll gains", "36 of 36" },
    { "enter-3-closed", "27 of 36", "on average" },
    { "fair-short-record", "number of doubles?", "unusual" },
    { "fair-heavy-six", "Unusual for fair dice", "which is unusual" },
  };
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    g_free (check_slide (cases[i], ""));
}

static void test_long_table_shows_the_likely_totals (void)
{
  g_autofree char *text = read_pdf ("dice '100d6 >= 383' --as-table");
  test_assert_contains (text, "selected rows");
  test_assert_contains (text, "350 2.332");
  test_assert_contains (text, "383 0.362");
  assert_lacks (text, "351 ");
  assert_lacks (text, "Ways");

  g_autofree char *sparse = read_pdf ("dice 'd50+d{0,0,0,1000000}' --as-table");
  test_assert_contains (sparse, " 25 3 1.500");
  test_assert_contains (sparse, "1,000,025 1 0.500");
  g_autofree char *compared = read_pdf ("dice 12d100 3d6 --as-table");
  test_assert_contains (compared, "12.500");
  test_assert_contains (compared, "11.574");
}

static void test_long_tables_keep_what_the_slide_is_about (void)
{
  g_autofree char *rounds = read_pdf ("scenarios rps-hundred --as-table");
  test_assert_contains (rounds, "\n6.2409×10¹⁷\n");
  test_assert_contains (rounds, "624,094,471,188,461,528 99.000");
  test_assert_contains (rounds, " 1,000,000 ");
  g_autofree char *few = read_pdf ("rps 3 --as-table");
  assert_lacks (few, "selected rows");

  g_autofree char *players = read_pdf ("rps 83 --view players --as-table");
  test_assert_contains (players, "selected rows");
  test_assert_contains (players, " 83 ");
  assert_lacks (players, " 82 ");

  g_autofree char *game = read_pdf ("scenarios game-turning-point --as-table");
  test_assert_contains (game, "21 Black 6-6");
  assert_lacks (game, " 1 Black");
  assert_lacks (game, "first rows");
}

static void test_wide_hatched_picture (void)
{
  g_free (read_output ("zary-cli scenarios race-on-roll --size 8192x400 --export a.png"));
  g_assert_true (g_file_test ("a.png", G_FILE_TEST_IS_REGULAR));
}

/* How many of the pixels are not grey. */
static guint count_coloured (const char *arguments)
{
  g_autofree char *script = g_strdup_printf (
      "zary-cli %s --export a.pdf >/dev/null && pdftoppm -r 15 a.pdf | tail -n +4 |"
      "od -An -v -tu1 -w3 | awk '$1 != $2 || $2 != $3' | wc -l",
      arguments);
  g_autofree char *count = read_output (script);
  return (guint) g_ascii_strtoull (count, NULL, 10);
}

static void test_print_style_has_no_colour (void)
{
  g_assert_cmpuint (count_coloured ("scenarios hit-direct"), >, 1000);
  g_assert_cmpuint (count_coloured ("scenarios hit-direct --style print"), ==, 0);
  g_assert_cmpuint (count_coloured ("scenarios dice-advantage --style print"), ==, 0);
}

static void test_key_has_its_own_pages (void)
{
  g_autofree char *text = read_pdf ("worksheet pips-start dice-seven hit-direct --title Quiz");
  assert_page_size ("(A4)");
  g_auto (GStrv) pages = g_strsplit (text, "\f", -1);
  g_assert_cmpuint (g_strv_length (pages), ==, 2 + 1);
  test_assert_contains (pages[0], "2. Chance that 2d6 gives exactly 7");
  static const char *const answers[] = { "Quiz: answer key", "2×24 + 5×13 + 3×8 + 5×6 = 167",
                                         "16.67", "15 of 36", "3-2, 4-1, 5-1" };
  for (gsize i = 0; i < G_N_ELEMENTS (answers); i++) {
    assert_lacks (pages[0], answers[i]);
    test_assert_contains (pages[1], answers[i]);
  }
  assert_lacks (pages[0], "167");

  g_autofree char *keyless = read_pdf ("worksheet dice-seven --show question --paper letter");
  assert_page_size ("(letter)");
  assert_lacks (keyless, "16.67");
}

static JsonArray *get_questions (JsonObject *worksheet, guint sheet)
{
  JsonArray *sheets = json_object_get_array_member (worksheet, "sheets");
  return json_object_get_array_member (json_array_get_object_element (sheets, sheet), "questions");
}

static void test_seeds (void)
{
  static const char *const orders[] = { "rolls", "--drill pips:easy:2 --drill hits:easy:1" };
  for (gsize i = 0; i < G_N_ELEMENTS (orders); i++) {
    g_autoptr (JsonObject) both =
        test_run_cli_json ("worksheet %s --seed 7 --copies 2 --export a.pdf", orders[i]);
    g_autoptr (JsonObject) second =
        test_run_cli_json ("worksheet %s --seed 8 --export a.pdf", orders[i]);
    g_assert_true (json_array_equal (get_questions (both, 1), get_questions (second, 0)));
    g_assert_false (json_array_equal (get_questions (both, 0), get_questions (both, 1)));
  }
}

static void test_neighbours_get_other_numbers (void)
{
  g_autoptr (JsonObject) sheets =
      test_run_cli_json ("worksheet dice-seven --copies 5 --export a.pdf");
  static const char *const answers[] = { "11.11", "13.89", "13.89", "11.11", "16.67" };
  static const char *const questions[] = { "5", "6", "8", "9", "7" };
  for (guint i = 0; i < G_N_ELEMENTS (answers); i++) {
    JsonObject *task = json_array_get_object_element (get_questions (sheets, i), 0);
    g_assert_true (
        g_str_has_suffix (json_object_get_string_member (task, "question"), questions[i]));
    test_assert_contains (json_object_get_string_member (task, "answer"), answers[i]);
    /* The title and the note are about seven. */
    g_assert_cmpint (json_object_get_null_member (task, "title"), ==, *questions[i] != '7');
  }
}

static void test_saved_questions_and_best_plays (void)
{
  g_free (read_output ("zary-cli dice 2d6 --ge 10 --note 'Count the corner.' --save mine.zary"));
  g_autofree char *text = read_pdf ("worksheet mine.zary --drill short-plays:easy:1");
  g_auto (GStrv) pages = g_strsplit (text, "\f", -1);
  test_assert_contains (pages[0], "at least 10");
  test_assert_contains (pages[0], "2. What is the best play");
  assert_lacks (pages[0], "the corner");
  test_assert_contains (pages[1], "the corner");
  test_assert_contains (pages[1], "the next best is");
}

static void test_questions_are_complete (void)
{
  static const char *const cases[][3] = {
    { "rps-two-rounds", "3 players", "88.89" },
    { "roll-double-in-three", "at least one double in 3 rolls", "42.13" },
    { "shots-distance", "any roll as safely as you can", "3.704" },
    { "long-head-33", "how many different ways can you play 3-3", "2" },
    { "game-turning-point", "change the player’s chance",
      "8/2 6/off(3). By the judge’s estimate, from 6" },
    { "fair-lucky-player", "B: 60 rolls", "Consistent" },
  };
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (JsonObject) sheet = test_run_cli_json ("worksheet %s --export a.pdf", cases[i][0]);
    JsonObject *task = json_array_get_object_element (get_questions (sheet, 0), 0);
    g_autofree char *asked = g_strjoin (" ", json_object_get_string_member (task, "question"),
                                        json_object_get_string_member (task, "given"), NULL);
    test_assert_contains (asked, cases[i][1]);
    assert_lacks (asked, "p\u00a0=");
    g_assert_true (g_str_has_prefix (json_object_get_string_member (task, "answer"), cases[i][2]));
  }
}

static void test_sheet_gives_no_answer_away (void)
{
  g_autofree char *text =
      read_pdf ("worksheet long-start long-head-66 game-weaker-wins roll-double-in-three");
  g_auto (GStrv) parts = g_strsplit (text, "answer key", 2);
  assert_lacks (parts[0], "360");
  test_assert_contains (parts[0], "Points lost by play");
  test_assert_contains (parts[0], "Points from luck ? ?");
  test_assert_contains (parts[1], "15×24 = 360");
  test_assert_contains (parts[1], "91/216");
}

static void test_key_gives_a_long_count_once (void)
{
  g_free (read_output ("zary-cli scenarios rps-hundred --save a.zary >/dev/null &&"
                       "sed 's/^players=100/players=60/' a.zary >b.zary"));
  g_autofree char *text = read_pdf ("worksheet a.zary b.zary");
  test_assert_contains (text, "6.2409×10¹⁷\n 624,094,471,188,461,528");
  g_auto (GStrv) parts = g_strsplit (text, "56,441,685,305", -1);
  g_assert_cmpuint (g_strv_length (parts), ==, 1 + 1);
}

static void test_russian (void)
{
  test_set_language ("ru");
  g_autofree char *text = read_pdf ("worksheet dice-seven --seed 3");
  test_set_language ("en");
  test_assert_contains (text, "Вариант 3");
  test_assert_contains (text, "13,89");
}

static void test_refusals (void)
{
  static const char *const cases[][2] = {
    { "rps 3 --export a.png --show answer", "all, question, picture" },
    { "rps 3 --export a.png --style sepia", "light, dark, print" },
    { "rps 3 --export a.png --style print --dark", "not both" },
    { "rps 3 --export a.csv --show question", "not to CSV" },
    { "rps 3 --show question", "without --export" },
    { "worksheet dice", "--export sheet.pdf" },
    { "worksheet --export a.pdf", "Choose scenarios" },
    { "worksheet dice --export a.png", "must end in .pdf" },
    { "worksheet dice poker --export a.pdf", "no scenario or chapter “poker”" },
    { "worksheet dice bad.zary --export a.pdf", "bad.zary: The file is damaged" },
    { "worksheet dice --export a.pdf --paper a3", "a4, letter" },
    { "worksheet dice --export a.pdf --dark", "no option --dark" },
    { "worksheet dice --export a.pdf --copies 51", "1 to 50" },
    { "worksheet --export a.pdf --drill hits:3", "hits:easy:6" },
    { "worksheet --export a.pdf --drill mistakes:easy:3", "hits, entries" },
    { "worksheet dice-two --export a.pdf --drill hits:easy:200", "at most 200 questions, not 201" },
  };
  g_assert_true (g_file_set_contents ("bad.zary", "[Zary]\n", -1, NULL));
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    test_assert_cli_refuses (cases[i][0], cases[i][1]);
}

int main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/slide/three-forms", test_three_forms);
  g_test_add_func ("/slide/pips-show-sums-and-no-rolls", test_pip_slide_shows_sums_and_no_rolls);
  g_test_add_func ("/slide/tables", test_tables);
  g_test_add_func ("/slide/nardy-tables", test_nardy_tables_have_their_board_and_their_figure);
  g_test_add_func ("/slide/lists-the-plays", test_slide_lists_the_plays_that_it_counts);
  g_test_add_func ("/slide/what-the-answer-rests-on", test_slide_shows_what_its_answer_rests_on);
  g_test_add_func ("/slide/long-table-shows-the-likely-totals",
                   test_long_table_shows_the_likely_totals);
  g_test_add_func ("/slide/other-long-tables", test_long_tables_keep_what_the_slide_is_about);
  g_test_add_func ("/slide/wide-hatched-picture", test_wide_hatched_picture);
  g_test_add_func ("/slide/print-style-has-no-colour", test_print_style_has_no_colour);
  g_test_add_func ("/worksheet/key-has-its-own-pages", test_key_has_its_own_pages);
  g_test_add_func ("/worksheet/seeds", test_seeds);
  g_test_add_func ("/worksheet/neighbours-get-other-numbers", test_neighbours_get_other_numbers);
  g_test_add_func ("/worksheet/saved-questions-and-best-plays",
                   test_saved_questions_and_best_plays);
  g_test_add_func ("/worksheet/questions-are-complete", test_questions_are_complete);
  g_test_add_func ("/worksheet/gives-no-answer-away", test_sheet_gives_no_answer_away);
  g_test_add_func ("/worksheet/long-count-once", test_key_gives_a_long_count_once);
  g_test_add_func ("/worksheet/russian", test_russian);
  g_test_add_func ("/teaching/refusals", test_refusals);
  return g_test_run ();
}
