#include "core/fair/read/count-list.h"

#include <glib/gi18n-lib.h>

#include "core/fair/text/line.h"

typedef struct {
  ZarySpan name;
  ZarySpan numbers;
  ZarySpan thrown, count; /* the numbers, parted before the last */
} CountLine;

static CountLine split_counts (ZarySpan text)
{
  CountLine line = { .numbers = zary_span_trim (text) };
  ZarySpan first = line.numbers;

  if (!zary_span_is_empty (zary_span_take_letters (&first))) {
    ZaryListLine worded = zary_list_line_split (text, &ZARY_FAIR_NARDY_DICE);
    line = (CountLine){ .name = worded.words, .numbers = worded.body };
  }

  ZarySpan rest = line.numbers;
  ZaryToken last = { .text = { rest.start, rest.start } };
  for (ZaryToken token = zary_token_take (&rest, FALSE); token.kind != ZARY_TOKEN_END;
       token = zary_token_take (&rest, FALSE)) {
    if (token.kind == ZARY_TOKEN_NUMBER) {
      line.thrown = (ZarySpan){ line.numbers.start, last.text.end };
      line.count = token.text;
      last = token;
    } else if (token.kind == ZARY_TOKEN_JUNK && zary_span_is_empty (line.count)) {
      break;
    }
  }
  return line;
}

static gboolean holds_counts (const ZaryReader *reader, const CountLine *line)
{
  return !zary_span_is_empty (line->count) && !zary_reader_is_summary (reader, line->name, TRUE) &&
         !(zary_span_is_empty (line->thrown) && !zary_span_is_empty (line->name));
}

static gboolean add_counts (ZaryReader *reader, const CountLine *line, gboolean is_bare,
                            GError **error)
{
  ZarySpan rest = line->numbers;
  guint count = 0;

  for (ZaryToken token = zary_token_take (&rest, FALSE); token.kind != ZARY_TOKEN_END;
       token = zary_token_take (&rest, FALSE)) {
    if (token.kind == ZARY_TOKEN_REMARK)
      reader->record->has_asides = TRUE;
    else if (is_bare && !zary_reader_add_bare_count (reader, token.text, line->name, error))
      return FALSE;
    else if (token.kind != ZARY_TOKEN_NUMBER && zary_span_has_digit (token.text))
      return zary_reader_read_count (reader, token.text, &count, error);
  }
  if (!is_bare && zary_span_is_empty (line->thrown))
    return zary_reader_refuse (reader, line->count, error, _ ("Nothing says what “%s” counts."));
  return is_bare || (zary_reader_read_count (reader, line->count, &count, error) &&
                     zary_reader_add_throws (reader, line->thrown, count, line->name, error));
}

gboolean zary_count_list_read (ZaryReader *reader, GError **error)
{
  ZarySurvey thrown = { 0 };
  ZarySurvey all = { 0 };

  reader->record->is_tallied = TRUE;
  for (ZarySpan text = reader->sample; !zary_span_is_empty (text);) {
    CountLine line = split_counts (zary_span_take_line (&text));
    if (holds_counts (reader, &line)) {
      zary_survey_add (&thrown, line.thrown, &reader->probe);
      zary_survey_add (&all, line.numbers, &reader->probe);
    }
  }

  gboolean has_pairs = all.length == reader->probe.count + 1 && thrown.throws == all.filled;
  has_pairs |= thrown.throws == all.filled && thrown.singles == all.filled;
  gboolean is_bare = !has_pairs && all.length != 2;
  if (has_pairs && all.filled > 0)
    reader->record->dice = reader->probe;
  else if (is_bare ? !zary_reader_settle_bare_counts (reader, MAX (all.length, all.singles), error)
                   : !zary_reader_settle_singles (reader, &thrown, error))
    return FALSE;

  while (!zary_span_is_empty (reader->rest)) {
    if (!zary_reader_next_line (reader, error))
      return FALSE;
    CountLine line = split_counts (reader->line);
    if (!holds_counts (reader, &line))
      zary_reader_skip_line (reader);
    else if (!add_counts (reader, &line, is_bare, error))
      return FALSE;
  }
  return TRUE;
}
