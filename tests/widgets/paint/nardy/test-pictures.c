/* The nardy painters, judged by their pixels, captions and tables. */
#include "core/nardy/formats/text.h"
#include "core/nardy/topic.h"
#include "tests/support/support.h"
#include "widgets/paint/nardy/board/board.h"
#include "widgets/paint/nardy/board/words.h"
#include "widgets/paint/nardy/cells.h"
#include "widgets/paint/picture.h"
#include "widgets/paint/topics.h"

#define WIDTH 900
#define HEIGHT 560
#define MARGIN 20

static const ZaryRect area = { MARGIN, MARGIN, WIDTH - 2 * MARGIN, HEIGHT - 2 * MARGIN };

static void clear_sheet (ZaryCanvas *sheet)
{
  g_assert_cmpint (cairo_status (sheet->cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_destroy (sheet->cr);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (ZaryCanvas, clear_sheet)

static ZaryCanvas new_sheet (void)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, WIDTH, HEIGHT);
  ZaryCanvas sheet = { cairo_create (surface), zary_theme_get (FALSE, FALSE) };

  cairo_surface_destroy (surface);
  cairo_set_source_rgb (sheet.cr, 1, 1, 1);
  cairo_paint (sheet.cr);
  return sheet;
}

/* From 0 for black to 255 for white. */
static int get_grey (const ZaryCanvas *sheet, double x, double y)
{
  cairo_surface_t *surface = cairo_get_target (sheet->cr);
  guint32 pixel = 0;

  cairo_surface_flush (surface);
  memcpy (&pixel,
          cairo_image_surface_get_data (surface) +
              (gsize) y * cairo_image_surface_get_stride (surface) + (gsize) x * sizeof pixel,
          sizeof pixel);
  return (int) ((pixel >> 16 & 0xff) * 30 + (pixel >> 8 & 0xff) * 59 + (pixel & 0xff) * 11) / 100;
}

/* The pixels within @rect that clearly differ in a grey print. */
static int count_differences (const ZaryCanvas *first, const ZaryCanvas *second, ZaryRect rect)
{
  int count = 0;

  for (int y = (int) rect.y; y < rect.y + rect.height; y++)
    for (int x = (int) rect.x; x < rect.x + rect.width; x++)
      count += ABS (get_grey (first, x, y) - get_grey (second, x, y)) > 30;
  return count;
}

static ZaryBoardScene read_scene (const char *position)
{
  ZaryBoardScene scene = { 0 };

  g_assert_true (zary_position_parse (&scene.position, position, NULL));
  return scene;
}

static ZaryCanvas paint_scene (const ZaryBoardScene *scene)
{
  ZaryCanvas sheet = new_sheet ();

  zary_board_paint (&sheet, area, scene);
  return sheet;
}

static ZaryBoardXY locate (const ZaryBoardScene *scene, int point, int slot)
{
  ZaryBoardLayout layout = zary_board_get_layout (scene, area);

  return zary_board_layout_get_slot (&layout, (ZaryBoardPlace){ point }, slot);
}

static ZaryRect around (ZaryBoardXY centre)
{
  return (ZaryRect){ centre.x - 14, centre.y - 14, 28, 28 };
}

static ZaryAnswer *ask (const char *position, const char *key, const char *value)
{
  g_autoptr (ZaryFields) question = zary_fields_new_with ("position", position, key, value, NULL);
  g_autoptr (GError) error = NULL;
  ZaryAnswer *answer = zary_nardy_topic.answer (question, NULL, NULL, &error);

  g_assert_no_error (error);
  return answer;
}

static ZaryPicture *choose (ZaryAnswer *answer, const char *name, GError **error)
{
  g_autoptr (ZaryFields) settings = zary_fields_new ();

  return zary_picture_choose (&zary_nardy_topic, name, answer, settings, error);
}

static ZaryPicture *choose_with (ZaryAnswer *answer, const char *name, const char *key,
                                 const char *value)
{
  g_autoptr (ZaryFields) settings = zary_fields_new_with (key, value, NULL);

  return zary_picture_choose (&zary_nardy_topic, name, answer, settings, NULL);
}

static void test_colours_stay_on_a_turn (void)
{
  ZaryBoardScene scene = read_scene ("short me=bar,13x7,6x2 opp=bar,19x3,8");
  ZaryBoardScene turned = { zary_position_turn (&scene.position), { ZARY_PLAYER_BLACK } };
  ZaryBoardLayout layout = zary_board_get_layout (&scene, area);
  g_auto (ZaryCanvas) before = paint_scene (&scene);
  g_auto (ZaryCanvas) after = paint_scene (&turned);
  ZaryRect fields = layout.halves[0];

  fields.width = layout.halves[1].x + layout.halves[1].width - fields.x;
  g_assert_cmpint (get_grey (&before, locate (&scene, 6, 2).x, locate (&scene, 6, 2).y), >, 220);
  g_assert_cmpint (get_grey (&before, locate (&scene, 8, 1).x, locate (&scene, 8, 1).y), <, 60);
  g_assert_cmpint (count_differences (&before, &after, fields), ==, 0);
  g_assert_cmpint (count_differences (&before, &after, around (locate (&scene, 6, 0))), >, 20);
}

static void test_tall_stack_shows_its_size (void)
{
  ZaryBoardScene fifteen = read_scene ("long me=24x15 opp=");
  ZaryBoardScene nine = read_scene ("long me=24x9 opp=");
  g_auto (ZaryCanvas) first = paint_scene (&fifteen);
  g_auto (ZaryCanvas) second = paint_scene (&nine);

  g_assert_cmpint (count_differences (&first, &second, around (locate (&nine, 24, 5))), >, 40);
  g_assert_cmpint (count_differences (&first, &second, around (locate (&nine, 24, 4))), ==, 0);
}

static void test_forbidden_roll_is_marked (void)
{
  g_autoptr (ZaryAnswer) any = ask ("short me=13 opp=10x2,9x2,6", "roll", "43");
  ZaryNardyAnswer *answer = ZARY_NARDY_ANSWER (any);
  ZaryBoardScene plain = read_scene ("short me=13 opp=10x2,9x2,6");
  ZaryBoardScene scene = plain;

  zary_board_scene_add_play (&scene, answer, zary_nardy_answer_suggest_play (answer));
  g_assert_true (scene.route_is_forbidden);
  g_assert_cmphex (scene.obstacles, ==, ZARY_PLACE_BIT (10) | ZARY_PLACE_BIT (9));

  g_auto (ZaryCanvas) first = paint_scene (&plain);
  g_auto (ZaryCanvas) second = paint_scene (&scene);

  g_assert_cmpint (count_differences (&first, &second, around (locate (&plain, 10, 1))), >, 100);
  g_assert_cmpint (count_differences (&first, &second, around (locate (&plain, 9, 1))), >, 100);
  g_assert_cmpint (count_differences (&first, &second, around (locate (&plain, 20, 1))), ==, 0);
}

static void test_blocks_are_judged_apart (void)
{
  ZaryBoardScene alone = read_scene ("long me=11,10,9,8,7,6 opp=12x14,3");
  ZaryBoardScene with_forbidden =
      read_scene ("long me=24,23,22,21,20,19,11,10,9,8,7,6 opp=12x14,3");
  g_auto (ZaryCanvas) first = paint_scene (&alone);
  g_auto (ZaryCanvas) second = paint_scene (&with_forbidden);
  ZaryRect quarter = zary_board_get_layout (&alone, area).halves[0];

  zary_rect_cut_top (&quarter, quarter.height / 2);
  g_assert_cmpint (count_differences (&first, &second, quarter), ==, 0);
}

static void test_shots_lie_on_blots (void)
{
  ZaryBoardScene scene = read_scene ("short me=8,6x2 opp=1x2");
  g_auto (ZaryCanvas) plain = paint_scene (&scene);

  scene.shows_shots = TRUE;
  g_auto (ZaryCanvas) overlaid = paint_scene (&scene);

  g_assert_cmpint (count_differences (&plain, &overlaid, around (locate (&scene, 8, 1))), >, 100);
  g_assert_cmpint (count_differences (&plain, &overlaid, around (locate (&scene, 6, 1))), ==, 0);
}

static void test_order_of_a_double_is_not_drawn (void)
{
  ZaryBoardScene scene = read_scene ("long");

  scene.route = (ZaryRoute){ 4, { { 24, 20, 4 }, { 20, 16, 4 }, { 24, 20, 4 }, { 20, 16, 4 } } };
  g_auto (ZaryCanvas) one_by_one = paint_scene (&scene);

  scene.route = (ZaryRoute){ 4, { { 24, 20, 4 }, { 24, 20, 4 }, { 20, 16, 4 }, { 20, 16, 4 } } };
  g_auto (ZaryCanvas) in_pairs = paint_scene (&scene);

  g_assert_cmpint (count_differences (&one_by_one, &in_pairs, area), ==, 0);
}

static void test_cells_differ_in_grey (void)
{
  const ZaryRect rect = { 0, 0, 50, 30 };

  for (ZaryCellKind one = ZARY_CELL_SUCCEEDS; one <= ZARY_CELL_WRONG; one++) {
    for (ZaryCellKind other = ZARY_CELL_SUCCEEDS; other < one; other++) {
      g_auto (ZaryCanvas) first = new_sheet ();
      g_auto (ZaryCanvas) second = new_sheet ();

      zary_cell_paint (&first, rect, 4, 3, (ZaryCell){ one }, FALSE);
      zary_cell_paint (&second, rect, 4, 3, (ZaryCell){ other }, FALSE);
      g_assert_cmpint (count_differences (&first, &second, rect), >, 20);
    }
  }
}

static void test_ticks_are_marked (void)
{
  ZaryCells cells = zary_cells_of_ticks (0x3, 0x5);

  g_assert_cmpint (cells.by_roll[0].kind, ==, ZARY_CELL_SUCCEEDS);
  g_assert_cmpint (cells.by_roll[1].kind, ==, ZARY_CELL_WRONG);
  g_assert_cmpint (cells.by_roll[2].kind, ==, ZARY_CELL_MISSED);
  g_assert_cmpint (cells.by_roll[3].kind, ==, ZARY_CELL_BLANK);
}

static void test_board_in_words (void)
{
  ZaryBoardScene scene = read_scene ("short me=bar,13x2 opp=8");
  g_autofree char *words = zary_board_describe (&scene);

  g_assert_cmpstr (words, ==,
                   "Short nardy, numbered for White, who is on roll. "
                   "White: 51 pips, 12 off the board. On the bar: 1 white checker. "
                   "Point 13: 2 white checkers. "
                   "Black: 17 pips, 14 off the board. Point 8: 1 black checker.");
}

static void test_play_is_named_once (void)
{
  /* The verdict is "16/11* does it", which has the text of another play within it. */
  g_autoptr (ZaryAnswer) any = ask ("short me=16,6 opp=11", "roll", "32");
  ZaryNardyAnswer *answer = ZARY_NARDY_ANSWER (any);
  ZaryBoardScene scene = read_scene ("short me=16,6 opp=11");

  zary_board_scene_add_play (&scene, answer, 0);
  g_assert_null (zary_board_describe_play (&scene, answer));

  zary_board_scene_add_play (&scene, answer, 3);
  g_autofree char *words = zary_board_describe_play (&scene, answer);

  g_assert_cmpstr (words, ==, "The play shown: 6/1");
}

typedef struct {
  const char *position, *key, *value;
  const char *view, *answer, *row;
} ViewCase;

static void assert_view_shows (const ZaryPicture *picture, const char *headline, const char *row)
{
  g_autoptr (ZaryCsv) csv = zary_csv_new ();
  g_auto (ZaryCaption) caption = { 0 };
  g_auto (ZaryCanvas) blank = new_sheet ();
  g_auto (ZaryCanvas) sheet = new_sheet ();

  picture->view->describe (picture, &caption);
  test_assert_contains (caption.answer, headline);

  picture->view->paint (picture, &sheet, area);
  int inside = count_differences (&blank, &sheet, zary_rect_inset (area, -2));

  g_assert_cmpint (inside, >, 50000);
  g_assert_cmpint (count_differences (&blank, &sheet, (ZaryRect){ 0, 0, WIDTH, HEIGHT }), ==,
                   inside);

  picture->view->tabulate (picture, csv);
  g_autoptr (GBytes) bytes = zary_csv_steal_bytes (csv, NULL);
  g_autofree char *table = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));

  test_assert_contains (table, row);
}

