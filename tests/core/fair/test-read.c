#include "core/base/error.h"
#include "core/fair/read/read.h"
#include "core/fair/words/reading.h"
#include "tests/support/support.h"

#define SAY(...) (&(ZaryFairChoices){ __VA_ARGS__ })
#define UNSAID SAY (0)
#define FAIL(...) (g_printerr (__VA_ARGS__), g_printerr ("\n"), g_test_fail ())
#define COUNTS .form = ZARY_FAIR_AS_COUNTS

static ZaryFairRecord *read_as (const char *text, const ZaryFairChoices *choices)
{
  g_autoptr (GError) error = NULL;
  ZaryFairRecord *record = zary_fair_read_text (text, choices, NULL, &error);

  if (record == NULL)
    g_error ("“%s” was refused: %s", text, error->message);
  return record;
}

static ZaryFairRecord *read_record (const char *text)
{
  return read_as (text, UNSAID);
}

/* Nardy rolls in numerical order, "11 35 35"; for other dice, the count of each outcome. */
static char *spell_rolls (const ZaryFairTally *tally)
{
  GString *text = g_string_new (NULL);

  if (zary_fair_dice_is_nardy (tally->dice)) {
    for (guint first = 0; first < ZARY_FAIR_CUBE_SIDES; first++)
      for (guint second = 0; second < ZARY_FAIR_CUBE_SIDES; second++)
        for (guint i = 0; i < tally->rolls[first][second]; i++)
          g_string_append_printf (text, "%u%u ", first + 1, second + 1);
  } else {
    for (guint i = 0; i < zary_fair_dice_count_outcomes (tally->dice); i++)
      if (tally->seen[i] > 0)
        g_string_append_printf (text, "%d×%u ", (int) zary_fair_dice_get_value (tally->dice, i),
                                tally->seen[i]);
  }
  return g_strchomp (g_string_free (text, FALSE));
}

/* @expected has any but nardy dice, the rolls, then each player's: "35 46 | Ann 35 | Bob 46". */
static void assert_reads_as (const char *text, const ZaryFairChoices *choices, const char *expected)
{
  g_autoptr (ZaryFairRecord) record = read_as (text, choices);
  g_autofree char *dice = zary_fair_dice_spell (&record->dice);
  g_autofree char *all = spell_rolls (&record->tally);
  g_autoptr (GString) got = g_string_new (NULL);

  if (!zary_fair_dice_is_nardy (&record->dice))
    g_string_printf (got, "%s: ", dice);
  g_string_append (got, all);
  for (guint i = 0; i < record->player_count; i++) {
    g_autofree char *own = spell_rolls (&record->players[i]->tally);
    g_string_append_printf (got, " | %s %s", record->players[i]->name, own);
  }
  if (!g_str_equal (got->str, expected))
    FAIL ("“%s” was read as “%s”, not “%s”", text, got->str, expected);
}

static void assert_reads (const char *text, const char *expected)
{
  assert_reads_as (text, UNSAID, expected);
}

/* @field is the choice that it asks for, or NULL. */
static void assert_asks (const char *text, const ZaryFairChoices *choices, const char *field,
                         const char *message)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (ZaryFairRecord) record = zary_fair_read_text (text, choices, NULL, &error);

  if (record != NULL)
    FAIL ("“%s” was not refused", text);
  else if (error->domain != ZARY_ERROR || strstr (error->message, message) == NULL ||
           g_strcmp0 (zary_error_get_field (error), field) != 0)
    FAIL ("“%s” was refused with “%s”, not “%s”", text, error->message, message);
}

