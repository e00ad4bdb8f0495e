#include <glib/gstdio.h>

#include "app/pages/nardy/drill/model.h"
#include "core/nardy/drill/describe.h"
#include "tests/support/models.h"

#define TWO_TALLIES                                                                                \
  "[hits easy]\nasked=5\nright=4\nstreak=2\nbest-streak=3\n\n[pips "                               \
  "hard]\nasked=7\nright=1\nstreak=0\nbest-streak=1\n"

typedef struct {
  ZarySession *session;
  ZaryDrillModel *model;
} Run;

static void quit (Run *run)
{
  g_clear_object (&run->model);
  g_clear_pointer (&run->session, zary_session_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Run, quit)

static void restart (Run *run)
{
  quit (run);
  run->session = zary_session_open ();
  run->model = test_model_start (ZARY_TYPE_DRILL_MODEL, run->session);
}

/* The first start after an upgrade from the release that wrote @old_scores. */
static Run upgrade (const char *old_scores)
{
  g_autofree char *folder = g_build_filename (g_get_user_state_dir (), "zary", NULL);
  g_autofree char *scores = g_build_filename (folder, "drill.ini", NULL);
  g_autofree char *session = g_build_filename (folder, "session.ini", NULL);
  Run run = { 0 };

  g_mkdir_with_parents (folder, 0700);
  g_remove (session);
  g_assert_true (g_file_set_contents (scores, old_scores, -1, NULL));
  restart (&run);
  return run;
}

static void assert_tally (const Run *run, ZaryDrillKind kind, ZaryDrillLevel level,
                          const char *expected)
{
  zary_drill_model_choose (run->model, kind, level);

  g_autofree char *text = zary_drill_describe_tally (zary_drill_model_get_tally (run->model));
  g_assert_cmpstr (text, ==, expected);
}

static void answer_wrongly (const Run *run)
{
  zary_drill_model_type (run->model, "0");
  zary_drill_model_go_on (run->model);
  g_assert_true (zary_drill_model_get_round (run->model)->is_marked);
  zary_drill_model_go_on (run->model);
}

static void test_old_scores_are_carried_over_once (void)
{
  g_auto (Run) run = upgrade ("[Card]\nkind=pips\nlevel=hard\nseed=3782768923\n\n" TWO_TALLIES);
  ZaryDrillCard card = zary_drill_model_get_round (run.model)->card;

  g_assert_cmpint (card.kind, ==, ZARY_DRILL_PIPS);
  g_assert_cmpint (card.level, ==, ZARY_DRILL_HARD);
  g_assert_cmpuint (card.seed, ==, 3782768923U);
  answer_wrongly (&run);
  restart (&run);
  assert_tally (&run, ZARY_DRILL_PIPS, ZARY_DRILL_HARD, "Right: 1 of 8. In a row: 0, best 1.");
  assert_tally (&run, ZARY_DRILL_HITS, ZARY_DRILL_EASY, "Right: 4 of 5. In a row: 2, best 3.");
}

static void test_a_stray_line_costs_no_score (void)
{
  g_autofree char *damaged = test_read_file (test_data_path ("inputs/drill-damaged.ini"));
  g_auto (Run) run = upgrade (damaged);

  assert_tally (&run, ZARY_DRILL_HITS, ZARY_DRILL_EASY, "Right: 0 of 250. In a row: 0, best 0.");
}

static void test_a_damaged_line_costs_only_itself (void)
{
  static const char *const cases[][3] = {
    { "[pips hard]", "[pips ha", "Right: 4 of 5. In a row: 2, best 3." },
    { "[pips hard]", "\xff\x01", "Right: 4 of 5. In a row: 2, best 3." },
    { "asked=5", "asked=5x", "Right: 4 of 4. In a row: 2, best 3." },
    { "right=4", "right 4", "Right: 3 of 5. In a row: 2, best 3." },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GString) text = g_string_new (TWO_TALLIES);
    g_string_replace (text, cases[i][0], cases[i][1], 1);

    g_auto (Run) run = upgrade (text->str);
    assert_tally (&run, ZARY_DRILL_HITS, ZARY_DRILL_EASY, cases[i][2]);
  }
}

static void test_undoing_a_reset_keeps_later_answers (void)
{
  g_auto (Run) run = upgrade (TWO_TALLIES);

  zary_drill_model_reset (run.model);
  assert_tally (&run, ZARY_DRILL_HITS, ZARY_DRILL_EASY, "No answers yet at this level.");
  assert_tally (&run, ZARY_DRILL_PIPS, ZARY_DRILL_HARD, "Right: 1 of 7. In a row: 0, best 1.");
  answer_wrongly (&run);
  zary_page_model_undo (ZARY_PAGE_MODEL (run.model));
  assert_tally (&run, ZARY_DRILL_PIPS, ZARY_DRILL_HARD, "Right: 1 of 8. In a row: 0, best 1.");
  assert_tally (&run, ZARY_DRILL_HITS, ZARY_DRILL_EASY, "Right: 4 of 5. In a row: 2, best 3.");
}

static void test_the_position_is_the_question (void)
{
  g_auto (Run) run = upgrade ("[Card]\nkind=landings\n");
  const ZaryDrillRound *round = zary_drill_model_get_round (run.model);
  ZaryNardyAnswer *answer = ZARY_NARDY_ANSWER (test_model_settle (run.model));

  g_assert_true (zary_position_equal (&zary_nardy_answer_get_question (answer)->position,
                                      &zary_nardy_answer_get_question (round->dealt)->position));
  test_assert_contains (test_model_get (run.model, "goal"), "land:");
}

int main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/drill/model/old-scores", test_old_scores_are_carried_over_once);
  g_test_add_func ("/drill/model/stray-line", test_a_stray_line_costs_no_score);
  g_test_add_func ("/drill/model/damaged-line", test_a_damaged_line_costs_only_itself);
  g_test_add_func ("/drill/model/reset", test_undoing_a_reset_keeps_later_answers);
  g_test_add_func ("/drill/model/question", test_the_position_is_the_question);
  return g_test_run ();
}