static void test_view (gconstpointer data)
{
  const ViewCase *expected = data;
  g_autoptr (ZaryAnswer) answer = ask (expected->position, expected->key, expected->value);
  g_autoptr (ZaryPicture) picture = choose (answer, NULL, NULL);

  g_assert_cmpstr (picture->view->name, ==, expected->view);
  assert_view_shows (picture, expected->answer, expected->row);
}

static void test_settings_select_a_roll (void)
{
  g_autoptr (ZaryAnswer) asked = ask ("short", "roll", "31");
  g_autoptr (ZaryAnswer) plain = ask ("short", NULL, NULL);
  g_autoptr (ZaryPicture) by_question = choose (asked, "board", NULL);
  g_autoptr (ZaryPicture) by_setting = choose_with (plain, "board", "roll", "31");
  g_auto (ZaryCanvas) first = new_sheet ();
  g_auto (ZaryCanvas) second = new_sheet ();

  by_question->view->paint (by_question, &first, area);
  by_setting->view->paint (by_setting, &second, area);
  g_assert_cmpint (count_differences (&first, &second, area), ==, 0);
}

static void test_headline_is_about_the_picture (void)
{
  static const struct {
    const char *position, *asked, *asked_value, *setting, *value, *headline;
  } cases[] = {
    { "short me=6x3 opp=1x2", "shots", "true", "roll", "66", "6/off(3) leaves 0 shots" },
    { "short me=6x3 opp=1x2", "shots", "true", "roll", "63", "leaves 2" },
    { "short", "goal", "full", "focus", "pips.me", "167" },
    { "short", "roll", "66", "focus", "len(plays)", "11" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (ZaryAnswer) answer = ask (cases[i].position, cases[i].asked, cases[i].asked_value);
    g_autoptr (ZaryPicture) picture = choose_with (answer, NULL, cases[i].setting, cases[i].value);
    g_auto (ZaryCaption) caption = { 0 };

    zary_picture_get_caption (picture, &caption);
    test_assert_contains (caption.answer, cases[i].headline);
    g_assert_null (strchr (caption.answer, '%'));
  }
}

/* Two questions with one board and different answers must look the same. */
static void test_concealed_gives_nothing_away (void)
{
  g_autoptr (ZaryAnswer) hit = ask ("short me=13 opp=10x2,9x2,6", "goal", "hit");
  g_autoptr (ZaryAnswer) full = ask ("short me=13 opp=10x2,9x2,6", "goal", "full");
  g_autoptr (ZaryAnswer) shots = ask ("short me=13 opp=10x2,9x2,6", "shots", "true");
  g_autoptr (ZaryPicture) reference = choose_with (hit, NULL, "roll", "43");
  ZaryAnswer *others[] = { full, shots };
  g_auto (ZaryCanvas) expected = new_sheet ();

  reference->concealed = TRUE;
  reference->view->paint (reference, &expected, area);
  for (guint i = 0; i < G_N_ELEMENTS (others); i++) {
    g_autoptr (ZaryPicture) picture = choose_with (others[i], NULL, "roll", "43");
    g_auto (ZaryCanvas) sheet = new_sheet ();

    picture->concealed = TRUE;
    picture->view->paint (picture, &sheet, area);
    g_assert_cmpint (count_differences (&expected, &sheet, area), ==, 0);
  }
}

static ZaryAnswer *judge (const char *gammons, const char *depth)
{
  g_autoptr (ZaryFields) question =
      zary_fields_new_with ("position", "short", "roll", "31", "judge", "true", "plays", "13/9",
                            "gammons", gammons, "depth", depth, NULL);

  return zary_nardy_topic.answer (question, NULL, NULL, NULL);
}

static void test_judge_views (void)
{
  static const char *const cases[][3] = {
    { "ranking", "8/5 6/5", "1,best,0,8∕5 6∕5," },
    { "why", "against 8/5 6/5", "\"Shots left, of 36\",6,0" },
  };
  g_autoptr (ZaryAnswer) answer = judge ("true", "1");
  g_autoptr (ZaryAnswer) other = judge ("false", "0");

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (ZaryPicture) picture = choose (answer, cases[i][0], NULL);
    g_autoptr (ZaryPicture) other_picture = choose (other, cases[i][0], NULL);
    g_auto (ZaryCanvas) first = new_sheet ();
    g_auto (ZaryCanvas) second = new_sheet ();

    assert_view_shows (picture, cases[i][1], cases[i][2]);

    /* Other figures, and no trace of them. */
    picture->concealed = other_picture->concealed = TRUE;
    picture->view->paint (picture, &first, area);
    picture->view->paint (other_picture, &second, area);
    g_assert_cmpint (count_differences (&first, &second, area), ==, 0);
  }
}

