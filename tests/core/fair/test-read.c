#include "core/base/error.h"
#include "core/fair/read/read.h"
#include "core/fair/words/describe.h"
#include "tests/support/support.h"

static ZaryFairRecord *read_record (const char *text)
{
  g_autoptr (GError) error = NULL;
  ZaryFairRecord *record = zary_fair_read_text (text, NULL, &error);

  if (record == NULL)
    g_error ("“%s” was refused: %s", text, error->message);
  return record;
}

/* The rolls in numerical order: "11 35 35". */
static char *spell_rolls (const ZaryFairTally *tally)
{
  GString *text = g_string_new (NULL);

  for (guint first = 0; first < ZARY_FAIR_FACES; first++)
    for (guint second = 0; second < ZARY_FAIR_FACES; second++)
      for (guint i = 0; i < tally->counts[first][second]; i++)
        g_string_append_printf (text, "%u%u ", first + 1, second + 1);
  return g_strchomp (g_string_free (text, FALSE));
}

/* @expected has the rolls, then each player's: "35 46 | Ann 35 | Bob 46". */
static void assert_reads (const char *text, const char *expected)
{
  g_autoptr (ZaryFairRecord) record = read_record (text);
  g_autofree char *all = spell_rolls (&record->tally);
  g_autoptr (GString) got = g_string_new (all);

  for (guint i = 0; i < record->player_count; i++) {
    g_autofree char *own = spell_rolls (&record->players[i].tally);
    g_string_append_printf (got, " | %s %s", record->players[i].name, own);
  }
  if (!g_str_equal (got->str, expected))
    g_error ("“%s” was read as “%s”, not “%s”", text, got->str, expected);
}

static void assert_refuses (const char *text, const char *message)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (ZaryFairRecord) record = zary_fair_read_text (text, NULL, &error);

  if (record != NULL)
    g_error ("“%s” was not refused", text);
  g_assert_error (error, ZARY_ERROR, ZARY_ERROR_INPUT);
  test_assert_contains (error->message, message);
}

static void test_lists (void)
{
  static const char *const spellings[] = {
    "3 5\n4 6\n1 1\n",
    "3-5, 4-6, 1-1",
    "35 46 11",
    "3-5 46 1:1",
    "35,46, 11.",
    "3:5; 4:6; 1:1",
    "3 – 5\n4—6\n1 / 1",
    "3,5 4,6\n1,1",
    "3;5\n4;6\n1;1",
    "(3, 5), (4, 6), (1, 1)",
    "3 5 4 6 1 1",
    "\u00a03\u00a05\n\n\t4\t6 \n1 1",
    "1. 3 5\n2. 4 6\n3. 1 1",
    "11) 35\n12) 46\n13) 11",
    "1) Game 12: 3-5\n2) Game 12: 4-6\n3) Game 14: 1-1",
    "1: 3-5\n2: 4-6\n3: 1-1",
    "1: 3 5\n2: 4 6\n3: 1 1",
    "1.35\n2.46\n3.11",
    "#1 3 5\n#2 4 6\n№ 3 1 1",
    "1 3 5\n2 4 6\n3 1 1",
    "1 35\n2 46\n3 11",
    "No Die1 Die2\n1 3 5\n2 4 6\n3 1 1",
    "1. 3-5, 4-6\n2. 1-1",
    "Club, Friday\n1. 3-5, 4-6\n2. 1-1",
    "- 3-5\n- 4-6\n• 1-1",
    "Roll 1: 3 5\nRoll 2: 4 6\nRoll 3: 1 1",
    "Game 12\n3-5 (hit)\n4-6 # 6-6 was cocked\n-----\n1-1\nScore: 2-1\nTotal: 35",
    "12 March 2026\n01.03.2026\n19:30 3-5\n2026-03-01 4-6\n1-1",
    "Roll 1 3 5\nRoll 2 - 4 6\nRoll 13 1-1",
    "Evening 12\n35 46 11",
    "\"3-5\"\n=\"4-6\"\n'1-1",
  };

  for (guint i = 0; i < G_N_ELEMENTS (spellings); i++)
    assert_reads (spellings[i], "11 35 46");
}

static void test_lists_that_look_numbered (void)
{
  assert_reads ("1 3\n2 5\n3 1\n", "13 25 31");
  assert_reads ("11 35\n12 46\n", "11 12 35 46");
}

static void test_long_line_under_a_title (void)
{
  g_autoptr (GString) text = g_string_new ("Club, Friday\n");
  for (guint i = 0; i < 100; i++)
    g_string_append (text, "3-5, 4-6, 1-1, ");
  g_autoptr (ZaryFairRecord) record = read_record (text->str);

  g_assert_cmpuint (zary_fair_tally_count_rolls (&record->tally), ==, 300);
  g_assert_cmpuint (record->player_count, ==, 0);
}