static void assert_refuses (const char *text, const char *message)
{
  assert_asks (text, UNSAID, NULL, message);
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
    "Ann and Bob, 2026\n3-5, 4-6\n1-1",
    "Day 1\n3-5\nAnn offers a double\nDay 1\n4-6\nDay 1\n1-1",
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

  g_assert_cmpuint (record->tally.throws, ==, 300);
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

  g_assert_null (zary_fair_read_text ("Вечер\n3-5 4-7", UNSAID, NULL, &error));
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
  ZaryFairTally tally = { &ZARY_FAIR_NARDY_DICE };

  for (guint8 first = 1; first <= ZARY_FAIR_CUBE_SIDES; first++) {
    for (guint8 second = 1; second <= ZARY_FAIR_CUBE_SIDES; second++) {
      g_string_append_printf (text, "%d,%d\n", first, second);
      zary_fair_tally_add (&tally, (ZaryFairOutcome[]){ first - 1, second - 1 }, 1);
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
  assert_asks ("a,b,c\n3,5,2\n4,6,2\n1,1,5", UNSAID, "dice", "“a, b, c” could be read in two");
  assert_asks ("3;5;4;6\n1;1;2;3", UNSAID, "dice", "could be read in two ways");
  assert_refuses ("No,Roll\n1,3-5\n2,4-6\n3,03.05.2026", "Line 4. “03.05.2026” is a date");
  assert_asks ("Stake,Shown\n25,3-5\n15,4-6", UNSAID, "dice", "could be read in two ways");
  assert_refuses ("Ann,Bob\n3-5,4-6\n1-1,pass", "Line 3. “pass” is not a roll");
  assert_refuses ("No,Roll\n1,3-5\n4-6,\n3,1-1", "Line 3. “4-6” looks like a roll");
  assert_refuses ("No;Roll\n1;May-02\n2;Feb-05", "Line 2. “May-02” is a date");
}

static void test_too_many_players (void)
{
  g_autoptr (GString) text = g_string_new (NULL);
  for (guint i = 0; i < 16; i++)
    g_string_append_printf (text, "Guest %u: 3-5\n", i);
  g_autoptr (ZaryFairRecord) full = read_record (text->str);
  g_assert_cmpuint (full->player_count, ==, 16);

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
                   "2d6, die by die. Read 6 rolls from a match file.\n"
                   "Left out 2 opening rolls, which cannot be doubles.");
}

static void test_runs_follow_each_player (void)
{
  g_autoptr (ZaryFairRecord) record =
      read_record ("A: 11\nB: 35\nA: 22\nB: 66\nA: 12\nB: 33\nA: 12\nB: 44");

  g_assert_cmpuint (record->tally.longest_doubles, ==, 2);
  g_assert_cmpuint (record->players[0]->tally.longest_doubles, ==, 2);
  g_assert_cmpuint (record->players[1]->tally.longest_doubles, ==, 3);
}

/* In @pattern, N stands for @number, and A and B for the dice. */
static void append_line (GString *text, const char *pattern, int number,
                         const ZaryFairOutcome *roll)
{
  for (const char *at = pattern; *at != '\0'; at++) {
    if (*at == 'N')
      g_string_append_printf (text, "%d", number);
    else if (*at == 'A' || *at == 'B')
      g_string_append_printf (text, "%d", roll[*at == 'B'] + 1);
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
    ZaryFairTally tally = { &ZARY_FAIR_NARDY_DICE };

    for (int n = 1, rolls = g_test_rand_int_range (2, trial % 2 ? 8 : 80); n <= rolls; n++) {
      ZaryFairOutcome roll[] = { (ZaryFairOutcome) g_test_rand_int_range (0, 6),
                                 (ZaryFairOutcome) g_test_rand_int_range (0, 6) };
      zary_fair_tally_add (&tally, roll, 1);
      append_line (text, layouts[layout].line, n, roll);
    }
    g_autofree char *expected = spell_rolls (&tally);
    assert_reads (text->str, expected);
  }
}

static void test_one_die (void)
{
  static const char *const spellings[] = {
    "3\n6\n3\n1\n",
    "My d6\n3\n6 # hit the cup\n3\n1",
    "Class 5\n3\n6\n3\n1",
    "1. 3\n2. 6\n3. 3\n4. 1",
    "Roll 1: 3\nRoll 2: 6\nRoll 3: 3\nRoll 4: 1",
    "Roll 1 3\nRoll 2 6\nRoll 3 3\nRoll 4 1",
    "Roll\n3.0\n6.0\n3.0\n1.0",
    "Бросок\n3,00\n6,00\n3,00\n1,00",
    "\"Roll\"\n\"3\"\n\"6\"\n\"3\"\n\"1\"",
    "No,Die\n1,3\n2,6\n3,3\n4,1",
    "Roll;Result\n1;3\n2;6\n3;3\n4;1\nAverage;3,25",
    "2026-03-01,3\n2026-03-01,6\n2026-03-02,3\n2026-03-02,1",
    "Face,Count\n1,1\n2,0\n3,2\n4,0\n5,\n6,1\nTotal,4",
    "Face,Seen,Expected\n1,1,0.67\n3,2,0.67\n6,1,0.67",
    "1,2,3,4,5,6\n1,0,2,0,0,1",
  };

  for (guint i = 0; i < G_N_ELEMENTS (spellings); i++)
    assert_reads (spellings[i], "d6: 1×1 3×2 6×1");
  assert_reads_as ("3 6, 3-1", SAY (.dice = "d6"), "d6: 1×1 3×2 6×1");
  assert_reads_as ("1: 3\n2: 6\n3: 3\n4: 1", SAY (.dice = "d6"), "d6: 1×1 3×2 6×1");
  assert_reads ("1 3\n2 3\n3 3\n4 3\n5 3\n6 3\n7 6", "d6: 3×6 6×1");
  assert_reads ("Ann 3\nBob 6\nAnn 3\nBob 1", "d6: 1×1 3×2 6×1 | Ann 3×2 | Bob 1×1 6×1");
  assert_reads ("7\n20\n1\n9", "d20: 1×1 7×1 9×1 20×1");
  assert_reads ("No,d12\n1,3\n2,7", "d12: 3×1 7×1");
  assert_asks ("7\n19\n2\n9", UNSAID, "dice", "run from 2 to 19");
  assert_asks ("3\n7\n1", SAY (.dice = "d6"), NULL, "Line 2. A die cannot show 7");
  assert_asks ("3\n3.5\n1", SAY (.dice = "d6"), NULL, "Line 2. “3.5” is not a roll");
  assert_asks ("3\n5 hit\n1", SAY (.dice = "d6"), NULL, "Line 2. “hit” is not a roll");
}

static void test_totals (void)
{
  const ZaryFairChoices *two = SAY (.dice = "2d6");

  assert_asks ("5, 10, 7, 12, 8, 9", UNSAID, "dice", "run from 5 to 12");
  assert_reads_as ("5, 10, 7, 12, 7", two, "2d6: 5×1 7×2 10×1 12×1");
  assert_reads_as ("5\n6", two, "2d6: 5×1 6×1");
  assert_reads_as ("5 6", two, "56");
  assert_reads_as ("5 6", SAY (.dice = "2d6", .form = ZARY_FAIR_AS_TOTALS), "2d6: 5×1 6×1");
  assert_reads_as ("Ann,Bob\n5,9\n8,4\n12,", two,
                   "2d6: 4×1 5×1 8×1 9×1 12×1 | Ann 5×1 8×1 12×1 | Bob 4×1 9×1");
  assert_reads_as ("Die 1,Die 2,Sum\n3,5,8", SAY (.dice = "2d6", .columns = "sum"), "2d6: 8×1");
  assert_reads_as ("2 -1 −1, +2\n0", SAY (.dice = "4dF"), "4dF: -1×2 0×1 2×2");
  assert_reads_as ("Ann -1\nBob 2", SAY (.dice = "4dF"), "4dF: -1×1 2×1 | Ann -1×1 | Bob 2×1");
  assert_reads_as ("15 13 8", SAY (.dice = "4d6dl1"), "4d6dl1: 8×1 13×1 15×1");
  assert_asks ("5\n6", SAY (.dice = "d6!"), NULL, "Line 2. d6! cannot give a total of 6");
  assert_asks ("5", SAY (.dice = "10000d20"), "dice", "at most 1,000");
  assert_asks ("5", SAY (.dice = "d1001"), "dice", "at most 1,000");
  assert_asks ("5", SAY (.dice = "2d6 > 4"), "dice", "without a comparison");
  assert_asks ("5", SAY (.dice = "5d1"), "dice", "always gives the same");
}

static void test_handfuls (void)
{
  assert_reads ("Die 1,Die 2,Die 3,Die 4\n1,1,3,6", "4d6: 1×2 3×1 6×1");
  assert_reads ("1 1 3\n6 3 1", "3d6: 1×3 3×2 6×1");
  assert_reads ("1 1 3 6\n1 3 3 3\n3 3 6 6", "4d6: 1×3 3×6 6×3");
  assert_reads_as ("1-1-3 631", SAY (.dice = "3d6"), "3d6: 1×3 3×2 6×1");
  assert_reads_as ("3-8, 8-8", SAY (.dice = "2d8"), "2d8: 3×1 8×3");
  assert_reads_as ("a,b,c\n1,1,3\n6,3,1", SAY (.dice = "3d6"), "3d6: 1×3 3×2 6×1");
  assert_asks ("1 1 3\n6 3", SAY (.dice = "3d6"), NULL, "Line 2. “6 3” is only part of a roll");
}

static void test_columns_of_dice (void)
{
  const char *mixed = "bag,kind,face\nred,d4,2\nred,d6,5\nblue,d4,4";

  assert_reads_as ("A,B,C,D\n3,3,3,6\n3,3,3,6", SAY (.dice = "d6"),
                   "d6: 3×6 6×2 | A 3×2 | B 3×2 | C 3×2 | D 6×2");
  assert_reads_as ("x,Red,y,Blue\n2,3,2,5\n2,4,2,6", SAY (.columns = "red, D"), "35 46");
  assert_reads_as ("x,y,z\n7,3,5\n9,4,6", SAY (.columns = "A:player,B:rolls,C:rolls"),
                   "35 46 | 7 35 | 9 46");
  assert_asks ("x,y\n3,5", SAY (.columns = "z"), "columns", "no column “z”");
  assert_asks (mixed, UNSAID, "dice", "d4, d6");
  assert_reads_as (mixed, SAY (.dice = "d4"), "d4: 2×1 4×1 | red 2×1 | blue 4×1");
  assert_asks ("d4,d6\n3,5\n1,2", UNSAID, "dice", "d4, d6");
  assert_reads_as ("d4,d6\n3,5\n1,2", SAY (.dice = "d6"), "d6: 2×1 5×1");
}

static void test_counts (void)
{
  const char *by_pupil = "d4: 1×9 2×12 4×3 | Ann 1×9 2×7 | Bob 2×5 4×3";
  const char *either = "Name,1,2,3,4,5,6\nAnn,2,2,2,2,2,2";

  assert_reads ("Name,1,2,3,4,Total\nAnn,9,7,0,0,16\nBob,,5,,3,8\nTotal,9,12,0,3,24", by_pupil);
  assert_reads ("Face,Ann,Bob\n1,9,0\n2,7,5\n3,0,0\n4,0,3", by_pupil);
  assert_reads_as ("Ann: 9 7 0 0\nBob: 0 5 0 3", SAY (COUNTS), by_pupil);
  assert_reads_as ("Name,Face,Count\nAnn,1,9\n,2,7\nBob,2,5\n,4,3", SAY (.dice = "d4"), by_pupil);
  assert_reads_as ("Name,Ones,Twos,Threes,Fours\nAnn,9,7,0,0\nBob,0,5,0,3", SAY (COUNTS), by_pupil);
  assert_reads_as ("1: 9\n2 - 12\n3 0\n4,3", SAY (COUNTS), "d4: 1×9 2×12 4×3");
  assert_reads_as ("9\n12\n0\n3", SAY (COUNTS), "d4: 1×9 2×12 4×3");
  assert_reads ("Face;Count\n1;1 200\n6;1,300", "d6: 1×1200 6×1300");

  assert_reads ("Roll,Count\n3-5,2\n6-6,1", "35 35 66");
  assert_reads ("Die 1,Die 2,Count\n3,5,2\n6,6,1", "35 35 66");
  assert_reads_as ("3-5: 2\n6-6 1", SAY (COUNTS), "35 35 66");
  assert_reads_as ("Sum,Frequency\n7,5\n12,1", SAY (.dice = "2d6"), "2d6: 7×5 12×1");

  assert_asks (either, UNSAID, "as", "rolls or counts");
  assert_reads_as (either, SAY (.dice = "d6", .form = ZARY_FAIR_AS_ROLLS), "d6: 2×6 | Ann 2×6");
  assert_asks ("Roll,Count\n3-5,8\n3-5,8", UNSAID, "as", "rolls or counts");
  assert_asks ("Face,Count\n1,\n2,\n3,\n4,\n5,\n6,", UNSAID, "as", "“Count” is empty");
  assert_asks ("Name;Face;Count\nAnn;1;\nAnn;6;\nBob;1;\nBob;6;", UNSAID, "as", "“Count” is empty");
  assert_reads_as ("Roll,Count\n3-5,\n3-5,\n6-6,", SAY (.form = ZARY_FAIR_AS_ROLLS), "35 35 66");
  assert_asks ("9 12 0 3", SAY (.dice = "d6", COUNTS), "dice", "d6 has 6, and the record has 4");
  assert_refuses ("Face,Count\n1,2.5\n6,3", "Line 2. “2.5” is not a count");
  assert_refuses ("Face,Count\n1,99999999999\n6,3", "at most");

  g_autoptr (GString) unnamed = g_string_new ("Roll,x\n");
  for (guint i = 0; i < 36; i++)
    g_string_append_printf (unnamed, "%u-%u,%u\n", i / 6 + 1, i % 6 + 1, i == 35 ? 500 : 10);
  assert_asks (unnamed->str, UNSAID, "as", "rolls or counts");
}

static void test_summaries_and_names (void)
{
  assert_reads ("Player,Die 1,Die 2\nAnn,3,5\nBob,4,6\nMax,4,6\nMin,3,5",
                "35 46 | Ann 35 | Bob 46");
  assert_reads ("Player,Die 1,Die 2\nAnn,3,5\nMax,4,6", "35 46 | Ann 35 | Max 46");
  assert_reads ("Max: 3-5\nMin: 4-6\nMax: 1-1", "11 35 46 | Max 11 35 | Min 46");
  assert_reads ("N: 3-5\nD: 4-6", "35 46 | N 35 | D 46");
}

static void test_no_roll_is_dropped_in_silence (void)
{
  assert_reads ("3-5\nдубль 2\n4-6, Double 1, double 5-5", "11 22 35 46 55");
  assert_reads ("Ann double 2\nBob: куш 6", "22 66 | Ann 22 | Bob 66");
  assert_reads ("Evening 1\n3-5\nEvening 2\n4-6\nEvening 3\n1-1", "11 35 46");
  assert_refuses ("3-5\ndouble six\n4-6", "Line 2. “double six” looks like a roll");
  assert_refuses ("3-5\nпара 5\n4-6\nпара 2", "Line 4. “пара 2” looks like a roll");
  assert_refuses ("3-5 21-43-65 2-1", "“21-43-65” is not a roll");
  assert_refuses ("3-5 21-11-65 2-1", "“21-11-65” is not a roll");

  g_autoptr (ZaryFairRecord) record = read_record ("No,Die 1,Die 2,Stake\n1,3,5,\n2,4,6,100");
  g_autofree char *reading = zary_fair_describe_reading (record);
  test_assert_contains (reading, "Skipped columns: No, Stake.");
}

static void test_spreadsheet_forms (void)
{
  assert_reads ("No,Die 1,Die 2\n1,2E+00,5\n2,6.00E+00,1\n", "25 61");
  assert_reads ("Face,Count\n1,1.2E+01\n2,3E+02\n3,1\n4,1\n5,1\n6,1\n",
                "d6: 1×12 2×300 3×1 4×1 5×1 6×1");
  assert_refuses ("Face,Count\n1,1.25E+01\n2,3\n3,1\n4,1\n5,1\n6,1\n", "is not a count");
  assert_refuses ("Roll,Count\n1-1,ten\n1-2,two\n6-6,many\n", "is not a count");
  assert_reads ("Die 1,Die 2,No\n2,5,1\n3,4,2\n1,2,3\n3,5,Max\n", "12 25 34");
  assert_reads_as ("Red,Blue,Remarks\n1,2,ok\n3,3,ok\n", SAY (.dice = "d6"),
                   "d6: 1×1 2×1 3×2 | Red 1×1 3×1 | Blue 2×1 3×1");
  assert_asks ("Total\n0\n(1)\n2\n", SAY (.dice = "4dF"), NULL, "“(1)”");
  assert_asks ("Pupil;;2;3;4;5;6\nAnn;5;9;4;5;4;6\nBob;4;13;4;3;3;3\n", UNSAID, "columns", "“B”");
}

static void test_preview (void)
{
  const char *text = "Club\nWho,a,b\nAnn,3,5\n\nTotal,3,5\nBob,9,1";
  g_autoptr (ZaryFairPreview) preview =
      zary_fair_read_preview (text, SAY (.columns = "a,b"), NULL, NULL);

  g_assert_cmpstrv (preview->headings, ((const char *[]){ "Who", "a", "b", NULL }));
  g_assert_cmpint (preview->roles[0], ==, ZARY_FAIR_ROLE_PLAYER);
  g_assert_cmpint (preview->roles[2], ==, ZARY_FAIR_ROLE_ROLLS);
  g_assert_cmpuint (preview->row_count, ==, 3);
  g_assert_null (preview->dice);

  g_autoptr (ZaryFairPreview) told =
      zary_fair_read_preview (text, SAY (.dice = "2d10"), NULL, NULL);
  g_assert_cmpstr (told->dice, ==, "2d10");
  g_assert_cmpstr (told->rows[0].taken->str, ==, "Ann: 3-5");
  g_assert_true (told->rows[1].is_skipped);
  g_assert_cmpuint (told->rows[2].line, ==, 6);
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
  g_test_add_func ("/fair/read/one-die", test_one_die);
  g_test_add_func ("/fair/read/totals", test_totals);
  g_test_add_func ("/fair/read/handfuls", test_handfuls);
  g_test_add_func ("/fair/read/columns-of-dice", test_columns_of_dice);
  g_test_add_func ("/fair/read/counts", test_counts);
  g_test_add_func ("/fair/read/summaries-and-names", test_summaries_and_names);
  g_test_add_func ("/fair/read/no-roll-is-dropped-in-silence", test_no_roll_is_dropped_in_silence);
  g_test_add_func ("/fair/read/spreadsheet-forms", test_spreadsheet_forms);
  g_test_add_func ("/fair/read/preview", test_preview);
  return g_test_run ();
}
