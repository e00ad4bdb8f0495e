#include "core/fair/read/read.h"

#include <glib/gi18n-lib.h>

#include "core/base/error.h"
#include "core/fair/read/list.h"
#include "core/fair/read/match.h"
#include "core/fair/read/table/table.h"

static gboolean take_said_dice (ZaryReader *reader, GError **error)
{
  if (reader->choices->dice == NULL)
    return TRUE;
  if (!zary_fair_dice_parse (&reader->said, reader->choices->dice, reader->work, error))
    return zary_error_blame (error, "dice");

  reader->knows_dice = TRUE;
  if (reader->said.count > 1)
    reader->probe = zary_fair_dice_take_apart (&reader->said);
  return TRUE;
}

static void add_match_player (gpointer sink, const char *player)
{
  const ZaryReader *reader = sink;
  zary_roster_find (reader->roster, zary_span_of (player));
}

static void add_match_roll (gpointer sink, const char *player, guint first, guint second)
{
  ZaryReader *reader = sink;
  const ZaryFairOutcome outcomes[] = { (ZaryFairOutcome) (first - 1),
                                       (ZaryFairOutcome) (second - 1) };

  g_array_set_size (reader->outcomes, 0);
  g_array_append_vals (reader->outcomes, outcomes, G_N_ELEMENTS (outcomes));
  /* No file that is small enough to read holds too many. */
  zary_reader_add_scanned (reader, 1, zary_span_of (player != NULL ? player : ""), NULL);
}

static gboolean read_match (ZaryReader *reader, GError **error)
{
  ZaryFairRecord *record = reader->record;
  ZaryFairDice said = zary_fair_dice_take_apart (&reader->said);

  record->dice = ZARY_FAIR_NARDY_DICE;
  if ((reader->knows_dice && !zary_fair_dice_is_nardy (&said)) ||
      reader->choices->form > ZARY_FAIR_AS_ROLLS) {
    zary_refuse (error, _ ("A match file can only be read as rolls of two six-sided dice."));
    return zary_error_blame (error, reader->choices->form > ZARY_FAIR_AS_ROLLS ? "as" : "dice");
  }
  return reader->preview != NULL ||
         zary_fair_match_read (reader->text.start, add_match_player, add_match_roll, reader,
                               &record->opening_rolls, reader->work, error);
}

static gboolean read_in_its_layout (ZaryReader *reader, GError **error)
{
  ZaryFairRecord *record = reader->record;
  ZaryTableShape shape;

  if (zary_fair_match_recognize (reader->text.start)) {
    record->layout = ZARY_FAIR_LAYOUT_MATCH;
    return read_match (reader, error);
  }
  if (zary_table_find_shape (reader, &shape)) {
    record->layout = ZARY_FAIR_LAYOUT_TABLE;
    return zary_table_read (reader, &shape, error);
  }
  record->layout = ZARY_FAIR_LAYOUT_LIST;
  return zary_list_read (reader, error);
}

static gboolean check_record (const ZaryReader *reader, GError **error)
{
  const ZaryFairRecord *record = reader->record;
  guint outcomes = zary_fair_dice_count_outcomes (&record->dice);

  if (reader->bare_counts % outcomes != 0) {
    g_autofree char *dice = zary_fair_dice_spell (&record->dice);
    zary_refuse (error,
                 _ ("Give a count for each face or total in turn, zeros too: %s has %u, and the "
                    "record has %u."),
                 dice, outcomes, reader->bare_counts);
    return zary_error_blame (error, "dice");
  }
  if (record->tally.throws > 0)
    return TRUE;
  if (record->example_count > 1 && zary_token_is_date (zary_span_of (record->examples[1].text)))
    return zary_refuse (error, _ ("The record holds dates, but no rolls. Spreadsheets turn rolls "
                                  "like 3-5 into dates, so write them like 35."));
  return zary_refuse (error, _ ("The record holds no rolls. Write them like 3-5, 3 5 or 35."));
}

ZaryFairRecord *zary_fair_read_text (const char *text, const ZaryFairChoices *choices,
                                     ZaryWork *work, GError **error)
{
  g_autoptr (ZaryFairRecord) record = zary_fair_record_new ();
  g_auto (ZaryReader) reader;
  zary_reader_init (&reader, zary_span_of (text), choices, record, work);

  if (!take_said_dice (&reader, error) || !read_in_its_layout (&reader, error) ||
      !check_record (&reader, error))
    return NULL;
  /* "Ann: 3-5" throughout only says whose record it is. */
  if (zary_fair_dice_is_pair (&record->dice) && zary_fair_record_has_sole_player (record))
    zary_fair_record_drop_players (record);
  return g_steal_pointer (&record);
}

static ZaryFairForm get_form (const ZaryFairRecord *record)
{
  if (record->is_tallied)
    return ZARY_FAIR_AS_COUNTS;
  return zary_fair_dice_is_total (&record->dice) ? ZARY_FAIR_AS_TOTALS : ZARY_FAIR_AS_ROLLS;
}

ZaryFairPreview *zary_fair_read_preview (const char *text, const ZaryFairChoices *choices,
                                         ZaryWork *work, GError **error)
{
  g_autoptr (ZaryFairRecord) record = zary_fair_record_new ();
  g_autoptr (ZaryFairPreview) preview = zary_fair_preview_new ();
  g_auto (ZaryReader) reader;
  zary_reader_init (&reader, zary_span_of (text), choices, record, work);
  reader.preview = preview;
  reader.rest = reader.sample;

  /* While the dice are being typed, the rows are still on show. */
  gboolean has_dice = take_said_dice (&reader, NULL);
  if (!has_dice)
    reader.rest.end = reader.rest.start;
  read_in_its_layout (&reader, NULL);
  if (!zary_work_step (work, 1, error))
    return NULL;

  preview->layout = record->layout;
  if (has_dice && zary_fair_dice_count_outcomes (&record->dice) > 0) {
    preview->dice = zary_fair_dice_spell (&record->dice);
    preview->form = get_form (record);
  }
  return g_steal_pointer (&preview);
}