static void test_missing_views_say_why (void)
{
  g_autoptr (ZaryAnswer) answer = ask ("long", NULL, NULL);
  g_autoptr (GError) shots_error = NULL;
  g_autoptr (GError) race_error = NULL;

  g_assert_null (choose (answer, "shots", &shots_error));
  test_assert_contains (shots_error->message, "short nardy");
  g_assert_null (choose (answer, "race", &race_error));
  test_assert_contains (race_error->message, "home");
}

int main (int argc, char **argv)
{
  static const ViewCase views[] = {
    { "short me=13 opp=10x2,9x2,6", "roll", "43", "board", "4 of 36", ",2,0,0,closed points," },
    { "short me=6x2 opp=24x2", "shots", "true", "shots", "0", "Fewest shots" },
    { "short me=6 opp=24", "race", "true", "race", "75", "1,0.75,1" },
    { "short me=6 opp=24", "judge", "true", "judge", "75", "2–1,2,-1.5,6∕3,0," },
  };

  test_init (&argc, &argv);
  g_test_add_func ("/nardy/board/turn", test_colours_stay_on_a_turn);
  g_test_add_func ("/nardy/board/tall-stack", test_tall_stack_shows_its_size);
  g_test_add_func ("/nardy/board/forbidden", test_forbidden_roll_is_marked);
  g_test_add_func ("/nardy/board/two-blocks", test_blocks_are_judged_apart);
  g_test_add_func ("/nardy/board/shots", test_shots_lie_on_blots);
  g_test_add_func ("/nardy/board/double", test_order_of_a_double_is_not_drawn);
  g_test_add_func ("/nardy/board/words", test_board_in_words);
  g_test_add_func ("/nardy/board/play-named-once", test_play_is_named_once);
  g_test_add_func ("/nardy/cells/grey", test_cells_differ_in_grey);
  g_test_add_func ("/nardy/cells/ticks", test_ticks_are_marked);
  g_test_add_func ("/nardy/views/roll-setting", test_settings_select_a_roll);
  g_test_add_func ("/nardy/views/headline", test_headline_is_about_the_picture);
  g_test_add_func ("/nardy/views/concealed", test_concealed_gives_nothing_away);
  g_test_add_func ("/nardy/views/judged-plays", test_judge_views);
  g_test_add_func ("/nardy/views/missing", test_missing_views_say_why);
  for (guint i = 0; i < G_N_ELEMENTS (views); i++) {
    g_autofree char *path = g_strconcat ("/nardy/views/", views[i].view, NULL);

    g_test_add_data_func (path, &views[i], test_view);
  }
  return g_test_run ();
}
