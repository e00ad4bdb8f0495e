#include "core/nardy/formats/clipboard.h"
#include "tests/core/nardy/boards.h"

#define DIRECT "short me=13 opp=8"
#define DIRECT_BOARD "--------a----A------------"
#define START "short me=24x2,13x5,8x3,6x5 opp=19x5,17x3,12x5,1x2"

static ZaryPosition find (const char *text, ZaryRoll *roll)
{
  g_autoptr (GError) error = NULL;
  ZaryPosition position;

  if (!zary_position_find (&position, roll, text, &error))
    g_error ("%s: %s", text, error->message);
  return position;
}

static void test_table (void)
{
  g_autoptr (GPtrArray) rows = test_read_cases ("ids.tsv");

  g_assert_cmpuint (rows->len, >, 0);
  for (guint i = 0; i < rows->len; i++) {
    const char *id = test_cell (rows->pdata[i], "id");
    g_autofree char *post = g_strdup_printf ("Long story short, I got %s. Your thoughts?", id);
    ZaryPosition alone = find (id, NULL);
    ZaryPosition quoted = find (post, NULL);

    assert_board_is (&alone, test_cell (rows->pdata[i], "position"));
    assert_board_is (&quoted, test_cell (rows->pdata[i], "position"));
  }
}

static void test_writing (void)
{
  ZaryPosition position = board_from_text (DIRECT);
  g_autofree char *text = zary_position_to_clipboard_text (&position, ZARY_NO_ROLL);

  g_assert_cmpstr (
      text, ==, DIRECT "\nPosition ID: AAABAEAAAAAAAA\nXGID=" DIRECT_BOARD ":0:0:1:00:0:0:0:0:10");
}

static void test_copy_keeps_the_roll (void)
{
  ZaryPosition position = board_from_text (DIRECT);
  g_autofree char *text = zary_position_to_clipboard_text (&position, zary_roll_of (2, 6));
  ZaryRoll roll = ZARY_NO_ROLL;

  test_assert_contains (text, DIRECT_BOARD ":0:0:1:62:");
  find (text, &roll);
  g_assert_cmpint (10 * roll.high + roll.low, ==, 62);
  find (START "\nXGID=" DIRECT_BOARD ":0:0:1:62:0:0:0:0:10", &roll);
  g_assert_false (zary_roll_is_set (roll));
}

/* Each line of a copy must do alone, and so must the whole. */
static void test_round_trip (void)
{
  for (int i = 0; i < 200; i++) {
    ZaryPosition position = board_at_random (g_test_rand_bit ());
    g_autofree char *text = zary_position_to_clipboard_text (&position, ZARY_NO_ROLL);
    g_auto (GStrv) lines = g_strsplit (text, "\n", 0);
    ZaryPosition read = find (text, NULL);

    g_assert_true (zary_position_equal (&read, &position));
    for (char **line = lines; *line != NULL; line++) {
      read = find (*line, NULL);
      g_assert_true (zary_position_equal (&read, &position));
    }
  }
}

static void test_pastes (void)
{
  static const struct {
    const char *text, *position;
    ZaryRoll roll;
  } pastes[] = {
    { "XGID=" DIRECT_BOARD ":0:0:1:25:0:0:0:0:10", DIRECT, { 5, 2 } },
    { "[code]XGID=" DIRECT_BOARD ":0:0:1:33:0:0:0:0[/code]", DIRECT, { 3, 3 } },
    { "XGID=" DIRECT_BOARD ":1:-1:1:B:0:0:0:0:10\r\n\r\nX:Me   O:You\r\n +13-14-15-+", DIRECT },
    { "xgid=" DIRECT_BOARD ":0:0:0:R:0:0:0:0:10", "short me=17 opp=12" },
    { "4HPwATDgc/ABMA:cIkNAAAAAAAA", START, { 3, 3 } },
    { "cIkUAAAAAAAA:4HPwATDgc/ABMA", START, { 5, 1 } },
    { "4HPwATDgc/ABMA:cIgUAAAAAAAA", START, { 5, 1 } },
    { "4HPwATDgc/ABMA:cAkAAAAAAAAA", START },
    { "4HPwATDgc/ABMP", START },
    { " GNU Backgammon  Position ID: 4HPwATDgc/ABMA\n"
      "                 Match ID   : cIkUAAAAAAAA\n +13-14-15-16-17-18---+",
      START,
      { 5, 1 } },
    { "<b>Position ID:</b> 4HPwATDgc/ABMA <b>Match ID:</b> cIkUAAAAAAAA", START, { 5, 1 } },
    { "GNUBGID: 4HPwATDgc/ABMA:cIkUAAAAAAAA", START, { 5, 1 } },
    { "ID позиции: 4HPwATDgc/ABMA\nID матча: cIkUAAAAAAAA", START, { 5, 1 } },
    { "Internationals disagree on 4HPwATDgc/ABMA, and the Position ID is right.", START },
    { "Как играть короткие me=13 opp=8, если выпало 6-1?", DIRECT },
    { "Try this:\nshort me=13\nopp=8\nand tell me.", DIRECT },
    { "\xff\xfe short me=13 opp=8", DIRECT },
    { "short\n", START },
    { "https://example.org/?xgid=" DIRECT_BOARD "%3A0%3A0%3A1%3A52%3A0%3A0%3A0%3A5%3A10&x=1",
      DIRECT,
      { 5, 2 } },
    { "https://example.org/?xgid=XGID=" DIRECT_BOARD ":0:0:1:52:0:0:0:5:10", DIRECT, { 5, 2 } },
    { "XGID=" DIRECT_BOARD ":0:0:1:52:0:0:0:5:10:13/8* 8/6", DIRECT, { 5, 2 } },
    { "See ——–a—-A————:0:0:1:00:0:0:0:5:10.", DIRECT },
    { "board:You:South:5:0:0:-1:0:0:0:0:0:0:0:-1:0:0:0:0:1:0:0:0:0:0:0:0:0:0:0:0:0:-1:0:0:6:1:1:1:"
      "1:0:1:-1:0:25",
      "short me=bar,17 opp=12",
      { 6, 1 } },
    { "board:You:South:5:0:0:0:0:0:0:0:0:0:0:0:0:0:0:-1:0:0:0:0:1:0:0:0:0:0:0:0:0:-1:2:4:0:0:1:1:1:"
      "0:-1:1:25:0",
      DIRECT,
      { 4, 2 } },
    { "0;0;0;0;1;Ann Lee;;0;0;0;1;0;-1;0;0;0;0;0;0;0;-1;0;0;0;0;1;0;0;0;0;0;0;0;0;0;0;0;2;3;4;",
      "short me=barx2,13 opp=bar,8",
      { 4, 3 } },
    { "Look: white=24:13,18:2 black=24:15 turn=B dice=1,3 please",
      "long me=24x15 opp=12x13,6x2",
      { 3, 1 } },
  };

  for (guint i = 0; i < G_N_ELEMENTS (pastes); i++) {
    ZaryRoll roll = { 6, 6 };
    ZaryPosition position = find (pastes[i].text, &roll);

    assert_board_is (&position, pastes[i].position);
    if (roll.high != pastes[i].roll.high || roll.low != pastes[i].roll.low)
      g_error ("%s: the dice are %d-%d", pastes[i].text, roll.high, roll.low);
  }
}