static void test_lists_with_names (void)
{
  const char *expected = "11 35 46 | Ann 11 35 | Bob 46";

  assert_reads ("Ann: 3-5\nBob: 46\nann: 1 1", expected);
  assert_reads ("Ann 3:5\nBob - 4 6\nAnn 1-1", expected);
  assert_reads ("1. Ann: 3-5, 1-1\n2. Bob: 4-6", expected);
  assert_reads ("1 Ann 3 5\n2 Bob 4 6\n3 Ann 1 1", expected);
  assert_reads ("Ann,3,5\nBob,4,6\nAnn,1,1", expected);
  assert_reads ("Player 1: 35\nPlayer 2: 46", "35 46 | Player 1 35 | Player 2 46");
  assert_reads ("Player 1 3 5\nPlayer 2 4 6", "35 46 | Player 1 35 | Player 2 46");
  assert_reads ("Ann: 35 46", "35 46");
}

static void test_spellings_of_one_name (void)
{
  assert_reads ("Player,Roll\nZo\u00eb,35\nZoe\u0308,46\nZOË.,11\nＺｏë,22\nZoe,66",
                "11 22 35 46 66 | Zoë 11 22 35 46 | Zoe 66");
  assert_reads ("Player,Roll\n👩\u200d💻,35\n🙂,46", "35 46 | 👩\u200d💻 35 | 🙂 46");
}

static void test_list_refusals (void)
{
  assert_refuses ("3 5\n\n4 7\n", "Line 3. A die cannot show 7");
  assert_refuses ("35 46\n70", "Line 2. A die cannot show 7");
  assert_refuses ("0-5", "cannot show 0");
  assert_refuses ("Ann: 35\nBob: 37", "Line 2. A die cannot show 7");
  assert_refuses ("Ann 3-5\nBob 3-7", "Line 2. A die cannot show 7");
  assert_refuses ("3 5\n4\n6\n", "Line 2. The 4 is only half a roll");
  assert_refuses ("1 3 5", "half a roll");
  assert_refuses ("35\n120\n", "Line 2. “120” is not a roll");
  assert_refuses ("3-5-2", "is not a roll");
  assert_refuses ("3.5\n4.6", "Line 1.");
  assert_refuses ("3-5\n4-6 hit\n", "Line 2. “hit” is not a roll");
  assert_refuses ("3-5\n4-б 1-1\n", "Line 2.");
  assert_refuses ("12 3 5\n13 4 6", "Line 1. “12 3 5” could be read in two ways");
  assert_refuses ("12 3-5\n13 4-6", "Line 1. “12 3-5” could be read in two ways");
  assert_refuses ("Roll 12 35\nRoll 13 46", "Line 1. “12 35” could be read in two ways");
  assert_refuses ("1 3 5\n2 4 7\n3 1 1", "Line 2. A die cannot show 7");
  assert_refuses ("6 6 12", "could be read in two ways");
  assert_refuses ("Result: 3-1\n3-5\n4-6", "Line 1. “Result: 3-1” could be a roll or a note");
  assert_refuses ("", "no rolls");
  assert_refuses ("Just words\n", "no rolls");
}

/* Quadratic time would run for hours here. */
static void test_long_chain_is_refused (void)
{
  g_autoptr (GString) text = g_string_new ("11");
  while (text->len < 2 << 20)
    g_string_append (text, "-35-46");
  assert_refuses (text->str, "Line 1. “11-35-46-35");
}

static void test_refusal_points_at_character (void)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (zary_fair_read_text ("Вечер\n3-5 4-7", NULL, &error));
  g_assert_cmpint (zary_error_get_character (error), ==, 12);
}

static void test_tables (void)
{
  static const char *const spellings[] = {
    "Die 1,Die 2\n3,5\n4,6\n1,1",
    "a\tb\n3\t5\n4\t6\n1\t1",
    "1,3,5\n2,4,6\n3,1,1",
    "sep=;\nClub;;\n;;\nGame;Die #1;Die #2\n2;3;5\n;;\n2;4;6\n5;1;1\nTotal;8;12\n",
    "Table;3;Board;1\nRoll;d1;d2;Sum\n1;3;5;8\n2;4;6;10\n3;1;1;2",
    "No,Roll,Note\n11,3-5,\"a, b\"\n12,4-6,\"two\n6-6 lines\"\n13,1-1,\"say \"\"hi\"\"\"",
    "x,Die 1,Die 2\n\"a,3,5\nb,4,6\nc,1,1",
    "Date,First,Second\n2026-03-01,3.0,5.0\n2026-03-01,4.0,6.0\n2026-03-02,1.0,1.0",
    "01.03.2026;Ann;3;5\n01.03.2026;Bob;4;6\n01.03.2026;Ann;1;1",
    "Кость 1;Кость 2\n3;5\nКость 1;Кость 2\n4;6\n1;1",
    "| die | die |\n|---|---|\n| 3 | 5 |\n| 4 | 6 |\n| 1 | 1 |",
    "Die 1;Die 2;Die 1;Die 2\n3;5;4;6\n1;1;;",
  };

  for (guint i = 0; i < G_N_ELEMENTS (spellings); i++)
    assert_reads (spellings[i], "11 35 46");
}

