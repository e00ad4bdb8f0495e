#include <glib/gi18n-lib.h>

#include "core/fair/answer.h"
#include "core/fair/words/describe.h"
#include "widgets/paint/fair/pictures.h"

static const ZaryFairSeries *get_series (const ZaryPicture *picture)
{
  return zary_fair_answer_get_series (picture->answer, picture->settings);
}

static char *describe_subject (const ZaryPicture *picture)
{
  const char *source = zary_fair_answer_get_findings (picture->answer)->record->source;
  g_autofree char *series = zary_fair_describe_series (get_series (picture));

  return source != NULL ? g_strdup_printf ("%s (%s)", series, source) : g_steal_pointer (&series);
}

/* The verdict is always that of the whole record, whoever's rolls are on show. */
static void fill_caption (const ZaryPicture *picture, ZaryCaption *caption, const char *title,
                          const char *figures, ZaryFairTest test)
{
  ZaryFairVerdict verdict = zary_fair_answer_get_findings (picture->answer)->verdict;
  g_autofree char *subject = describe_subject (picture);
  g_autofree char *result = zary_fair_describe_test_line (get_series (picture), test);

  caption->title = g_strdup (title);
  caption->question = g_strdup_printf ("%s. %s.", subject, figures);
  caption->answer = g_strdup_printf ("%s. %s.", zary_fair_describe_verdict (verdict), result);
}

static void describe_faces (const ZaryPicture *picture, ZaryCaption *caption)
{
  g_autofree char *faces = zary_fair_describe_faces (get_series (picture));
  fill_caption (picture, caption, _ ("Does each face come up equally often?"), faces,
                ZARY_FAIR_TEST_FACES);
}

static void paint_faces (const ZaryPicture *picture, const ZaryCanvas *canvas, ZaryRect area)
{
  zary_fair_paint_faces (canvas, area, get_series (picture)->tally);
}

static void add_count_headings (ZaryCsv *csv)
{
  zary_csv_add_text (csv, C_ ("count of rolls", "Seen"));
  zary_csv_add_text (csv, C_ ("count of rolls", "Expected"));
  zary_csv_end_row (csv);
}

static void tabulate_faces (const ZaryPicture *picture, ZaryCsv *csv)
{
  const ZaryFairTally *tally = get_series (picture)->tally;

  zary_csv_add_text (csv, C_ ("of a die", "Face"));
  add_count_headings (csv);
  for (guint face = 1; face <= ZARY_FAIR_FACES; face++) {
    zary_csv_add_int (csv, face);
    zary_csv_add_int (csv, zary_fair_tally_count_face (tally, face));
    zary_csv_add_double (csv, zary_fair_tally_expect_face (tally));
    zary_csv_end_row (csv);
  }
}

static void describe_rolls (const ZaryPicture *picture, ZaryCaption *caption)
{
  g_autofree char *run = zary_fair_describe_test_line (get_series (picture), ZARY_FAIR_TEST_RUN);
  fill_caption (picture, caption, _ ("How often did each roll come up?"), run,
                ZARY_FAIR_TEST_DOUBLES);
}

static gboolean is_folded (const ZaryPicture *picture)
{
  return zary_fair_answer_get_findings (picture->answer)->folded;
}

static void paint_rolls (const ZaryPicture *picture, const ZaryCanvas *canvas, ZaryRect area)
{
  zary_fair_paint_rolls (canvas, area, get_series (picture)->tally, is_folded (picture));
}

static void tabulate_rolls (const ZaryPicture *picture, ZaryCsv *csv)
{
  ZaryFairCell cells[ZARY_FAIR_MAX_CELLS];
  gboolean folded = is_folded (picture);
  guint count = zary_fair_tally_list_cells (get_series (picture)->tally, folded, cells);

  zary_csv_add_text (csv, folded ? _ ("Higher die") : C_ ("nardy", "First die"));
  zary_csv_add_text (csv, folded ? _ ("Lower die") : C_ ("nardy", "Second die"));
  add_count_headings (csv);
  for (guint i = 0; i < count; i++) {
    zary_csv_add_int (csv, cells[i].roll.first);
    zary_csv_add_int (csv, cells[i].roll.second);
    zary_csv_add_int (csv, cells[i].seen);
    zary_csv_add_double (csv, cells[i].expected);
    zary_csv_end_row (csv);
  }
}

const ZaryView zary_fair_faces_view = {
  .name = "faces",
  .label = N_ ("Each face"),
  .describe = describe_faces,
  .paint = paint_faces,
  .tabulate = tabulate_faces,
};

const ZaryView zary_fair_rolls_view = {
  .name = "rolls",
  .label = N_ ("Table of rolls"),
  .describe = describe_rolls,
  .paint = paint_rolls,
  .tabulate = tabulate_rolls,
};

const ZaryView *const zary_fair_views[] = { &zary_fair_faces_view, &zary_fair_rolls_view, NULL };
