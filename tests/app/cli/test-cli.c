/* What every command shares. Each topic tests its own answers. */
#include <glib/gstdio.h>

#include "tests/support/support.h"

static const char *const questions[] = {
  "dice 3d6 4d6dl1 --ge 15",
  "nardy 'short me=13 opp=10x2,9x2,6' --roll 61 --shots",
  "nardy long --goal block:3 --tries 4 --block-rule move",
  "race 'short me=6,4 opp=20,23'",
  "rps 100 --rounds 1e18 --confidence 99,5",
  "scenarios fair-heavy-six",
};

static void assert_succeeds (TestRun run)
{
  g_assert_cmpstr (run.err, ==, "");
  g_assert_cmpint (run.status, ==, 0);
  test_run_clear (&run);
}

static void assert_fails_on_file (TestRun run, const char *cause)
{
  test_assert_contains (run.err, cause);
  g_assert_cmpint (run.status, ==, 1);
  g_assert_cmpstr (run.out, ==, "");
  test_run_clear (&run);
}

static void test_saved_questions_reopen (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (questions); i++) {
    test_set_language ("ru");
    g_autoptr (JsonObject) first = test_run_cli_json ("%s --save q.zary", questions[i]);
    test_set_language ("en");
    g_autoptr (JsonObject) again = test_run_cli_json ("open q.zary");
    g_assert_true (json_object_equal (first, again));
  }
}

static void test_every_format (void)
{
  static const char *const formats[][2] = {
    { "a.png", "\x89PNG" }, { "a.SVG", "<?xml" }, { "a.pdf", "%PDF" }, { "a.csv", "\uFEFF" }
  };
  for (gsize i = 0; i < G_N_ELEMENTS (questions); i++)
    for (gsize f = 0; f < G_N_ELEMENTS (formats); f++) {
      g_unlink (formats[f][0]);
      assert_succeeds (
          test_run_cli ("%s --export %s --title '<b>& \"x\"'", questions[i], formats[f][0]));
      g_autofree char *content = test_read_file (formats[f][0]);
      g_assert_true (g_str_has_prefix (content, formats[f][1]));
    }
  assert_succeeds (test_run_shell ("xmllint --noout --huge a.SVG"));
}

static void assert_exports_at (const char *size, guint32 width, guint32 height)
{
  assert_succeeds (test_run_cli ("dice 2d6 --export size.png --size %s", size));
  g_autofree char *png = test_read_file ("size.png");
  guint32 sides[2];
  memcpy (sides, png + 16, sizeof sides);
  g_assert_cmpuint (GUINT32_FROM_BE (sides[0]), ==, width);
  g_assert_cmpuint (GUINT32_FROM_BE (sides[1]), ==, height);
}

static void test_sizes (void)
{
  assert_exports_at ("8192x100", 8192, 100);
  assert_exports_at ("100х8192", 100, 8192);
  test_assert_cli_refuses ("dice 2d6 --export a.png --size 8193x100", "8,192 pixels");
  test_assert_cli_refuses ("dice 2d6 --export a.png --size 100x99", "from 100");
  test_assert_cli_refuses ("dice 2d6 --export a.png --size 800", "not a size");
}

static void test_refusals (void)
{
  static const char *const cases[][2] = {
    { "", "Name a command" },
    { "poker", "no command “poker”" },
    { "rps", "argument is missing" },
    { "rps 3 4", "“4” is too many" },
    { "rps 3 --shots", "no option --shots" },
    { "rps 3 --rounds 1 --rounds 2", "given twice" },
    { "rps 3 --size 800x600", "without --export" },
    { "rps 3 --export a.gif", "must end in .png" },
    { "rps 3 --export ''", "must end in .png" },
    { "rps 3 --export a.csv --dark", "not to CSV" },
    { "rps 3 --export a.png --view pie", "no view “pie”" },
    { "rps 3 --save a.txt", "must end in .zary" },
    { "scenarios --export a.png", "cannot be exported" },
    { "scenarios nothing", "no scenario “nothing”" },
  };
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    test_assert_cli_refuses (cases[i][0], cases[i][1]);
}

