#include "app/model/session.h"
#include "core/nardy/drill/describe.h"
#include "core/nardy/review/turn-review.h"
#include "tests/support/driver.h"
#include "widgets/input.h"
#include "widgets/nardy/board-view.h"

static void open_with_scores (Driver *driver, const ZaryDrillScore *score)
{
  g_autoptr (ZaryFields) memory = zary_fields_new ();

  driver_close (driver);

  ZarySession *session = zary_session_open ();
  zary_drill_score_write (score, memory);
  zary_session_set (session, "drill", "memory", memory);
  zary_session_free (session);
  driver_reopen (driver);
  driver_show_page (driver, "drill");
}

/* Opens the drill on a known card, and returns the question that it must show. */
static ZaryNardyAnswer *open_card (Driver *driver, ZaryDrillKind kind, ZaryDrillLevel level)
{
  const ZaryDrillScore score = { .card = { kind, level, 7 } };

  open_with_scores (driver, &score);
  return zary_drill_deal (score.card);
}

static const ZaryBoardScene *get_scene (Driver *driver)
{
  return zary_board_view_get_scene (ZARY_BOARD_VIEW (driver_find (driver, "drill_board")));
}

static void click_roll (Driver *driver, ZaryRoll roll)
{
  g_autofree char *name = g_strdup_printf ("roll-%d%d", roll.low, roll.high);
  driver_click (driver, driver_find (driver, name));
}

static const ZaryVerdict *find_verdict (ZaryNardyAnswer *dealt, ZaryReason reason)
{
  const ZaryGrid *grid = zary_nardy_answer_get_grid (dealt);

  for (int index = 0; index < ZARY_N_ROLLS; index++)
    if (grid->verdicts[index].reason == reason)
      return &grid->verdicts[index];
  g_assert_not_reached ();
}

static void test_ticks (void)
{
  g_autoptr (Driver) driver = driver_new ();
  g_autoptr (ZaryNardyAnswer) dealt = open_card (driver, ZARY_DRILL_ENTRIES, ZARY_DRILL_EASY);
  const ZaryPosition *position = &zary_nardy_answer_get_question (dealt)->position;
  const ZaryVerdict *closed = find_verdict (dealt, ZARY_REASON_CLOSED);
  const ZaryVerdict *open = find_verdict (dealt, ZARY_REASON_OK);

  g_assert_true (zary_position_equal (&get_scene (driver)->position, position));
  g_assert_cmpstr (driver_get_headline (driver), ==, "?");
  click_roll (driver, closed->roll);
  driver_click (driver, driver_find (driver, "drill_go"));

  ZaryDrillMark mark =
      zary_drill_mark_ticks (dealt, ZARY_ROLL_BIT (zary_roll_get_index (closed->roll)));
  g_autofree char *wrong = zary_drill_describe_roll (&mark, dealt, closed->roll);
  g_autofree char *missed = zary_drill_describe_roll (&mark, dealt, open->roll);
  driver_find_text (driver, "Cells missed");
  driver_find_text (driver, "Right: 0 of 1.");
  driver_find_text (driver, wrong);

  driver_click (driver, driver_find_text (driver, missed));
  g_assert_cmpint (get_scene (driver)->route.steps[0].from, ==, ZARY_PLACE_BAR);
  click_roll (driver, closed->roll);
  g_assert_cmphex (get_scene (driver)->obstacles, ==, closed->marks);

  driver_click (driver, driver_find (driver, "drill_go"));
  g_assert_false (zary_position_equal (&get_scene (driver)->position, position));
  g_assert_false (driver_shows_text (driver, wrong));
}

static void test_right_ticks (void)
{
  g_autoptr (Driver) driver = driver_new ();
  g_autoptr (ZaryNardyAnswer) dealt = open_card (driver, ZARY_DRILL_HITS, ZARY_DRILL_MEDIUM);
  const ZaryGrid *grid = zary_nardy_answer_get_grid (dealt);

  for (int index = 0; index < ZARY_N_ROLLS; index++)
    if (grid->verdicts[index].reason == ZARY_REASON_OK)
      click_roll (driver, zary_roll_at (index));

  const char *count = zary_input_get_text (ZARY_INPUT (driver_find (driver, "drill_number")));
  g_assert_cmpint (g_ascii_strtoll (count, NULL, 10), ==, grid->count);
  driver_click (driver, driver_find (driver, "drill_go"));
  driver_find_text (driver, "Right: 1 of 1.");
}

static void test_pips (void)
{
  g_autoptr (Driver) driver = driver_new ();
  g_autoptr (ZaryNardyAnswer) dealt = open_card (driver, ZARY_DRILL_PIPS, ZARY_DRILL_HARD);
  const ZaryPosition *position = &zary_nardy_answer_get_question (dealt)->position;
  g_autofree char *pips = g_strdup_printf ("%d", zary_position_get_pips (position, ZARY_SIDE_ME));

  driver_fill (driver, driver_find (driver, "drill_number"), "376");
  driver_press (driver, "Return");
  driver_find_text (driver, "375");
  g_assert_true (get_scene (driver)->hides_pips);

  driver_fill (driver, driver_find (driver, "drill_number"), pips);
  driver_press (driver, "Return");
  g_assert_cmpstr (driver_get_headline (driver), ==, pips);
  g_assert_false (get_scene (driver)->hides_pips);

  /* The next round needs no pointer. */
  driver_press (driver, "Return 0 Return");
  driver_find_text (driver, "you answered 0");

  driver_restart (driver);
  driver_show_page (driver, "drill");
  driver_find_text (driver, "Right: 1 of 2. In a row: 0, best 1.");
}

