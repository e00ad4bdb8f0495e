#include "core/nardy/game/attempt.h"
#include "tests/core/nardy/boards.h"

static ZaryDecision decide (const char *position, int roll)
{
  return (ZaryDecision){ board_from_text (position), DEFAULT_RULES,
                         zary_roll_of (roll / 10, roll % 10) };
}

static void test_typed_plays (void)
{
  static const struct {
    const char *position;
    int roll;
    const char *typed, *answer; /* the play, or the refusal */
  } cases[] = {
    { "short", 31, "8/5 6/5", "8/5 6/5" },
    { "short", 31, " 6-5,  8 – 5. ", "8/5 6/5" },
    { "short", 65, "18/13 24/18", "24/13" },
    { "short", 65, "24/18/13", "24/13" },
    { "short", 66, "24/18(2) 13→7x2", "24/18(2) 13/7(2)" },
    { "short", 44, "13/9/5 (2)", "13/5(2)" },
    { "short me=bar,13 opp=8", 55, "Бар/20 20/15 13/8/3", "bar/15 13/8*/3" },
    { "short me=bar,13 opp=8", 51, "25/24 13/8", "bar/24 13/8*" },
    { "short me=5,2 opp=24", 62, "5/Off 2/0", "5/off 2/off" },
    { "short me=5 opp=24", 61, "5/выброс", "5/off" },
    { "short me=13 opp=8", 51, "13/7", "13/7" },
    { "short me=13 opp=8", 51, "13/8* 8/7", "13/8*/7" },
    { "short me=13 opp=12x2,8", 51, "13/7", "13/8*/7" },
    { "short me=bar opp=19x2", 66, "", "" },
    { "short me=13 opp=12,8", 51, "13/7",
      "That may be 13/8*/7 or 13/12*/7. Write the point where the checker hits." },
    { "short", 31, "", "This roll has a legal play, so it must be played." },
    { "short", 31, "9/6 6/5", "You have no checker to move on point 9." },
    { "short", 31, "bar/22 6/5", "You have no checker on the bar." },
    { "short", 31, "6/9 6/5", "Checkers move only forwards, from 24 towards 1." },
    { "short", 31, "13/8", "The roll 3-1 cannot play 13/8." },
    { "short", 65, "6/off 13/8", "You may bear off only when all your checkers are home." },
    { "short", 65, "24/19/13", "Point 19 is closed." },
    { "short me=13,4 opp=10x2,9x2", 43, "13/6", "Points 10 and 9 are both closed." },
    { "short me=bar,13 opp=19x2", 65, "13/2",
      "You must enter from the bar before playing 13/2, and point 19 is closed." },
    { "long", 65, "24/18 24/19",
      "24/18 24/19 would take 2 checkers from the head on point 24, more than this turn allows." },
    { "long me=24x9,13,11,10,9,8,7 opp=12x15", 61, "13/6",
      "13/6 would shut in all 15 opposing checkers with a block on 11, 10, 9, 8, 7 and 6." },
    { "short", 31, "8/5",
      "You must play as much of the roll as you can, and 8/5 leaves a part unplayed." },
    { "short me=13 opp=2x2", 65, "13/8",
      "Only one die can be played, so it must be the 6, and 13/8 uses the 5." },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    ZaryDecision decision = decide (cases[i].position, cases[i].roll);
    g_autoptr (GError) error = NULL;
    ZaryPlay play;
    g_autofree char *answer = zary_attempt_text (&play, &decision, cases[i].typed, &error)
                                  ? zary_route_to_text (&play.route, 0)
                                  : g_strdup (error->message);
    g_assert_cmpstr (answer, ==, cases[i].answer);
  }
}

static void test_what_is_no_play (void)
{
  static const char *const texts[] = {
    "13",      "13/",      "26/20", "off/3", "6/bar",
    "13/8(5)", "13/8 and", "6/0/0", "\xff",  "6/5(4) 5/4(4) 4/3"
  };

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++) {
    g_autoptr (GError) error = NULL;
    ZaryHops hops;
    g_assert_false (zary_hops_parse (&hops, texts[i], &error));
    test_assert_contains (error->message, "is not a play");
  }
}

static void assert_is_legal (const GArray *plays, const ZaryPosition *after)
{
  guint i = 0;
  while (i < plays->len && !zary_position_equal (&g_array_index (plays, ZaryPlay, i).after, after))
    i++;
  g_assert_cmpuint (i, <, plays->len);
}

/* Any drags that are accepted end in a legal play, and every other one gets a sentence. */
static void drag_at_random (const ZaryDecision *decision, const GArray *plays)
{
  ZaryRoute made = { 0 };

  for (ZaryPlaces sources; (sources = zary_attempt_get_sources (decision, &made)) != 0;) {
    int from = g_bit_nth_lsf (sources, g_test_rand_int_range (-1, zary_places_highest (sources)));
    ZaryHop hop = { (guint8) from, (guint8) g_test_rand_int_range (0, from) };
    gboolean is_offered =
        (zary_attempt_get_landings (decision, &made, from) & ZARY_PLACE_BIT (hop.to)) != 0;
    g_autoptr (GError) error = NULL;
    ZaryPlaces obstacles = 0;

    g_assert_cmpint (zary_attempt_move (decision, &made, hop, &obstacles, &error), ==, is_offered);
    g_assert_cmpint (error == NULL, ==, is_offered);
  }
  ZaryPosition after = zary_route_apply (&made, &decision->position, made.n_steps);
  assert_is_legal (plays, &after);
}

static void check_play (const ZaryDecision *decision, const ZaryPlay *play)
{
  g_autofree char *text = zary_route_to_text (&play->route, 0);
  ZaryHops hops = zary_hops_of_route (&play->route);
  ZaryRoute made = { 0 };
  ZaryPlaces obstacles = 0;
  ZaryPlay read;

  g_assert_true (zary_attempt_text (&read, decision, text, NULL));
  g_assert_true (zary_position_equal (&read.after, &play->after));
  for (int i = 0; i < hops.count; i++)
    g_assert_true (zary_attempt_move (decision, &made, hops.list[i], &obstacles, NULL));
}

static void test_random_plays (void)
{
  for (int i = 0; i < 300; i++) {
    ZaryDecision decision = { board_at_random (i % 2),
                              { i / 2 % 2, i / 4 % 2 },
                              zary_roll_at (i % ZARY_N_ROLLS) };
    g_autoptr (GArray) plays = zary_plays_list (&decision.position, decision.rules, decision.roll);

    if (plays->len == 0) {
      g_assert_cmpuint (zary_attempt_get_sources (&decision, &(ZaryRoute){ 0 }), ==, 0);
      continue;
    }
    check_play (&decision,
                &g_array_index (plays, ZaryPlay, g_test_rand_int_range (0, (int) plays->len)));
    drag_at_random (&decision, plays);
  }
}

int main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/nardy/attempt/typed", test_typed_plays);
  g_test_add_func ("/nardy/attempt/no-play", test_what_is_no_play);
  g_test_add_func ("/nardy/attempt/random", test_random_plays);
  return g_test_run ();
}
