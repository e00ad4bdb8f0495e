#include "core/fair/read/reader.h"

#include <glib/gi18n-lib.h>

#include "core/base/error.h"
#include "core/fair/text/meaning.h"
#include "core/number/format.h"

#define BYTES_BETWEEN_REPORTS 65536
/* One title with a number in it is only a title. */
#define MAX_DOUBTFUL_LINES 1

void zary_reader_init (ZaryReader *self, ZarySpan text, const ZaryFairChoices *choices,
                       ZaryFairRecord *record, ZaryWork *work)
{
  *self = (ZaryReader){
    .text = text,
    .sample = zary_span_shorten (text, ZARY_SURVEY_BYTES),
    .rest = text,
    .choices = choices,
    .probe = ZARY_FAIR_NARDY_DICE,
    .record = record,
    .roster = zary_roster_new (record),
    .outcomes = g_array_new (FALSE, FALSE, sizeof (ZaryFairOutcome)),
    .work = work,
    .reported = text.start,
  };

  ZarySpan beyond = self->sample;
  for (guint i = 0; i < ZARY_SURVEY_LINES; i++)
    zary_span_take_line (&beyond);
  self->sample.end = beyond.start;
}

void zary_reader_clear (ZaryReader *self)
{
  zary_fair_dice_clear (&self->said);
  g_array_unref (self->outcomes);
  zary_roster_free (self->roster);
}

static guint count_line_breaks (const char *start, const char *end)
{
  guint count = 0;
  for (const char *at = start; at < end; at++)
    count += *at == '\n';
  return count;
}

guint zary_reader_find_line (const ZaryReader *self, const char *at)
{
  return 1 + count_line_breaks (self->text.start, at);
}

gboolean zary_reader_next_line (ZaryReader *self, GError **error)
{
  self->line = zary_span_take_line (&self->rest);
  self->line_number++;
  if (self->line.start - self->reported < BYTES_BETWEEN_REPORTS)
    return TRUE;

  self->reported = self->line.start;
  double left = (double) zary_span_length (self->rest) / (double) zary_span_length (self->text);
  return zary_work_step (self->work, 1 - left, error);
}

void zary_reader_finish_row (ZaryReader *self, const char *end)
{
  if (end <= self->line.end)
    return;
  self->line_number += count_line_breaks (self->line.end, end);
  self->rest.start = end < self->text.end ? end + 1 : end;
}

gboolean zary_reader_ask_for_dice (const ZarySurvey *numbers, GError **error)
{
  g_autofree char *min = zary_format_int (numbers->min);
  g_autofree char *max = zary_format_int (numbers->max);

  zary_refuse (error,
               _ ("The numbers run from %s to %s. Say what was thrown, such as d20 or 3d6, or that "
                  "they are counts."),
               min, max);
  return zary_error_blame (error, "dice");
}

static void settle (ZaryReader *self, guint sides)
{
  self->record->dice = self->knows_dice ? zary_fair_dice_copy (&self->said)
                                        : (ZaryFairDice){ .count = 1, .sides = sides };
}

gboolean zary_reader_settle_singles (ZaryReader *self, const ZarySurvey *numbers, GError **error)
{
  guint sides = zary_survey_find_sides (numbers);
  if (self->record->is_tallied && numbers->first == 1 && zary_survey_enumerates (numbers, 2))
    sides = numbers->singles;

  if (!self->knows_dice && (sides == 0 || self->choices->form == ZARY_FAIR_AS_TOTALS))
    return zary_reader_ask_for_dice (numbers, error);
  settle (self, sides);
  return TRUE;
}

gboolean zary_reader_settle_bare_counts (ZaryReader *self, guint count, GError **error)
{
  if (!self->knows_dice && !zary_sides_are_usual (count)) {
    zary_refuse (error, _ ("Say what was thrown, such as d20 or 3d6."));
    return zary_error_blame (error, "dice");
  }
  settle (self, count);
  return TRUE;
}

static ZaryFairPreviewRow *find_preview_row (const ZaryReader *self)
{
  return self->preview != NULL ? zary_fair_preview_find_row (self->preview, self->line_number)
                               : NULL;
}

gboolean zary_reader_add_scanned (ZaryReader *self, guint times, ZarySpan player, GError **error)
{
  ZaryFairRecord *record = self->record;
  guint size = zary_fair_dice_count_numbers (&record->dice);
  guint64 numbers = zary_fair_tally_count_numbers (&record->tally);

  if (numbers + (guint64) self->outcomes->len * times > ZARY_FAIR_MAX_NUMBERS) {
    g_autofree char *limit = zary_format_int (ZARY_FAIR_MAX_NUMBERS / size);
    return zary_refuse_limit (error, _ ("A record of these dice may hold at most %s rolls."),
                              limit);
  }
  if (self->outcomes->len == 0)
    return TRUE;

  ZaryFairPlayer *thrower =
      zary_span_is_empty (player) || times == 0 ? NULL : zary_roster_find (self->roster, player);
  ZaryFairPreviewRow *shown = find_preview_row (self);
  for (guint i = 0; i < self->outcomes->len; i += size) {
    const ZaryFairOutcome *outcomes = &g_array_index (self->outcomes, ZaryFairOutcome, i);
    zary_fair_tally_add (&record->tally, outcomes, times);
    if (thrower != NULL)
      zary_fair_tally_add (&thrower->tally, outcomes, times);
    if (shown != NULL && times > 0)
      zary_fair_preview_row_add (shown, record, outcomes, times,
                                 thrower != NULL ? thrower->name : NULL);
  }
  return TRUE;
}

