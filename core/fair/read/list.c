#include "core/fair/read/list.h"

#include <glib/gi18n-lib.h>

#include "core/fair/read/count-list.h"
#include "core/fair/text/line.h"
#include "core/fair/text/meaning.h"
#include "core/fair/text/rows.h"

/* This many sorted lines are no accident. */
#define LEAST_SORTED_LINES 3
#define LEAST_STRANGERS 3
#define RECENT_LABELS 8

typedef struct {
  ZarySpan words;
  ZaryMeaning meaning;
} Label;

typedef struct {
  ZaryReader *reader;
  gboolean has_bare_numbers;
  ZarySurvey lines; /* of what follows their numbers and words */
  guint filled_lines, worded_lines;
  gboolean has_plain_line;
  ZarySpan lone_worded_line;   /* the first like "Ivan: 3-5", which may as well be "Result: 3-5" */
  Label recent[RECENT_LABELS]; /* a few names fill most lists, and looking words up is slow */
  guint label_count;
} List;

/* An initial means nothing: N is no number, and D no die. */
static ZaryMeaning get_meaning (List *self, const ZaryListLine *line)
{
  if (zary_span_is_empty (line->words) || (zary_span_length (line->words) == 1 && line->has_colon))
    return ZARY_MEANING_UNKNOWN;
  for (guint i = 0; i < MIN (self->label_count, RECENT_LABELS); i++)
    if (zary_span_equal (self->recent[i].words, line->words))
      return self->recent[i].meaning;

  Label label = { line->words, zary_meaning_of (line->words) };
  self->recent[self->label_count++ % RECENT_LABELS] = label;
  return label.meaning;
}

/* In "Roll 2 3 5" the 2 belongs to the words. Whether the 12 of "Roll 12 35" does, nobody knows. */
static void extend_known_words (ZaryListLine *line, const ZaryFairDice *dice)
{
  ZarySpan rest = line->body;
  ZarySpan number = zary_span_take_digits (&rest);
  gboolean reads_without = zary_fair_dice_count_numbers (dice) > 1 &&
                           zary_scan_throws (line->body, dice, NULL).status == ZARY_SCAN_OK;

  if (reads_without || zary_span_peek (rest, 0) != ' ')
    return;
  zary_span_take_prefix (&rest, " - ");
  if (zary_scan_has_throws (rest, dice)) {
    line->words.end = number.end;
    line->body = rest;
  }
}

static ZaryListLine split (const List *self, ZarySpan text, const ZaryFairDice *dice)
{
  if (self->has_bare_numbers)
    zary_list_line_take_bare_number (&text);

  ZaryListLine line = zary_list_line_split (text, dice);
  line.is_numbered |= self->has_bare_numbers;
  return line;
}

/* Whether "Ann 3" is the rule, rather than a title such as "Class 7". */
static gboolean lists_names (const List *self)
{
  return 4 * self->worded_lines >= 3 * self->filled_lines;
}

static void survey (List *self, const ZaryFairDice *dice)
{
  ZaryReader *reader = self->reader;
  ZarySurvey untitled = { 0 };

  *self = (List){ reader, .has_bare_numbers = zary_list_has_bare_numbers (reader->sample, dice) };
  for (ZarySpan text = reader->sample; !zary_span_is_empty (text);) {
    ZaryListLine line = split (self, zary_span_take_line (&text), dice);
    ZaryMeaning meaning = get_meaning (self, &line);
    gboolean has_words = !zary_span_is_empty (line.words);

    self->filled_lines += has_words || !zary_span_is_empty (line.body);
    self->worded_lines += has_words && zary_span_has_digit (line.body);
    if (meaning >= (line.has_colon ? ZARY_MEANING_SUMMARY : ZARY_MEANING_COUNTER))
      continue;
    if (meaning != ZARY_MEANING_UNKNOWN && !line.has_colon)
      extend_known_words (&line, &(ZaryFairDice){ .count = 1, .sides = ZARY_FAIR_MAX_OUTCOMES });
    zary_survey_add (&self->lines, line.body, &reader->probe);
    if (!has_words || line.has_colon)
      zary_survey_add (&untitled, line.body, &reader->probe);
  }
  if (!lists_names (self))
    self->lines = untitled;
}