static void test_refusals_name_their_value (void)
{
  static const char *const cases[][2] = {
    { "rps 1", "zary-cli: players “1”: " },
    { "rps 3 --confidence 200", "zary-cli: --confidence “200”: " },
    { "rps 3 --rounds x", "zary-cli: --rounds: “x”" },
    { "rps 3 --export a.png --size 5x5", "zary-cli: --size “5x5”: " },
    { "dice 2d6 --ge 1,5", "zary-cli: --ge: “1,5”" },
    { "dice 2d6 --rolls -1", "zary-cli: --rolls “-1”: " },
    { "dice 'for n=1..3: (n)d6' --log", "--log does not apply to a sweep" },
    { "dice d6 10000d10000", "“10000d10000”" },
    { "nardy short --tries 0", "zary-cli: --tries “0”: " },
    { "race short", "zary-cli: position “short”: " },
    { "open /dev/null", "zary-cli: file “/dev/null”: " },
  };
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    test_assert_cli_refuses (cases[i][0], cases[i][1]);
}

static void test_no_output_replaces_an_input (void)
{
  static const char *const commands[] = {
    "zary-cli fair rolls.csv --export rolls.csv",
    "zary-cli fair rolls.csv --export ./soft.csv",
    "zary-cli fair soft.csv --export hard.csv",
    "zary-cli fair - --export rolls.csv <hard.csv",
    "zary-cli open own.zary --export own-too.png",
    "zary-cli open own.zary --title T --save own.zary",
  };
  assert_succeeds (test_run_shell ("echo 3,5 >rolls.csv && ln rolls.csv hard.csv && "
                                   "ln -s rolls.csv soft.csv && zary-cli rps 3 --save own.zary && "
                                   "ln own.zary own-too.png && cat rolls.csv own.zary >before"));
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++) {
    g_auto (TestRun) run = test_run_shell (commands[i]);
    test_assert_contains (run.err, "is the file that was read");
    g_assert_cmpint (run.status, ==, 2);
  }
  assert_succeeds (test_run_shell ("cat rolls.csv own.zary | cmp - before"));
}

static void test_dashes (void)
{
  g_autoptr (JsonObject) answer = test_run_cli_json ("dice --le -4 -- -d6");
  g_assert_cmpstr (json_object_get_string_member (answer, "probability"), ==, "1/2");
  g_autoptr (JsonObject) without = test_run_cli_json ("dice -d6 --le -4");
  g_assert_true (json_object_equal (answer, without));
}

static void test_help (void)
{
  static const char *const lines[] = { "dice --help", "dice 2d6 -h", "dice --help --eq" };
  for (gsize i = 0; i < G_N_ELEMENTS (lines); i++) {
    g_auto (TestRun) run = test_run_cli ("%s", lines[i]);
    g_assert_cmpint (run.status, ==, 0);
    test_assert_contains (run.out, "--names=NAMES");
  }

  g_autoptr (JsonObject) answer = test_run_cli_json ("dice -2d20kh1 --eq -20 --names -h");
  g_assert_cmpstr (json_object_get_string_member (answer, "probability"), ==, "39/400");
  g_assert_cmpstr (json_object_get_string_member (answer, "name"), ==, "-h");
}

static void test_file_failures (void)
{
  assert_fails_on_file (test_run_cli ("open missing.zary"), "no such file");
  assert_fails_on_file (test_run_cli ("rps 3 --export missing/a.png"), "no such file or folder");
  assert_fails_on_file (test_run_cli ("rps 3 --save missing/a.zary"), "no such file or folder");
  assert_fails_on_file (test_run_shell ("mkdir d.png && zary-cli rps 3 --export d.png"),
                        "a folder");
  assert_fails_on_file (
      test_run_shell ("ln -s /dev/full full.png; zary-cli rps 3 --export full.png"),
      "no space left");
  assert_fails_on_file (test_run_shell ("zary-cli rps 3 >/dev/full"), "cannot be printed");
}