gboolean zary_reader_add_throws (ZaryReader *self, ZarySpan text, guint times, ZarySpan player,
                                 GError **error)
{
  ZaryScan scan = zary_scan_throws (text, &self->record->dice, self->outcomes);

  if (scan.count == 0 && zary_token_is_date (text))
    return zary_reader_refuse (self, text, error,
                               _ ("“%s” is a date. Spreadsheets turn rolls like 3-5 into dates, so "
                                  "give each die a column, or write 35."));
  if (scan.status != ZARY_SCAN_OK)
    return zary_reader_refuse_scan (self, &scan, error);
  self->record->has_asides |= scan.has_asides;
  return zary_reader_add_scanned (self, times, player, error);
}

/* Of "1,200", "1 200" and "1.200", a count can only mean one thing. */
gboolean zary_reader_read_count (const ZaryReader *self, ZarySpan text, guint *count,
                                 GError **error)
{
  gint64 value = 0;
  ZarySpan rest = text;
  ZarySpan group = zary_span_take_digits (&rest);

  if (zary_span_length (group) >= 1 && zary_span_length (group) <= 3) {
    value = zary_span_to_number (group);
    while (!zary_span_is_empty (rest) && value > 0 && value < G_MAXINT) {
      if (strchr (",.'", *rest.start) != NULL)
        rest.start++;
      zary_span_skip_spaces (&rest);
      group = zary_span_take_digits (&rest);
      value = zary_span_length (group) == 3 ? 1000 * value + zary_span_to_number (group) : -1;
    }
  }
  gboolean is_grouped = zary_span_is_empty (rest) && value > 0;
  if (!zary_span_is_empty (text) && !is_grouped &&
      (!zary_token_is_number (text, &value) || value < 0))
    return zary_reader_refuse (self, text, error, _ ("“%s” is not a count."));
  *count = (guint) MIN (value, G_MAXINT);
  return TRUE;
}

gboolean zary_reader_add_bare_count (ZaryReader *self, ZarySpan text, ZarySpan player,
                                     GError **error)
{
  guint outcomes = zary_fair_dice_count_outcomes (&self->record->dice);
  ZaryFairOutcome outcome = (ZaryFairOutcome) (self->bare_counts++ % outcomes);
  guint count = 0;

  g_array_set_size (self->outcomes, 0);
  g_array_append_val (self->outcomes, outcome);
  return zary_reader_read_count (self, text, &count, error) &&
         zary_reader_add_scanned (self, count, player, error);
}

/* Max is a player too, unless he turns up only at the very end, and Min with him. */
static gboolean is_last_extreme (const ZaryReader *self, ZarySpan label)
{
  if (zary_span_length (self->rest) > ZARY_READER_SUMMARY_BYTES ||
      !zary_words_name_extreme (label) || self->record->tally.throws == 0 ||
      zary_roster_has (self->roster, label))
    return FALSE;

  guint extremes = 0;
  gsize tail = MIN (zary_span_length (self->text), ZARY_READER_SUMMARY_BYTES);
  ZarySpan rest = zary_span_shorten (self->text, zary_span_length (self->text) - tail);
  for (rest = (ZarySpan){ rest.end, self->text.end }; !zary_span_is_empty (rest);)
    extremes += zary_words_name_extreme (zary_span_take_line (&rest));
  return extremes == 2;
}

gboolean zary_reader_is_summary (const ZaryReader *self, ZarySpan label, gboolean may_be_name)
{
  if (zary_span_find_letter (label) == NULL)
    return FALSE;

  ZaryMeaning meaning = zary_meaning_of (label);
  if (meaning == ZARY_MEANING_SUMMARY || meaning == ZARY_MEANING_DERIVED ||
      (meaning == ZARY_MEANING_COUNT && !self->record->is_tallied))
    return TRUE;
  return may_be_name ? is_last_extreme (self, label) : zary_words_name_extreme (label);
}

/* Without the empty cells that a spreadsheet pads a row with. */
static ZarySpan trim_padding (ZarySpan line)
{
  line = zary_span_trim (line);
  while (!zary_span_is_empty (line) && strchr (",;|\"\t ", line.end[-1]) != NULL)
    line.end--;
  while (!zary_span_is_empty (line) && strchr (",;|\"\t ", *line.start) != NULL)
    line.start++;
  return zary_span_trim (line);
}