/* Rows of an odd number of dice, or in order of size, cannot be cut into pairs. */
static gboolean lists_handfuls (const ZarySurvey *lines)
{
  return lines->length > 2 && lines->groups >= 2 && lines->as_long == lines->groups &&
         lines->singles == 0 && lines->max <= ZARY_FAIR_CUBE_SIDES &&
         (lines->length % 2 == 1 ||
          (lines->sorted == lines->groups && lines->groups >= LEAST_SORTED_LINES));
}

/* A few lines that do not fit are slips, to be refused one by one. */
static gboolean is_mostly (guint part, guint whole)
{
  return 5 * part >= 4 * whole;
}

static gboolean choose_unsaid_dice (List *self, GError **error)
{
  ZaryReader *reader = self->reader;
  const ZarySurvey *lines = &self->lines;
  guint numeric = zary_survey_count_numeric (lines);
  gboolean has_few_others = lines->throws > 0 && numeric - lines->throws < LEAST_STRANGERS;

  if (lines->singles >= 2 && is_mostly (lines->singles, numeric) &&
      2 * lines->singles >= self->filled_lines && !has_few_others &&
      10 * lines->throws < 9 * numeric)
    return zary_reader_settle_singles (reader, lines, error);
  if (reader->choices->form == ZARY_FAIR_AS_TOTALS ||
      (lines->strangers >= LEAST_STRANGERS && 10 * lines->strangers > lines->numbers &&
       2 * numeric >= self->filled_lines))
    return zary_reader_ask_for_dice (lines, error);

  reader->record->dice = reader->probe;
  if (lists_handfuls (lines))
    reader->record->dice.count = lines->length;
  return TRUE;
}

static gboolean choose_dice (List *self, GError **error)
{
  ZaryReader *reader = self->reader;
  const ZarySurvey *lines = &self->lines;

  survey (self, &reader->probe);
  if (!reader->knows_dice) {
    if (!choose_unsaid_dice (self, error))
      return FALSE;
  } else if (reader->said.count > 1 && reader->choices->form != ZARY_FAIR_AS_TOTALS &&
             (lines->groups > 0
                  ? 10 * lines->strangers < lines->numbers + 10 && lines->groups >= lines->faces
                  : is_mostly (lines->throws, lines->singles))) {
    reader->record->dice = reader->probe;
  } else {
    reader->record->dice = zary_fair_dice_copy (&reader->said);
  }
  survey (self, &reader->record->dice);
  return TRUE;
}

/* Whether a line is a title or a remark, rather than throws or a mistake in them. */
static gboolean is_prose (const List *self, const ZaryListLine *line, const ZaryScan *scan)
{
  gboolean has_words = !zary_span_is_empty (line->words);
  gboolean is_single = zary_fair_dice_count_numbers (&self->reader->record->dice) == 1;

  if (scan->status == ZARY_SCAN_OK)
    return scan->count == 0 ||
           (has_words && !line->has_colon && scan->count == 1 &&
            (is_single ? !lists_names (self) : scan->has_compact)); /* Evening 12 */
  if (zary_tokens_mention_roll (line->body))
    return FALSE;
  if (!has_words)
    return !zary_span_has_digit (line->body) ||
           (scan->count < 2 && zary_span_find_letter (line->body) != NULL &&
            !(is_single && scan->count > 0 && self->reader->record->tally.throws > 0));
  if (scan->count >= 2)
    return FALSE;
  /* "Ivan: 37" is a mistake; "Rolls: 120" and "Game 7" are not. */
  return scan->status != ZARY_SCAN_IMPOSSIBLE ||
         !(is_single ? lists_names (self) && self->reader->record->tally.throws > 0
                     : line->has_colon);
}