static void assert_failed_export_keeps (const char *old)
{
  assert_fails_on_file (
      test_run_shell ("trap '' XFSZ; ulimit -f 2; zary-cli rps 3 --export old.png"),
      "cannot be written");
  g_autofree char *kept = test_read_file ("old.png");
  g_assert_cmpstr (kept, ==, old);
}

static void test_failed_export_keeps_the_file (void)
{
  /* Over a longer file, the write fails only after it has begun. */
  static const gsize sizes[] = { 15, 1 << 20 };
  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++) {
    g_autofree char *old = g_strnfill (sizes[i], 'x');
    g_assert_true (g_file_set_contents ("old.png", old, -1, NULL));
    assert_failed_export_keeps (old);
    assert_succeeds (test_run_shell ("ln -f old.png linked.png"));
    assert_failed_export_keeps (old);
  }
}

static void test_language_follows_the_system (void)
{
  static const char *const cases[][2] = {
    { "LANG=ru_RU.UTF-8", "66,67" },
    { "LC_ALL=C LANGUAGE=ru", "66,67" },
    { "LANG=C.UTF-8 LANGUAGE=ru:en", "66,67" },
    { "LANG=de_DE.UTF-8", "66.67" },
    { "LANG=ru_RU.UTF-8 LANGUAGE=en", "66.67" },
    { "LANG=C", "66.67" },
  };
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *script =
        g_strdup_printf ("unset LC_ALL LC_MESSAGES LANGUAGE; %s zary-cli rps 3", cases[i][0]);
    g_auto (TestRun) run = test_run_shell (script);
    test_assert_contains (run.out, cases[i][1]);
  }
  g_auto (TestRun) help = test_run_shell ("LANGUAGE=ru zary-cli dice --help");
  test_assert_contains (help.out, "Сохранить вопрос");
}

/* The cases above name locales that need not be installed. This one is, with its decimal comma. */
static void test_in_a_real_russian_locale (void)
{
  g_autofree char *script =
      g_strdup_printf ("unset LANGUAGE; export LC_ALL=%s; zary-cli rps 3 --confidence 99.5 && "
                       "zary-cli rps 3 --json && LANGUAGE=en zary-cli rps 4",
                       test_make_russian_locale ());
  g_auto (TestRun) run = test_run_shell (script);
  g_unsetenv ("LOCPATH");
  test_assert_contains (run.out, "66,67");
  test_assert_contains (run.out, "99,5");
  test_assert_contains (run.out, "6.66666666666667e-01");
  test_assert_contains (run.out, "51.85");
}

static void test_needs_no_gtk (void)
{
  g_auto (TestRun) run = test_run_shell ("ldd \"$(command -v zary-cli)\"");
  test_assert_contains (run.out, "libgmp");
  g_assert_null (strstr (run.out, "libgtk"));
}

int main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_assert_cmpint (g_chdir (g_get_home_dir ()), ==, 0);
  g_test_add_func ("/cli/saved-questions-reopen", test_saved_questions_reopen);
  g_test_add_func ("/cli/every-format", test_every_format);
  g_test_add_func ("/cli/sizes", test_sizes);
  g_test_add_func ("/cli/refusals", test_refusals);
  g_test_add_func ("/cli/refusals-name-their-value", test_refusals_name_their_value);
  g_test_add_func ("/cli/no-output-replaces-an-input", test_no_output_replaces_an_input);
  g_test_add_func ("/cli/dashes", test_dashes);
  g_test_add_func ("/cli/help", test_help);
  g_test_add_func ("/cli/file-failures", test_file_failures);
  g_test_add_func ("/cli/failed-export-keeps-the-file", test_failed_export_keeps_the_file);
  g_test_add_func ("/cli/language-follows-the-system", test_language_follows_the_system);
  g_test_add_func ("/cli/needs-no-gtk", test_needs_no_gtk);
  g_test_add_func ("/cli/real-russian-locale", test_in_a_real_russian_locale);
  return g_test_run ();
}
