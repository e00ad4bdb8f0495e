#include "widgets/paint/dice/views.h"

#include <glib/gi18n-lib.h>

#include "core/base/error.h"
#include "core/dice/words/describe.h"
#include "core/dice/words/headline.h"
#include "core/dice/words/reading.h"
#include "widgets/paint/dice/square.h"
#include "widgets/paint/dice/sweep.h"
#include "widgets/paint/dice/tabulate.h"

/* Each batch is a few milliseconds' work. The legend gives the number of rolls that were made. */
#define MOST_BATCHES 1000
#define MOST_ROLLS_SPELT_OUT 2

static void load_look (gpointer look, const ZaryFields *settings)
{
  *(ZaryDiceLook *) look = zary_dice_look_load (settings);
}

static ZaryDiceChart read_chart (const ZaryPicture *picture)
{
  ZaryDiceChart chart = { .answer = ZARY_DICE_ANSWER (picture->answer),
                          .look = *(const ZaryDiceLook *) picture->look,
                          .concealed = picture->concealed };

  chart.look.relation = zary_dice_look_find_relation (picture->view->name);
  return chart;
}

static const ZaryDiceEntry *get_selected (const ZaryPicture *picture)
{
  return zary_dice_look_get_entry (picture->look, ZARY_DICE_ANSWER (picture->answer));
}

/* The rolls that the look names, or NULL if it names none. */
static ZarySimulation *replay_rolls (const ZaryPicture *picture)
{
  const ZaryDiceLook *look = picture->look;
  guint missing = look->rolls;
  ZarySimulation *simulation =
      missing > 0 ? zary_simulation_new (get_selected (picture)->expr, look->seed) : NULL;

  for (guint batch = 0; missing > 0 && batch < MOST_BATCHES; batch++)
    missing -= zary_simulation_roll (simulation, missing);
  return simulation;
}

static const ZaryDiceSweep *get_sweep (const ZaryPicture *picture)
{
  return zary_dice_answer_get_sweep (ZARY_DICE_ANSWER (picture->answer));
}

static const char *get_focus (const ZaryPicture *picture)
{
  return zary_fields_get (picture->settings, "focus", NULL);
}

/* The notation of the rolls that @question names, in words; NULL if there are too many. */
static char *describe_rolls (ZaryDiceAnswer *answer, const char *question)
{
  const guint count = zary_dice_answer_get_count (answer);
  if (count > MOST_ROLLS_SPELT_OUT)
    return NULL;

  GString *text = g_string_new (NULL);
  for (guint i = 0; i < count; i++) {
    const ZaryDiceEntry *entry = zary_dice_answer_get_entry (answer, i);
    if (count > 1 && strstr (question, entry->label) == NULL)
      continue;
    g_autofree char *reading = zary_dice_describe_reading (entry->expr);

    if (count > 1)
      g_string_append_printf (text, "%s%s. ", text->len > 0 ? " " : "", entry->label);
    g_string_append (text, reading);
  }
  return g_string_free (text, FALSE);
}

static void describe_headline (const ZaryPicture *picture, ZaryCaption *caption)
{
  g_auto (ZaryDiceHeadline) headline = zary_dice_headline_make (
      ZARY_DICE_ANSWER (picture->answer), get_selected (picture), get_focus (picture));

  caption->question = g_steal_pointer (&headline.question);
  caption->answer = headline.detail != NULL
                        ? g_strdup_printf ("%s (%s)", headline.value, headline.detail)
                        : g_strdup (headline.value);
}

static gboolean check_chart (const ZaryPicture *picture, GError **error)
{
  return get_sweep (picture) == NULL ||
         zary_refuse (error, _ ("A sweep is drawn against its values: choose the view “sweep”."));
}