static void test_reset (void)
{
  g_autoptr (Driver) driver = driver_new ();
  const ZaryDrillScore score = { .tallies[ZARY_DRILL_HITS] = { { 5, 4, 2, 3 }, { 7, 1, 0, 1 } } };

  open_with_scores (driver, &score);
  driver_click (driver, driver_find (driver, "drill_reset"));
  driver_find_text (driver, "No answers yet");
  driver_click (driver, driver_find_text (driver, "Undo"));
  driver_find_text (driver, "Right: 4 of 5. In a row: 2, best 3.");

  driver_restart (driver);
  driver_show_page (driver, "drill");
  driver_find_text (driver, "Right: 4 of 5. In a row: 2, best 3.");
}

static void test_choices (void)
{
  g_autoptr (Driver) driver = driver_new ();

  driver_show_page (driver, "drill");
  driver_click (driver, driver_find (driver, "drill_kind"));
  driver_click (driver, driver_find_text (driver, "Landings in long nardy"));
  g_assert_cmpint (get_scene (driver)->position.variant, ==, ZARY_VARIANT_LONG);

  ZaryPosition skipped = get_scene (driver)->position;
  driver_click (driver, driver_find (driver, "drill_skip"));
  ZaryPosition next = get_scene (driver)->position;
  g_assert_false (zary_position_equal (&next, &skipped));
  driver_find_text (driver, "No answers yet");

  driver_set_language (driver, "ru");
  driver_find_text (driver, "Проверить");
  g_assert_true (zary_position_equal (&get_scene (driver)->position, &next));
}

/* The notation of the first legal play that earns @grade. */
static char *find_play (ZaryNardyAnswer *dealt, ZaryGrade grade)
{
  const ZaryNardyQuestion *question = zary_nardy_answer_get_question (dealt);
  const GArray *plays = zary_nardy_answer_get_plays (dealt);

  for (guint i = 0; i < plays->len; i++) {
    const ZaryGoalPlay *play = &g_array_index (plays, ZaryGoalPlay, i);
    const ZaryTurn turn = {
      ZARY_TURN_PLAYED, { question->position }, question->roll, { play->route, play->after }
    };
    ZaryTurnReview review;

    g_assert_true (zary_turn_review_compute (&review, &turn, question->rules,
                                             ZARY_JUDGE_DEFAULT_DEPTH, &(ZaryCrew){ 0 }, NULL));
    if (review.grade == grade)
      return zary_route_to_text (&play->route, 0);
  }
  g_assert_not_reached ();
}

static void answer_with_play (Driver *driver, ZaryGrade grade, const char *tally)
{
  g_autoptr (ZaryNardyAnswer) dealt = open_card (driver, ZARY_DRILL_SHORT_PLAYS, ZARY_DRILL_EASY);
  g_autofree char *play = find_play (dealt, grade);

  g_assert_false (driver_shows (driver, "drill_counts"));
  driver_fill (driver, driver_find (driver, "drill_number"), play);
  driver_press (driver, "Return");
  driver_find_text (driver, tally);
}

static void test_plays (void)
{
  g_autoptr (Driver) driver = driver_new ();

  answer_with_play (driver, ZARY_GRADE_BLUNDER, "Right: 0 of 1.");
  g_assert_true (driver_shows_text (driver, "Yours"));
  g_assert_true (driver_shows_text (driver, "Wins"));
  driver_press (driver, "Return");
  g_assert_false (driver_shows (driver, "drill_counts"));

  answer_with_play (driver, ZARY_GRADE_BEST, "Right: 1 of 1.");
  g_assert_false (driver_shows (driver, "drill_counts"));
}

static void test_answer_follows_a_choice (void)
{
  g_autoptr (Driver) driver = driver_new ();

  driver_show_page (driver, "drill");
  driver_click (driver, driver_find (driver, "drill_level"));
  driver_click (driver, driver_find_text (driver, "Hard"));
  driver_type (driver, "0");
  driver_press (driver, "Return");
  driver_find_text (driver, "you answered 0.");
}

int main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  g_test_add_func ("/drill/ticks", test_ticks);
  g_test_add_func ("/drill/right-ticks", test_right_ticks);
  g_test_add_func ("/drill/pips", test_pips);
  g_test_add_func ("/drill/plays", test_plays);
  g_test_add_func ("/drill/reset", test_reset);
  g_test_add_func ("/drill/choices", test_choices);
  g_test_add_func ("/drill/answer-follows-a-choice", test_answer_follows_a_choice);
  return g_test_run ();
}
