/* How long one frame of the dice chart takes. The pointer's read-out repaints it at every move. */
#include "tests/bench/bench.h"
#include "tests/widgets/paint/dice/ask.h"
#include "widgets/paint/dice/chart/chart.h"

#define WIDTH 1000
#define HEIGHT 600
#define RUNS 10

static void paint_frame (gconstpointer chart)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, WIDTH, HEIGHT);
  ZaryCanvas canvas = { cairo_create (surface), zary_theme_get (FALSE, FALSE) };
  ZaryDiceLayout layout;

  zary_dice_chart_paint (chart, &canvas, (ZaryRect){ 0, 0, WIDTH, HEIGHT }, &layout);
  zary_dice_chart_paint_readout (chart, &canvas, &layout, layout.shown.to, HEIGHT / 2.0);
  cairo_destroy (canvas.cr);
  cairo_surface_destroy (surface);
}

static double time_frame (ZaryDiceAnswer *answer, ZaryRelation relation, gboolean log)
{
  ZaryDiceChart chart = { answer, { .relation = relation, .log = log } };

  return 1000 * bench_time (paint_frame, &chart, RUNS);
}

int main (void)
{
  static const char *const cases[][2] = {
    { "1d4", "3" },
    { "3d6", "10" },
    { "100d6", "350" },
    { "1000d100", "50000" },
    { "3d6;4d6dl1;d20;2d10;2d20kh1;5d4", "15" },
    { "500d100;501d100;502d100;503d100;504d100;505d100", "25000" },
  };

  g_print ("%-48s %8s %8s %8s\n", "Milliseconds a frame, 1000x600", "exactly", "at least", "log");
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (ZaryDiceAnswer) answer = test_ask_dice (cases[i][0], cases[i][1]);

    g_print ("%-48s %8.1f %8.1f %8.1f\n", cases[i][0],
             time_frame (answer, ZARY_RELATION_EXACTLY, FALSE),
             time_frame (answer, ZARY_RELATION_AT_LEAST, FALSE),
             time_frame (answer, ZARY_RELATION_EXACTLY, TRUE));
  }
  return 0;
}