static gboolean check_lone_worded_line (const List *self, GError **error)
{
  if (!self->has_plain_line || zary_span_is_empty (self->lone_worded_line))
    return TRUE;
  return zary_reader_refuse (self->reader, self->lone_worded_line, error,
                             _ ("“%s” could be a roll or a note. Put # before a note, or begin "
                                "every line with a name."));
}

static gboolean read_throws (List *self, GError **error)
{
  ZaryReader *reader = self->reader;
  const ZaryFairDice *dice = &reader->record->dice;
  ZaryListLine line = split (self, reader->line, dice);
  ZaryMeaning meaning = get_meaning (self, &line);
  ZarySpan label = line.words;
  gboolean follows_known_words = meaning != ZARY_MEANING_UNKNOWN && !line.has_colon;

  if (follows_known_words)
    extend_known_words (&line, dice);
  /* "3,0" is how a spreadsheet may write 3, unless it can be two throws. */
  if (zary_fair_dice_count_numbers (dice) == 1 &&
      zary_fair_dice_find_outcome (dice, 0) == ZARY_FAIR_NO_OUTCOME)
    line.body = zary_table_cell_undress (line.body);

  ZaryScan scan = zary_scan_throws (line.body, dice, reader->outcomes);
  if (follows_known_words && scan.status == ZARY_SCAN_OK && scan.has_compact && scan.count > 1 &&
      label.end == line.words.end)
    scan = (ZaryScan){ .status = ZARY_SCAN_MIXED, .culprit = line.body, .count = scan.count };

  gboolean is_title = meaning == ZARY_MEANING_COUNTER && !line.has_colon &&
                      label.end == line.words.end && zary_fair_dice_count_numbers (dice) == 1;
  if (scan.count < 2 && (meaning >= ZARY_MEANING_SUMMARY || is_title ||
                         (zary_span_length (reader->rest) < ZARY_READER_SUMMARY_BYTES &&
                          zary_reader_is_summary (reader, label, TRUE)))) {
    zary_reader_skip_line (reader);
    return TRUE;
  }
  if (is_prose (self, &line, &scan))
    return zary_reader_skip_words (reader, reader->line, error);
  if (scan.status != ZARY_SCAN_OK)
    return zary_reader_refuse_scan (reader, &scan, error);

  if (zary_span_is_empty (line.words))
    self->has_plain_line = TRUE;
  else if (scan.count == 1 && zary_span_is_empty (self->lone_worded_line))
    self->lone_worded_line = reader->line;
  reader->record->has_asides |= scan.has_asides || line.is_numbered;
  return check_lone_worded_line (self, error) &&
         zary_reader_add_scanned (
             reader, 1, meaning <= ZARY_MEANING_PLAYER ? line.words : (ZarySpan){ 0 }, error);
}

static void fill_preview (const ZaryReader *reader, ZaryFairPreview *preview)
{
  ZarySpan text = reader->sample;

  preview->column_count = 1;
  for (guint number = 1; !zary_span_is_empty (text); number++) {
    ZarySpan line = zary_span_trim (zary_span_take_line (&text));
    if (!zary_span_is_empty (line))
      zary_fair_preview_add_row (preview, number, &line, 1);
  }
}

gboolean zary_list_read (ZaryReader *reader, GError **error)
{
  List list = { .reader = reader };

  if (reader->preview != NULL)
    fill_preview (reader, reader->preview);
  if (reader->choices->form == ZARY_FAIR_AS_COUNTS)
    return zary_count_list_read (reader, error);
  if (!choose_dice (&list, error))
    return FALSE;

  while (!zary_span_is_empty (reader->rest))
    if (!zary_reader_next_line (reader, error) || !read_throws (&list, error))
      return FALSE;
  return TRUE;
}