static void test_damage (void)
{
  static const char *const damaged[][2] = {
    { "4HPwATDgc/ABM", "this one has 13" },
    { "4HPwATDgc/ABMAA", "this one has 15" },
    { "See Position ID: 4HPwATDgc/AB here", "this one has 12" },
    { "4HPwATDgc?ABMA", "cannot contain “?”" },
    { "4HPwATDgcЖABMA", "cannot contain “Ж”" },
    { "4HPwATDgc/ABMA:cIkUAAAAAAA", "Match ID has 12 characters, and this one has 11" },
    { "4HPwATDgc/ABMA:cIkU", "Match ID has 12 characters, and this one has 4" },
    { "cIkUAAAAAAAA", "a Match ID, which holds no checkers" },
    { "//////////////", "more than 15 checkers" },
    { "AQAAAAAAAgAAAA", "Both sides cannot stand on point 24" },
    { "AAAAAAAAAAAAgA", "past the end" },
    { "XGID=--------a----A-----------:0:0:1:00:0:0:0:0:10", "this one has 25" },
    { "XGID=--------p----A------------:0:0:1:00:0:0:0:0:10", "cannot contain “p”" },
    { "XGID=—------a----A------------:0:0:1:00:0:0:0:0:10", "cannot contain “—”" },
    { "XGID=A-------a----A------------:0:0:1:00:0:0:0:0:10", "other player’s bar" },
    { "XGID=--------a---OA------------:0:0:1:00:0:0:0:0:10", "more than 15 checkers" },
    { "XGID=" DIRECT_BOARD ":0:0:2:00:0:0:0:0:10", "turn" },
    { "XGID=" DIRECT_BOARD ":0:0:1:71:0:0:0:0:10", "dice" },
    { "XGID=" DIRECT_BOARD ":0:0", "this one has 3" },
    { "board:You:South:5:0:0:0:0:0:0:0:0:0:0:0:0:0:0", "cut short" },
    { "white=24:15 black=24:15", "whose turn" },
    { "white=25:15 black=24:15 turn=W", "“25:15”" },
    { "11ccccchhjjjjkk:5566668888dddoo:N0N:41:B", "OGID" },
    { "XGID=", "this one has 0" },
    { "short me=13 opp=8 5", "“5”" },
    { "Look:\nshort me=13,oops opp=8", "cannot be read" },
    { "Look: short me=13 opp=8x16 there", "more than 15" },
    { "shrot me=13 opp=8", "“shrot”" },
    { "long start", "“start”" },
    { "Nothing to see here.", "No position was found" },
    { "", "No position was found" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (damaged); i++) {
    g_autoptr (GError) error = NULL;
    ZaryPosition position = board_from_text (START);
    ZaryRoll roll = { 6, 5 };

    if (zary_position_find (&position, &roll, damaged[i][0], &error))
      g_error ("%s was accepted", damaged[i][0]);
    test_assert_contains (error->message, damaged[i][1]);
    assert_board_is (&position, START);
    g_assert_cmpint (roll.high, ==, 6);
  }
}

static void test_long_paste (void)
{
  g_autoptr (GString) text = g_string_new (NULL);

  /* The long word has as many letters as an ID. */
  for (int i = 0; i < 20000; i++)
    g_string_append (text, i % 250 == 0 ? "Internationals disagree. " : "So do we. ");
  g_string_append (text, "AAABAEAAAAAAAA");

  ZaryPosition position = find (text->str, NULL);
  assert_board_is (&position, DIRECT);
}

int main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/nardy/ids/table", test_table);
  g_test_add_func ("/nardy/ids/writing", test_writing);
  g_test_add_func ("/nardy/ids/copied-roll", test_copy_keeps_the_roll);
  g_test_add_func ("/nardy/ids/round-trip", test_round_trip);
  g_test_add_func ("/nardy/ids/pastes", test_pastes);
  g_test_add_func ("/nardy/ids/damage", test_damage);
  g_test_add_func ("/nardy/ids/long-paste", test_long_paste);
  return g_test_run ();
}
