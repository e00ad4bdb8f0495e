/* The pictures of a dice answer. */
#include <glib/gi18n-lib.h>

#include "core/dice/words/describe.h"
#include "widgets/paint/dice/square.h"
#include "widgets/paint/dice/tabulate.h"
#include "widgets/paint/picture.h"

/* Each batch is a few milliseconds' work. The legend gives the number of rolls that were made. */
#define MOST_BATCHES 1000

static ZaryDiceChart read_chart (const ZaryPicture *picture)
{
  g_autoptr (ZaryFields) settings = zary_fields_copy (picture->settings);

  zary_fields_set (settings, "view", picture->view->name);
  return (ZaryDiceChart){ .answer = ZARY_DICE_ANSWER (picture->answer),
                          .look = zary_dice_look_load (settings) };
}

static const ZaryDiceEntry *get_selected (const ZaryPicture *picture)
{
  ZaryDiceChart chart = read_chart (picture);

  return zary_dice_look_get_entry (&chart.look, chart.answer);
}

/* The rolls that the settings name, or NULL if they name none. */
static ZarySimulation *replay_rolls (const ZaryPicture *picture)
{
  ZaryDiceRolls rolls = zary_dice_rolls_load (picture->settings);
  ZarySimulation *simulation =
      rolls.count > 0 ? zary_simulation_new (get_selected (picture)->expr, rolls.seed) : NULL;

  for (guint batch = 0; rolls.count > 0 && batch < MOST_BATCHES; batch++)
    rolls.count -= zary_simulation_roll (simulation, rolls.count);
  return simulation;
}

static void describe_chart (const ZaryPicture *picture, ZaryCaption *caption)
{
  ZaryDiceChart chart = read_chart (picture);
  const char *label = _ (picture->view->label);

  /* Translators: %s is the name of a chart, such as "Chance of each total". */
  caption->title = chart.look.log ? g_strdup_printf (_ ("%s, log scale"), label) : g_strdup (label);
  caption->question = zary_dice_describe_whole_question (chart.answer);
  caption->answer = zary_dice_describe_whole_result (chart.answer);
}

static void paint_chart (const ZaryPicture *picture, const ZaryCanvas *canvas, ZaryRect area)
{
  ZaryDiceChart chart = read_chart (picture);
  g_autoptr (ZarySimulation) simulation = replay_rolls (picture);

  chart.simulation = simulation;
  zary_dice_chart_paint (&chart, canvas, area, NULL);
}

static void tabulate_chart (const ZaryPicture *picture, ZaryCsv *csv)
{
  ZaryDiceChart chart = read_chart (picture);
  g_autoptr (ZarySimulation) simulation = replay_rolls (picture);

  chart.simulation = simulation;
  zary_dice_tabulate_chart (&chart, csv);
}

static gboolean check_square (const ZaryPicture *picture, GError **error)
{
  ZarySquare square;

  return zary_square_init (&square, get_selected (picture), error);
}

static void describe_square (const ZaryPicture *picture, ZaryCaption *caption)
{
  caption->title = g_strdup (_ (picture->view->label));
  caption->question = zary_dice_describe_question (get_selected (picture));
  caption->answer = zary_dice_describe_result (get_selected (picture));
}

static void paint_square (const ZaryPicture *picture, const ZaryCanvas *canvas, ZaryRect area)
{
  const ZaryDiceEntry *entry = get_selected (picture);
  ZarySquare square;

  if (zary_square_init (&square, entry, NULL))
    zary_dice_square_paint (&square, entry->chance != NULL, canvas, area);
}

static void tabulate_square (const ZaryPicture *picture, ZaryCsv *csv)
{
  const ZaryDiceEntry *entry = get_selected (picture);
  ZarySquare square;

  if (zary_square_init (&square, entry, NULL))
    zary_dice_tabulate_square (&square, entry->chance != NULL, csv);
}

static const ZaryView exactly_view = {
  .name = "exactly",
  .label = N_ ("Chance of each total"),
  .describe = describe_chart,
  .paint = paint_chart,
  .tabulate = tabulate_chart,
};

static const ZaryView at_least_view = {
  .name = "at-least",
  .label = N_ ("Chance of each total or more"),
  .describe = describe_chart,
  .paint = paint_chart,
  .tabulate = tabulate_chart,
};

static const ZaryView at_most_view = {
  .name = "at-most",
  .label = N_ ("Chance of each total or less"),
  .describe = describe_chart,
  .paint = paint_chart,
  .tabulate = tabulate_chart,
};

static const ZaryView square_view = {
  .name = "square",
  .label = N_ ("Outcome square"),
  .check = check_square,
  .describe = describe_square,
  .paint = paint_square,
  .tabulate = tabulate_square,
};

const ZaryView *const zary_dice_views[] = { &exactly_view, &at_least_view, &at_most_view,
                                            &square_view, NULL };