static void test_table_of_every_roll (void)
{
  g_autoptr (GString) text = g_string_new ("Die 1,Die 2\n");
  ZaryFairTally tally = { 0 };

  for (guint8 first = 1; first <= ZARY_FAIR_FACES; first++) {
    for (guint8 second = 1; second <= ZARY_FAIR_FACES; second++) {
      g_string_append_printf (text, "%d,%d\n", first, second);
      zary_fair_tally_add (&tally, (ZaryFairRoll){ first, second });
    }
  }
  g_autofree char *expected = spell_rolls (&tally);
  assert_reads (text->str, expected);
}

static void test_tables_with_players (void)
{
  const char *expected = "11 35 46 | Ann 11 35 | Bob 46";

  assert_reads ("Player,Die 1,Die 2\nAnn,3,5\nBob,4,6\n Ann ,1,1", expected);
  assert_reads ("Бросок;Игрок\n35;Ann\n46;Bob\n11;Ann", expected);
  assert_reads ("Turn,Ann,Bob\n1,3-5,4-6\n2,1-1,", expected);
  assert_reads ("Player,Die 1,Die 2\n1,3,5\n2,4,6", "35 46 | 1 35 | 2 46");
  assert_reads ("N,S\n3-5,4-6\n1-1,", "11 35 46 | N 11 35 | S 46");
  assert_reads ("N,A,D\n1,35,46\n2,11,", "11 35 46 | A 11 35 | D 46");
}

static void test_table_refusals (void)
{
  assert_refuses ("Title\nDie 1,Die 2\n3,5\n7,1", "Line 4. A die cannot show 7");
  assert_refuses ("Die 1,Die 2\n7,8\n3,5", "Line 2. A die cannot show 7");
  assert_refuses ("Die 1,Die 2,Note\n3,5,\"a\nb\"\n4,x,", "Line 4. A die cannot show x");
  assert_refuses ("Die 1,Die 2\n3,5\n,4", "Line 3. The 4 is only half a roll");
  assert_refuses ("a,b,c\n3,5,2\n4,6,2\n1,1,5", "Line 1. The columns “a,b,c” could be read in two");
  assert_refuses ("3;5;4;6\n1;1;2;3", "could be read in two ways");
  assert_refuses ("No,Roll\n1,3-5\n2,4-6\n3,03.05.2026", "Line 4. “03.05.2026” is not a roll");
  assert_refuses ("Stake,Result\n25,3-5\n15,4-6", "could be read in two ways");
  assert_refuses ("Ann,Bob\n3-5,4-6\n1-1,pass", "Line 3. “pass” is not a roll");
  assert_refuses ("No,Die\n1,3\n2,5\n3,1", "no two columns of dice");
}

static void test_too_many_players (void)
{
  g_autoptr (GString) text = g_string_new (NULL);
  for (guint i = 0; i < ZARY_FAIR_MAX_PLAYERS; i++)
    g_string_append_printf (text, "Guest %u: 3-5\n", i);
  g_autoptr (ZaryFairRecord) full = read_record (text->str);
  g_assert_cmpuint (full->player_count, ==, ZARY_FAIR_MAX_PLAYERS);

  g_string_append (text, "One more: 3-5\nGuest 1: 3-5\n");
  g_autoptr (ZaryFairRecord) over = read_record (text->str);
  g_autofree char *reading = zary_fair_describe_reading (over);
  g_assert_cmpuint (over->player_count, ==, 0);
  test_assert_contains (reading, "Read 18 rolls");
  test_assert_contains (reading, "more than 16 names");
}

static const char two_games[] = " 3 point match\n"
                                " Game 1\n"
                                " Ann Lee : 0                    Bob : 0\n"
                                "  1)                             31: 8/5 6/5\n"
                                "  2) 65: 24/13                   22: 13/11(2) 6/4(2)\n"
                                "  3)  Doubles => 2                Takes\n"
                                "  4) 43:                         Doubles => 4\n"
                                "  5)  Takes                      21: 25/23*\n"
                                "      Wins 2 points\n"
                                " Game 2\n"
                                " Bob : 0                        Ann Lee : 2\n"
                                "  1) 52: 13/8 24/22              11: 8/7(2) 6/5(2)\n"
                                "  2)\t\t54: 13/4\n";

