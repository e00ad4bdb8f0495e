/* Paints the dice chart and reads its pixels. */
#include "tests/widgets/paint/dice/ask.h"
#include "widgets/paint/dice/chart/chart.h"
#include "widgets/paint/dice/sweep.h"

#include <math.h>

#define WIDTH 800
#define HEIGHT 500

typedef struct {
  cairo_surface_t *surface;
  ZaryDiceLayout layout;
} Painting;

static void painting_clear (Painting *self)
{
  cairo_surface_destroy (self->surface);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Painting, painting_clear)

static const ZaryTheme *get_theme (void)
{
  return zary_theme_get (FALSE, FALSE);
}

static Painting paint (ZaryDiceChart chart)
{
  Painting painting = { cairo_image_surface_create (CAIRO_FORMAT_RGB24, WIDTH, HEIGHT) };
  ZaryCanvas canvas = { cairo_create (painting.surface), get_theme () };

  zary_canvas_set_color (&canvas, canvas.theme->background);
  cairo_paint (canvas.cr);
  zary_dice_chart_paint (&chart, &canvas, (ZaryRect){ 0, 0, WIDTH, HEIGHT }, &painting.layout);
  g_assert_cmpint (cairo_status (canvas.cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_destroy (canvas.cr);
  cairo_surface_flush (painting.surface);
  return painting;
}

static gboolean has_color (const Painting *painting, int x, int y, ZaryColor color)
{
  const guchar *row = cairo_image_surface_get_data (painting->surface) +
                      (gssize) y * cairo_image_surface_get_stride (painting->surface);
  guint32 pixel;

  memcpy (&pixel, row + x * sizeof pixel, sizeof pixel);
  return fabs ((pixel >> 16 & 0xff) - 255 * color.red) < 2 &&
         fabs ((pixel >> 8 & 0xff) - 255 * color.green) < 2 &&
         fabs ((pixel & 0xff) - 255 * color.blue) < 2;
}

/* How many pixels of the plot's column at @total have @color. */
static int count_in_column (const Painting *painting, double total, ZaryColor color)
{
  const ZaryPlot *plot = &painting->layout.plot;
  int count = 0;

  for (int y = (int) plot->area.y + 1; y < plot->area.y + plot->area.height; y++)
    count += has_color (painting, (int) zary_plot_x (plot, total), y, color);
  return count;
}

static int count_in_plot (const Painting *painting, ZaryColor color)
{
  ZaryRect area = painting->layout.plot.area;
  int count = 0;

  for (int y = (int) area.y; y < area.y + area.height; y++)
    for (int x = (int) area.x; x < area.x + area.width; x++)
      count += has_color (painting, x, y, color);
  return count;
}

/* In pixels, on the vertical axis. */
static double get_height (const Painting *painting, double value)
{
  const ZaryPlot *plot = &painting->layout.plot;

  return zary_plot_y (plot, plot->y.min) - zary_plot_y (plot, value);
}

static void test_bars_are_as_tall_as_their_chances (void)
{
  static const int ways[][11] = {
    [ZARY_RELATION_EXACTLY] = { 1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1 },
    [ZARY_RELATION_AT_LEAST] = { 36, 35, 33, 30, 26, 21, 15, 10, 6, 3, 1 },
    [ZARY_RELATION_AT_MOST] = { 1, 3, 6, 10, 15, 21, 26, 30, 33, 35, 36 },
  };
  g_autoptr (ZaryDiceAnswer) answer = test_ask_dice ("2d6", NULL);

  for (ZaryRelation relation = 0; relation <= ZARY_RELATION_AT_MOST; relation++) {
    g_auto (Painting) painting = paint ((ZaryDiceChart){ answer, { .relation = relation } });

    /* Off centre, to miss the line of the mean. */
    for (int total = 2; total <= 12; total++)
      g_assert_cmpfloat_with_epsilon (
          count_in_column (&painting, total + 0.2, get_theme ()->neutral),
          get_height (&painting, ways[relation][total - 2] / 36.0), 2);
    g_assert_cmpint (count_in_column (&painting, 7, get_theme ()->marker), >, 100);
  }
}

static void test_cumulative_bars_have_no_holes (void)
{
  g_autoptr (ZaryDiceAnswer) answer = test_ask_dice ("d{1,2,6,7}", NULL);
  g_autoptr (ZaryDiceAnswer) sparse = test_ask_dice ("d{1,1000000}", NULL);

  for (ZaryRelation relation = ZARY_RELATION_AT_LEAST; relation <= ZARY_RELATION_AT_MOST;
       relation++) {
    g_auto (Painting) few = paint ((ZaryDiceChart){ answer, { .relation = relation } });
    g_auto (Painting) many = paint ((ZaryDiceChart){ sparse, { .relation = relation } });

    for (int total = 3; total <= 5; total++) {
      g_assert_cmpfloat_with_epsilon (count_in_column (&few, total + 0.2, get_theme ()->neutral),
                                      get_height (&few, 0.5), 2);
      g_assert_cmpfloat_with_epsilon (count_in_column (&many, total * 77777, get_theme ()->neutral),
                                      get_height (&many, 0.5), 2);
    }
  }
}

static void test_favourable_bars_are_hatched (void)
{
  g_autoptr (ZaryDiceAnswer) answer = test_ask_dice ("d4", "3");
  g_auto (Painting) painting = paint ((ZaryDiceChart){ answer });
  double height = get_height (&painting, 0.25);

  for (int total = 1; total <= 4; total++) {
    double share = count_in_column (&painting, total, get_theme ()->accent) / height;

    g_assert_cmpfloat (share, >=, total >= 3 ? 0.3 : 0);
    g_assert_cmpfloat (share, <=, total >= 3 ? 0.9 : 0);
  }
}

static void test_band_covers_only_favourable_bars (void)
{
  g_autoptr (ZaryDiceAnswer) answer = test_ask_dice ("10*d4", "21");
  g_auto (Painting) painting = paint ((ZaryDiceChart){ answer });
  const ZaryPlot *plot = &painting.layout.plot;

  for (int total = 10; total <= 40; total += 10)
    g_assert_cmpint (has_color (&painting, (int) zary_plot_x (plot, total), (int) plot->area.y + 3,
                                get_theme ()->background),
                     ==, total < 21);
}

static void test_set_has_a_band_for_each_run (void)
{
  g_autoptr (ZaryDiceAnswer) answer = test_ask_dice ("d6 = {1,2,5}", NULL);
  g_auto (Painting) painting = paint ((ZaryDiceChart){ answer });
  const ZaryPlot *plot = &painting.layout.plot;

  for (int total = 1; total <= 6; total++)
    g_assert_cmpint (has_color (&painting, (int) zary_plot_x (plot, total), (int) plot->area.y + 10,
                                get_theme ()->background),
                     ==, total > 2 && total != 5);
}

static void test_sweep_marks_each_answer (void)
{
  g_autoptr (ZaryDiceAnswer) answer = test_ask_dice ("for s=10,2,4: d(s) = 1", NULL);
  g_auto (Painting) painting = { cairo_image_surface_create (CAIRO_FORMAT_RGB24, WIDTH, HEIGHT) };
  const ZaryCanvas canvas = { cairo_create (painting.surface), get_theme () };
  const ZaryPlot plot = zary_dice_sweep_paint (&(ZaryDiceChart){ answer }, &canvas,
                                               (ZaryRect){ 0, 0, WIDTH, HEIGHT });
  /* The three marks, then the middle of the line that joins 4 to 10. */
  static const double points[][2] = { { 2, 0.5 }, { 4, 0.25 }, { 10, 0.1 }, { 7, 0.175 } };

  cairo_destroy (canvas.cr);
  cairo_surface_flush (painting.surface);
  for (gsize i = 0; i < G_N_ELEMENTS (points); i++) {
    const int x = (int) zary_plot_x (&plot, points[i][0]);
    const int y = (int) zary_plot_y (&plot, points[i][1]);
    int inked = 0;

    /* A slanted line fills a whole pixel only here and there. */
    for (int near = 0; near < 25; near++)
      inked += has_color (&painting, x - 2 + near % 5, y - 2 + near / 5, get_theme ()->accent);
    g_assert_cmpint (inked, >, i < 3 ? 20 : 0);
  }
}

static void test_concealing_hides_marks_and_figures (void)
{
  g_autoptr (ZaryDiceAnswer) answer = test_ask_dice ("2d6", "10");
  ZaryDiceChart chart = { answer, .concealed = TRUE };
  g_auto (Painting) painting = paint (chart);
  g_autofree char *readout = zary_dice_chart_describe_total (&chart, 7);

  g_assert_cmpint (count_in_plot (&painting, get_theme ()->accent), ==, 0);
  g_assert_cmpint (count_in_plot (&painting, get_theme ()->marker), ==, 0);
  g_assert_cmpstr (readout, ==, "exactly 7");
}

static void test_log_scale_reaches_the_smallest_chance (void)
{
  g_autoptr (ZaryDiceAnswer) answer = test_ask_dice ("1000d100", NULL);
  g_auto (Painting) whole = paint ((ZaryDiceChart){ answer, { .log = TRUE } });
  g_auto (Painting) tail =
      paint ((ZaryDiceChart){ answer, { .log = TRUE, .zoomed = TRUE, .zoom = { 1000, 1005 } } });

  g_assert_cmpint (whole.layout.shown.from, ==, 1000);
  g_assert_cmpfloat (whole.layout.plot.y.min, <, -2000);
  g_assert_cmpfloat (whole.layout.plot.y.min, >, -2100);
  g_assert_cmpint (count_in_column (&whole, 1100, get_theme ()->neutral), >, 5);
  /* One roll in 100^1000 gives 1000, and a thousand give 1001. */
  g_assert_cmpfloat_with_epsilon (count_in_column (&tail, 1000, get_theme ()->neutral),
                                  get_height (&tail, -2000), 2);
  g_assert_cmpfloat_with_epsilon (count_in_column (&tail, 1001, get_theme ()->neutral),
                                  get_height (&tail, -1997), 2);
}

static void test_linear_scale_goes_below_doubles (void)
{
  g_autoptr (ZaryDiceAnswer) answer = test_ask_dice ("1000d6", NULL);
  g_auto (Painting) painting =
      paint ((ZaryDiceChart){ answer, { .zoomed = TRUE, .zoom = { 1000, 1001 } } });

  /* 1000 / 6^1000 is 7.059 × 10^-776. */
  g_assert_cmpint (painting.layout.exponent, ==, -776);
  g_assert_cmpfloat_with_epsilon (count_in_column (&painting, 1001, get_theme ()->neutral),
                                  get_height (&painting, 7.059), 2);
  g_assert_cmpfloat (painting.layout.overview.height, >, 0);
}

static void test_six_curves_each_show (void)
{
  g_autoptr (ZaryDiceAnswer) answer = test_ask_dice ("3d6;4d6dl1;d20;2d10;2d20kh1;5d4", NULL);
  ZaryDiceChart chart = { answer };
  g_auto (Painting) painting = paint (chart);
  g_autofree char *readout = zary_dice_chart_describe_total (&chart, 20);

  for (guint series = 0; series < ZARY_SERIES_COUNT; series++)
    g_assert_cmpint (count_in_plot (&painting, get_theme ()->series[series]), >, 100);
  test_assert_contains (readout, "\nd20: 5");
  test_assert_contains (readout, "\n2d20kh1: 9.75");
}

static void test_curves_break_at_gaps (void)
{
  g_autoptr (ZaryDiceAnswer) answer = test_ask_dice ("d{1,2,5,6};d6", NULL);
  g_auto (Painting) painting = paint ((ZaryDiceChart){ answer });
  ZaryColor color = get_theme ()->series[0];

  g_assert_cmpint (count_in_column (&painting, 1.5, color), >, 0);
  g_assert_cmpint (count_in_column (&painting, 3, color), ==, 0);
  g_assert_cmpint (count_in_column (&painting, 4, color), ==, 0);
  g_assert_cmpint (count_in_column (&painting, 5.5, color), >, 0);
}

static void test_interleaved_totals_get_a_place_each (void)
{
  g_autoptr (ZaryDiceAnswer) interleaved = test_ask_dice ("d{2,4,9};d{1,6,8}", NULL);
  g_autoptr (ZaryDiceAnswer) tens = test_ask_dice ("10*d6;d{20,45}+30", NULL);
  g_auto (Painting) close = paint ((ZaryDiceChart){ interleaved });
  g_auto (Painting) wide = paint ((ZaryDiceChart){ tens });

  g_assert_cmpint (close.layout.step, ==, 1);
  g_assert_cmpint (wide.layout.step, ==, 10);
}

static void test_rolls_settle_on_the_bars (void)
{
  g_autoptr (ZaryDiceAnswer) answer = test_ask_dice ("d4", NULL);
  g_autoptr (ZarySimulation) simulation =
      zary_simulation_new (zary_dice_answer_get_entry (answer, 0)->expr, 1);

  while (zary_simulation_get_rolls (simulation) < 100)
    zary_simulation_roll (simulation, 1);
  g_auto (Painting) painting = paint ((ZaryDiceChart){ answer, .simulation = simulation });
  const ZaryPlot *plot = &painting.layout.plot;

  for (int total = 1; total <= 4; total++) {
    guint64 count =
        zary_simulation_count (simulation, (ZaryDiceTest){ ZARY_RELATION_EXACTLY, total });

    g_assert_true (has_color (&painting, (int) zary_plot_x (plot, total),
                              (int) zary_plot_y (plot, (double) count / 100), get_theme ()->text));
  }
}

int main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/dice/chart/bar-heights", test_bars_are_as_tall_as_their_chances);
  g_test_add_func ("/dice/chart/favourable-hatched", test_favourable_bars_are_hatched);
  g_test_add_func ("/dice/chart/band", test_band_covers_only_favourable_bars);
  g_test_add_func ("/dice/chart/concealed", test_concealing_hides_marks_and_figures);
  g_test_add_func ("/dice/chart/log-scale", test_log_scale_reaches_the_smallest_chance);
  g_test_add_func ("/dice/chart/linear-below-doubles", test_linear_scale_goes_below_doubles);
  g_test_add_func ("/dice/chart/six-curves", test_six_curves_each_show);
  g_test_add_func ("/dice/chart/gaps", test_curves_break_at_gaps);
  g_test_add_func ("/dice/chart/interleaved", test_interleaved_totals_get_a_place_each);
  g_test_add_func ("/dice/chart/rolls", test_rolls_settle_on_the_bars);
  g_test_add_func ("/dice/chart/no-holes", test_cumulative_bars_have_no_holes);
  g_test_add_func ("/dice/chart/set", test_set_has_a_band_for_each_run);
  g_test_add_func ("/dice/chart/sweep", test_sweep_marks_each_answer);
  return g_test_run ();
}