static void describe_chart (const ZaryPicture *picture, ZaryCaption *caption)
{
  ZaryDiceChart chart = read_chart (picture);
  const char *name = zary_dice_describe_chart (chart.answer, chart.look.relation);

  /* Translators: %s is the name of a chart, such as "Chance of each total". */
  caption->title = chart.look.log ? g_strdup_printf (_ ("%s, log scale"), name) : g_strdup (name);
  if (zary_dice_answer_get_count (chart.answer) == 1 || get_focus (picture) != NULL) {
    describe_headline (picture, caption);
  } else {
    caption->question = zary_dice_describe_whole_question (chart.answer);
    caption->answer = zary_dice_describe_whole_result (chart.answer);
  }
  caption->given = describe_rolls (chart.answer, caption->question);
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

static gboolean check_sweep (const ZaryPicture *picture, GError **error)
{
  return get_sweep (picture) != NULL ||
         zary_refuse (error, _ ("This view needs a sweep, such as “for n=1..10: (n)d6”."));
}

static void describe_sweep (const ZaryPicture *picture, ZaryCaption *caption)
{
  const ZaryDiceSweep *sweep = get_sweep (picture);

  caption->title =
      g_strdup_printf (get_selected (picture)->chance != NULL ? _ ("Chance for each value of %s")
                                                              : _ ("Mean for each value of %s"),
                       sweep->name);
  describe_headline (picture, caption);
}

static void paint_sweep (const ZaryPicture *picture, const ZaryCanvas *canvas, ZaryRect area)
{
  ZaryDiceChart chart = read_chart (picture);

  zary_dice_sweep_paint (&chart, canvas, area);
}

static void tabulate_sweep (const ZaryPicture *picture, ZaryCsv *csv)
{
  ZaryDiceChart chart = read_chart (picture);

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
  describe_headline (picture, caption);
}

static void paint_square (const ZaryPicture *picture, const ZaryCanvas *canvas, ZaryRect area)
{
  const ZaryDiceEntry *entry = get_selected (picture);
  ZarySquare square;

  if (zary_square_init (&square, entry, NULL))
    zary_dice_square_paint (&square, entry->chance != NULL && !picture->concealed, canvas, area);
}

static void tabulate_square (const ZaryPicture *picture, ZaryCsv *csv)
{
  const ZaryDiceEntry *entry = get_selected (picture);
  ZarySquare square;

  if (zary_square_init (&square, entry, NULL))
    zary_dice_tabulate_square (&square,
                               zary_dice_describe_unit (ZARY_DICE_ANSWER (picture->answer)),
                               entry->chance != NULL, csv);
}

static const ZaryView exactly_view = {
  .name = "exactly",
  .label = N_ ("Chance of each total"),
  .look_size = sizeof (ZaryDiceLook),
  .load_look = load_look,
  .check = check_chart,
  .describe = describe_chart,
  .paint = paint_chart,
  .tabulate = tabulate_chart,
};

static const ZaryView at_least_view = {
  .name = "at-least",
  .label = N_ ("Chance of each total or more"),
  .look_size = sizeof (ZaryDiceLook),
  .load_look = load_look,
  .check = check_chart,
  .describe = describe_chart,
  .paint = paint_chart,
  .tabulate = tabulate_chart,
};

static const ZaryView at_most_view = {
  .name = "at-most",
  .label = N_ ("Chance of each total or less"),
  .look_size = sizeof (ZaryDiceLook),
  .load_look = load_look,
  .check = check_chart,
  .describe = describe_chart,
  .paint = paint_chart,
  .tabulate = tabulate_chart,
};

static const ZaryView sweep_view = {
  .name = "sweep",
  .label = N_ ("Answer for each value of a sweep"),
  .look_size = sizeof (ZaryDiceLook),
  .load_look = load_look,
  .check = check_sweep,
  .describe = describe_sweep,
  .paint = paint_sweep,
  .tabulate = tabulate_sweep,
};

const ZaryView zary_dice_square_view = {
  .name = "square",
  .label = N_ ("Outcome square"),
  .look_size = sizeof (ZaryDiceLook),
  .load_look = load_look,
  .check = check_square,
  .describe = describe_square,
  .paint = paint_square,
  .tabulate = tabulate_square,
  .is_given = TRUE,
  .given_columns = 2,
};

const ZaryView *const zary_dice_views[] = { &exactly_view, &at_least_view,         &at_most_view,
                                            &sweep_view,   &zary_dice_square_view, NULL };