void zary_reader_skip_line (ZaryReader *self)
{
  ZaryFairRecord *record = self->record;
  ZarySpan content = trim_padding (self->line);
  ZaryFairPreviewRow *shown = find_preview_row (self);

  if (shown != NULL)
    shown->is_skipped = TRUE;
  if (zary_span_is_empty (content))
    return;
  record->skipped_lines++;
  if (record->example_count < ZARY_FAIR_MAX_SKIPPED_EXAMPLES)
    record->examples[record->example_count++] =
        (ZaryFairSkipped){ self->line_number, zary_span_excerpt (content) };
}

/* "two 5s" holds a face. So does "Evening 2", but titles count up. */
static gboolean is_doubtful (ZaryReader *self, ZarySpan words)
{
  while (!zary_span_is_empty (words) && !g_ascii_isdigit (*words.start))
    words.start++;
  gint64 number = zary_span_to_number (zary_span_take_digits (&words));
  if (zary_span_has_digit (words) ||
      zary_fair_dice_find_outcome (&self->record->dice, number) == ZARY_FAIR_NO_OUTCOME)
    return FALSE;

  gboolean counts_up = number == self->title_number || number == self->title_number + 1;
  self->title_number = number;
  return !counts_up && self->record->tally.throws > 0;
}

gboolean zary_reader_skip_words (ZaryReader *self, ZarySpan words, GError **error)
{
  words = trim_padding (words);
  gboolean is_remark = zary_span_peek (words, 0) == '#' || zary_span_peek (words, 0) == '(' ||
                       zary_span_peek (words, 0) == '/';

  if (!is_remark && zary_span_find_letter (words) != NULL) {
    self->doubtful_lines += is_doubtful (self, words);
    if (self->doubtful_lines > MAX_DOUBTFUL_LINES ||
        (self->record->tally.throws > 0 && zary_words_name_double (words)))
      return zary_reader_refuse (
          self, words, error,
          _ ("“%s” looks like a roll, but cannot be read as one. Write it in "
             "numbers, or put # before a note."));
  }
  zary_reader_skip_line (self);
  return TRUE;
}

static gboolean refuse_with (const ZaryReader *self, ZarySpan culprit, const char *cause,
                             GError **error)
{
  /* Translators: %s is a whole sentence that says what is wrong. */
  zary_refuse (error, _ ("Line %u. %s"), zary_reader_find_line (self, culprit.start), cause);
  return zary_error_point_at (error,
                              (int) g_utf8_pointer_to_offset (self->text.start, culprit.start));
}

gboolean zary_reader_refuse (const ZaryReader *self, ZarySpan culprit, GError **error,
                             const char *format)
{
  g_autofree char *excerpt = zary_span_excerpt (culprit);
  g_autoptr (GString) cause = g_string_new (format);

  g_string_replace (cause, "%s", excerpt, 1);
  return refuse_with (self, culprit, cause->str, error);
}

static char *describe_impossible (const ZaryFairDice *dice, const char *culprit)
{
  if (!zary_fair_dice_is_total (dice))
    return g_strdup_printf (_ ("A die cannot show %s: its faces are 1 to %u."), culprit,
                            dice->sides);

  g_autofree char *name = zary_fair_dice_spell (dice);
  return g_strdup_printf (_ ("%s cannot give a total of %s."), name, culprit);
}

static char *describe_fault (const ZaryFairDice *dice, ZaryScanStatus status, const char *culprit)
{
  gboolean is_pair = zary_fair_dice_is_pair (dice);

  switch (status) {
  case ZARY_SCAN_IMPOSSIBLE:
    return describe_impossible (dice, culprit);
  case ZARY_SCAN_INCOMPLETE:
    if (is_pair)
      return g_strdup_printf (_ ("The %s is only half a roll: each roll needs two dice."), culprit);
    return g_strdup_printf (_ ("“%s” is only part of a roll of %u dice."), culprit, dice->count);
  case ZARY_SCAN_NOT_A_THROW:
    if (is_pair)
      return g_strdup_printf (_ ("“%s” is not a roll. Write rolls like 3-5, 3 5 or 35, and put # "
                                 "before a note."),
                              culprit);
    return g_strdup_printf (_ ("“%s” is not a roll. Write whole numbers with spaces between them, "
                               "and put # before a note."),
                            culprit);
  case ZARY_SCAN_MIXED:
    return g_strdup_printf (
        _ ("“%s” could be read in two ways. Write each roll like 3-5, and put a "
           "colon after a line’s number."),
        culprit);
  case ZARY_SCAN_OK:
    break;
  }
  g_assert_not_reached ();
}

gboolean zary_reader_refuse_scan (const ZaryReader *self, const ZaryScan *scan, GError **error)
{
  g_autofree char *culprit = zary_span_excerpt (scan->culprit);
  g_autofree char *cause = describe_fault (&self->record->dice, scan->status, culprit);

  return refuse_with (self, scan->culprit, cause, error);
}
