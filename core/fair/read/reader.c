#include "core/fair/read/reader.h"

#include <glib/gi18n-lib.h>

#include "core/base/error.h"

#define BYTES_BETWEEN_REPORTS 65536

void zary_reader_init (ZaryReader *self, const char *text, ZaryFairRecord *record, ZaryWork *work)
{
  ZarySpan whole = zary_span_of (text);

  *self = (ZaryReader){
    .text = whole,
    .rest = whole,
    .record = record,
    .rolls = g_array_new (FALSE, FALSE, sizeof (ZaryFairRoll)),
    .work = work,
    .reported = text,
  };
}

void zary_reader_clear (ZaryReader *self)
{
  g_array_unref (self->rolls);
  zary_roster_clear (&self->roster);
}

static guint count_line_breaks (const char *start, const char *end)
{
  guint count = 0;
  for (const char *at = start; at < end; at++)
    count += *at == '\n';
  return count;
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

void zary_reader_extend_line (ZaryReader *self, const char *end)
{
  if (end <= self->line.end)
    return;
  self->line_number += count_line_breaks (self->line.end, end);
  self->line.end = end;
  self->rest.start = end < self->text.end ? end + 1 : end;
}

void zary_reader_add_roll (ZaryReader *self, ZaryFairRoll roll, ZarySpan player)
{
  ZaryFairPlayer *thrower =
      zary_span_is_empty (player) ? NULL : zary_roster_find (&self->roster, self->record, player);

  zary_fair_tally_add (&self->record->tally, roll);
  if (thrower != NULL)
    zary_fair_tally_add (&thrower->tally, roll);
}

void zary_reader_add_scanned (ZaryReader *self, ZarySpan player)
{
  for (guint i = 0; i < self->rolls->len; i++)
    zary_reader_add_roll (self, g_array_index (self->rolls, ZaryFairRoll, i), player);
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

  if (zary_span_is_empty (content))
    return;
  record->skipped_lines++;
  if (record->example_count < ZARY_FAIR_MAX_SKIPPED_EXAMPLES)
    record->examples[record->example_count++] =
        (ZaryFairSkipped){ self->line_number, zary_span_excerpt (content) };
}

gboolean zary_reader_refuse (const ZaryReader *self, ZarySpan culprit, GError **error,
                             const char *format)
{
  g_autofree char *excerpt = zary_span_excerpt (culprit);
  g_autoptr (GString) cause = g_string_new (format);
  g_string_replace (cause, "%s", excerpt, 1);

  /* Translators: %s is a whole sentence that says what is wrong. */
  zary_refuse (error, _ ("Line %u. %s"), 1 + count_line_breaks (self->text.start, culprit.start),
               cause->str);
  return zary_error_point_at (error,
                              (int) g_utf8_pointer_to_offset (self->text.start, culprit.start));
}

gboolean zary_reader_refuse_scan (const ZaryReader *self, const ZaryScan *scan, GError **error)
{
  static const char *const causes[] = {
    [ZARY_SCAN_BAD_FACE] = N_ ("A die cannot show %s: its faces are 1 to 6."),
    [ZARY_SCAN_HALF_ROLL] = N_ ("The %s is only half a roll: each roll needs two dice."),
    [ZARY_SCAN_NOT_A_ROLL] = N_ ("“%s” is not a roll. Write rolls like 3-5, 3 5 or 35, and put # "
                                 "before a note."),
    [ZARY_SCAN_MIXED] = N_ ("“%s” could be read in two ways. Write each roll like 3-5, and put a "
                            "colon after a line’s number."),
  };

  g_assert (scan->status != ZARY_SCAN_OK);
  return zary_reader_refuse (self, scan->culprit, error, _ (causes[scan->status]));
}
