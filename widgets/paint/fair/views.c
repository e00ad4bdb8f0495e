#include "widgets/paint/fair/views.h"

#include <glib/gi18n-lib.h>

#include "core/base/error.h"
#include "core/fair/answer.h"
#include "core/fair/stats/spread.h"
#include "core/fair/words/describe.h"
#include "core/fair/words/reading.h"
#include "widgets/paint/fair/faces-chart.h"
#include "widgets/paint/fair/rolls-table.h"

#define MAX_SPOKEN_COUNTS 12

void zary_fair_look_load (gpointer look, const ZaryFields *settings)
{
  ZaryFairTest focus = ZARY_FAIR_TEST_FACES;

  *(ZaryFairLook *) look = (ZaryFairLook){
    .player = (guint) zary_fields_get_int (settings, "player", 0, ZARY_FAIR_MAX_PLAYERS, 0),
    .focus = zary_fair_test_from_member (zary_fields_get (settings, "focus", NULL), &focus)
                 ? focus
                 : ZARY_FAIR_TEST_FACES,
  };
}

void zary_fair_look_save (const ZaryFairLook *look, ZaryFields *settings)
{
  if (look->player > 0)
    zary_fields_set_int (settings, "player", look->player);
}

static const ZaryFairRecord *get_record (const ZaryPicture *picture)
{
  return zary_fair_answer_get_findings (picture->answer)->record;
}

static const ZaryFairSeries *get_series (const ZaryPicture *picture)
{
  const ZaryFairLook *look = picture->look;
  return zary_fair_answer_get_series (picture->answer, look->player);
}

/* The headline is about @test, which the picture draws; the @aside may be NULL. */
static void fill_caption (const ZaryPicture *picture, ZaryCaption *caption, const char *question,
                          ZaryFairTest test, const char *aside)
{
  const ZaryFairFindings *findings = zary_fair_answer_get_findings (picture->answer);
  const ZaryFairSeries *series = get_series (picture);
  g_autofree char *dice = zary_fair_describe_dice (&findings->record->dice);
  g_autofree char *subject = zary_fair_describe_series (series);
  g_autofree char *result = zary_fair_describe_result (series, test);
  g_autofree char *p = zary_fair_describe_p (series, test);
  GString *given = g_string_new (dice);

  if (findings->record->source != NULL)
    g_string_append_printf (given, " (%s)", findings->record->source);
  g_string_append_c (given, '.');
  if (aside != NULL)
    g_string_append_printf (given, " %s.", aside);

  caption->title = g_strdup (_ ("Fair dice?"));
  caption->question = g_strdup_printf ("%s. %s", subject, question);
  caption->given = g_string_free (given, FALSE);
  caption->answer = g_strdup_printf (
      "%s. %s; %s.", zary_fair_describe_test_verdict (findings, series, test), result, p);
}

static void describe_faces (const ZaryPicture *picture, ZaryCaption *caption)
{
  const ZaryFairDice *dice = &get_record (picture)->dice;
  g_autofree char *counts = zary_fair_dice_count_outcomes (dice) <= MAX_SPOKEN_COUNTS
                                ? zary_fair_describe_faces (get_series (picture))
                                : NULL;

  fill_caption (picture, caption,
                zary_fair_dice_is_total (dice) ? _ ("Could fair dice give these totals?")
                                               : _ ("Could fair dice give these counts of faces?"),
                ZARY_FAIR_TEST_FACES, counts);
}

static void paint_faces (const ZaryPicture *picture, const ZaryCanvas *canvas, ZaryRect area)
{
  zary_fair_paint_faces (canvas, area, get_series (picture)->tally, picture->concealed);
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

  zary_csv_add_text (csv, zary_fair_dice_is_total (tally->dice) ? C_ ("dice", "Total")
                                                                : C_ ("of a die", "Face"));
  add_count_headings (csv);
  for (guint i = 0; i < zary_fair_dice_count_outcomes (tally->dice); i++) {
    zary_csv_add_int (csv, zary_fair_dice_get_value (tally->dice, i));
    zary_csv_add_int (csv, tally->seen[i]);
    zary_csv_add_double (csv, zary_fair_tally_expect (tally, i));
    zary_csv_end_row (csv);
  }
}

static gboolean check_rolls (const ZaryPicture *picture, GError **error)
{
  return zary_fair_dice_is_nardy (&get_record (picture)->dice) ||
         zary_refuse (error, _ ("The table of rolls needs both faces of two six-sided dice."));
}

/* The table cannot show the longest run, so that is given in words. */
static void describe_rolls (const ZaryPicture *picture, ZaryCaption *caption)
{
  const ZaryFairLook *look = picture->look;
  const ZaryFairSeries *series = get_series (picture);
  gboolean has_run = series->test_count > ZARY_FAIR_TEST_RUN;
  g_autofree char *run = has_run ? zary_fair_describe_result (series, ZARY_FAIR_TEST_RUN) : NULL;

  if (has_run && look->focus == ZARY_FAIR_TEST_RUN)
    fill_caption (picture, caption, _ ("Is so long a run of doubles unusual for fair dice?"),
                  ZARY_FAIR_TEST_RUN, run);
  else
    fill_caption (picture, caption, _ ("Could fair dice give this number of doubles?"),
                  ZARY_FAIR_TEST_DOUBLES, run);
}

static gboolean is_folded (const ZaryPicture *picture)
{
  return zary_fair_table_folds (&get_record (picture)->tally);
}

static void paint_rolls (const ZaryPicture *picture, const ZaryCanvas *canvas, ZaryRect area)
{
  zary_fair_paint_rolls (canvas, area, get_series (picture)->tally, is_folded (picture),
                         picture->concealed);
}

static void tabulate_rolls (const ZaryPicture *picture, ZaryCsv *csv)
{
  ZaryFairCell cells[ZARY_FAIR_MAX_CELLS];
  gboolean folded = is_folded (picture);
  guint count = zary_fair_list_cells (get_series (picture)->tally, folded, cells);

  zary_csv_add_text (csv, folded ? _ ("Higher die") : C_ ("nardy", "First die"));
  zary_csv_add_text (csv, folded ? _ ("Lower die") : C_ ("nardy", "Second die"));
  add_count_headings (csv);
  for (guint i = 0; i < count; i++) {
    zary_csv_add_int (csv, cells[i].first);
    zary_csv_add_int (csv, cells[i].second);
    zary_csv_add_int (csv, cells[i].seen);
    zary_csv_add_double (csv, cells[i].expected);
    zary_csv_end_row (csv);
  }
}

const ZaryView zary_fair_faces_view = {
  .name = "faces",
  .label = N_ ("Each face"),
  .look_size = sizeof (ZaryFairLook),
  .load_look = zary_fair_look_load,
  .describe = describe_faces,
  .paint = paint_faces,
  .tabulate = tabulate_faces,
  .is_given = TRUE,
  .given_columns = 2,
};

const ZaryView zary_fair_rolls_view = {
  .name = "rolls",
  .label = N_ ("Table of rolls"),
  .look_size = sizeof (ZaryFairLook),
  .load_look = zary_fair_look_load,
  .check = check_rolls,
  .describe = describe_rolls,
  .paint = paint_rolls,
  .tabulate = tabulate_rolls,
  .is_given = TRUE,
  .given_columns = 3,
};

const ZaryView *const zary_fair_views[] = { &zary_fair_faces_view, &zary_fair_rolls_view, NULL };