static void test_match (void)
{
  assert_reads (two_games, "11 21 22 43 54 65 | Ann Lee 11 43 54 65 | Bob 21 22");
  assert_reads ("7) 64: 8/4 10/4    63: 13/7", "63 64");
  assert_refuses ("Game 1\n1) 31: 8/5 6/5    72: 13/4", "Line 2. A die cannot show 7");

  g_autoptr (ZaryFairRecord) record = read_record (two_games);
  g_autofree char *reading = zary_fair_describe_reading (record);
  g_assert_cmpstr (reading, ==,
                   "Read 6 rolls from a match file.\n"
                   "Left out 2 opening rolls, which cannot be doubles.");
}

static void test_runs_follow_each_player (void)
{
  g_autoptr (ZaryFairRecord) record =
      read_record ("A: 11\nB: 35\nA: 22\nB: 66\nA: 12\nB: 33\nA: 12\nB: 44");

  g_assert_cmpuint (record->tally.longest_doubles, ==, 2);
  g_assert_cmpuint (record->players[0].tally.longest_doubles, ==, 2);
  g_assert_cmpuint (record->players[1].tally.longest_doubles, ==, 3);
}

/* In @pattern, N stands for @number, and A and B for the dice. */
static void append_line (GString *text, const char *pattern, int number, ZaryFairRoll roll)
{
  for (const char *at = pattern; *at != '\0'; at++) {
    if (*at == 'N')
      g_string_append_printf (text, "%d", number);
    else if (*at == 'A' || *at == 'B')
      g_string_append_printf (text, "%d", *at == 'A' ? roll.first : roll.second);
    else
      g_string_append_c (text, *at);
  }
}

/* Short records are where a counter, a die and a roll are most easily taken for each other. */
static void test_random_records (void)
{
  static const struct {
    const char *header, *line;
  } layouts[] = {
    { "", "A B\n" },
    { "", "AB " },
    { "", "A,B\n" },
    { "", "N. A:B\n" },
    { "", "N) AB\n" },
    { "", "N A B\n" },
    { "", "N;A-B\n" },
    { "Roll,Die 1,Die 2\n", "N,A,B\n" },
    { "№\tБросок\n", "N\tAB\n" },
  };

  for (guint trial = 0; trial < 3000; trial++) {
    guint layout = trial % G_N_ELEMENTS (layouts);
    g_autoptr (GString) text = g_string_new (layouts[layout].header);
    ZaryFairTally tally = { 0 };

    for (int n = 1, rolls = g_test_rand_int_range (2, trial % 2 ? 8 : 80); n <= rolls; n++) {
      ZaryFairRoll roll = { (guint8) g_test_rand_int_range (1, 7),
                            (guint8) g_test_rand_int_range (1, 7) };
      zary_fair_tally_add (&tally, roll);
      append_line (text, layouts[layout].line, n, roll);
    }
    g_autofree char *expected = spell_rolls (&tally);
    assert_reads (text->str, expected);
  }
}

int main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/fair/read/lists", test_lists);
  g_test_add_func ("/fair/read/lists-that-look-numbered", test_lists_that_look_numbered);
  g_test_add_func ("/fair/read/long-line-under-a-title", test_long_line_under_a_title);
  g_test_add_func ("/fair/read/lists-with-names", test_lists_with_names);
  g_test_add_func ("/fair/read/spellings-of-one-name", test_spellings_of_one_name);
  g_test_add_func ("/fair/read/list-refusals", test_list_refusals);
  g_test_add_func ("/fair/read/long-chain-is-refused", test_long_chain_is_refused);
  g_test_add_func ("/fair/read/refusal-points-at-character", test_refusal_points_at_character);
  g_test_add_func ("/fair/read/tables", test_tables);
  g_test_add_func ("/fair/read/table-of-every-roll", test_table_of_every_roll);
  g_test_add_func ("/fair/read/tables-with-players", test_tables_with_players);
  g_test_add_func ("/fair/read/table-refusals", test_table_refusals);
  g_test_add_func ("/fair/read/too-many-players", test_too_many_players);
  g_test_add_func ("/fair/read/match", test_match);
  g_test_add_func ("/fair/read/runs-follow-each-player", test_runs_follow_each_player);
  g_test_add_func ("/fair/read/random-records", test_random_records);
  return g_test_run ();
}
