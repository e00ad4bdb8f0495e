#include "core/fair/saved-tallies.h"

#include <glib/gi18n-lib.h>

#include "core/base/error.h"
#include "core/fair/read/span.h"

/* Two digits to a roll, in the largest file that is read. */
#define MAX_ROLLS (1U << 25)

static const char *const layout_names[] = {
  [ZARY_FAIR_LAYOUT_LIST] = "list",
  [ZARY_FAIR_LAYOUT_TABLE] = "table",
  [ZARY_FAIR_LAYOUT_MATCH] = "match",
};

/* Six rows of six counts, then the longest run: "3 1 4 1 5 9 / 2 6 ... / run 3". */
static void append_tally (GString *text, const ZaryFairTally *tally)
{
  for (guint first = 0; first < ZARY_FAIR_FACES; first++) {
    for (guint second = 0; second < ZARY_FAIR_FACES; second++)
      g_string_append_printf (text, "%u ", tally->counts[first][second]);
    g_string_append (text, "/ ");
  }
  g_string_append_printf (text, "run %u", tally->longest_doubles);
}

static void set_lines (ZaryFields *fields, const char *key, GString *lines)
{
  zary_fields_set (fields, key, lines->len > 0 ? g_strchomp (lines->str) : NULL);
  g_string_truncate (lines, 0);
}

void zary_fair_tallies_write (const ZaryFairRecord *record, ZaryFields *fields)
{
  g_autoptr (GString) text = g_string_new (NULL);

  append_tally (text, &record->tally);
  set_lines (fields, "tally", text);

  for (guint i = 0; i < record->player_count; i++) {
    append_tally (text, &record->players[i].tally);
    g_string_append_printf (text, ": %s\n", record->players[i].name);
  }
  set_lines (fields, "players", text);
  zary_fields_set_flag (fields, "too-many-players", record->too_many_players);

  zary_fields_set (fields, "layout", layout_names[record->layout]);
  zary_fields_set (fields, "columns", record->columns);
  if (record->opening_rolls > 0)
    zary_fields_set_int (fields, "opening-rolls", record->opening_rolls);
  if (record->skipped_lines > 0)
    zary_fields_set_int (fields, "skipped-lines", record->skipped_lines);
  for (guint i = 0; i < record->example_count; i++)
    g_string_append_printf (text, "%u: %s\n", record->examples[i].line, record->examples[i].text);
  set_lines (fields, "skipped-examples", text);
}

static gboolean take_number (ZarySpan *text, guint *number)
{
  zary_span_skip_spaces (text);
  ZarySpan digits = zary_span_take_digits (text);
  *number = zary_span_to_number (digits);
  zary_span_skip_spaces (text);
  return !zary_span_is_empty (digits) && *number != G_MAXUINT;
}

/* The other rolls part the doubles into runs, which must have room for them all. */
static gboolean is_possible (const ZaryFairTally *tally)
{
  guint64 doubles = zary_fair_tally_count_doubles (tally);
  guint64 others = zary_fair_tally_count_rolls (tally) - doubles;

  return doubles + others > 0 && doubles + others <= MAX_ROLLS &&
         tally->longest_doubles <= doubles && doubles <= (others + 1) * tally->longest_doubles;
}

static gboolean take_tally (ZarySpan *text, ZaryFairTally *tally)
{
  for (guint first = 0; first < ZARY_FAIR_FACES; first++) {
    for (guint second = 0; second < ZARY_FAIR_FACES; second++) {
      guint *count = &tally->counts[first][second];
      if (!take_number (text, count) || *count > MAX_ROLLS)
        return FALSE;
    }
    if (!zary_span_take_prefix (text, "/"))
      return FALSE;
  }
  zary_span_skip_spaces (text);
  return zary_span_take_prefix (text, "run") && take_number (text, &tally->longest_doubles) &&
         is_possible (tally);
}

/* Takes a player's rolls out of those that are @unclaimed; FALSE if there are not that many. */
static gboolean claim (ZaryFairTally *unclaimed, const ZaryFairTally *player)
{
  for (guint first = 0; first < ZARY_FAIR_FACES; first++) {
    for (guint second = 0; second < ZARY_FAIR_FACES; second++) {
      if (player->counts[first][second] > unclaimed->counts[first][second])
        return FALSE;
      unclaimed->counts[first][second] -= player->counts[first][second];
    }
  }
  return TRUE;
}

static gboolean read_players (ZaryFairRecord *record, ZarySpan text)
{
  ZaryFairTally unclaimed = record->tally;

  while (!zary_span_is_empty (text)) {
    ZarySpan line = zary_span_take_line (&text);
    ZaryFairTally tally = { 0 };
    if (record->player_count == ZARY_FAIR_MAX_PLAYERS || !take_tally (&line, &tally) ||
        !zary_span_take_prefix (&line, ":") || !claim (&unclaimed, &tally))
      return FALSE;
    record->players[record->player_count++] = (ZaryFairPlayer){ zary_span_excerpt (line), tally };
  }
  return TRUE;
}

/* These only tell how the record was read, so a bad one is dropped rather than refused. */
static void read_report (ZaryFairRecord *record, const ZaryFields *fields)
{
  for (guint layout = 0; layout < G_N_ELEMENTS (layout_names); layout++)
    if (g_str_equal (zary_fields_get (fields, "layout", ""), layout_names[layout]))
      record->layout = layout;
  record->columns = g_strdup (zary_fields_get (fields, "columns", NULL));
  record->too_many_players = zary_fields_get_flag (fields, "too-many-players");
  record->opening_rolls = (guint) zary_fields_get_int (fields, "opening-rolls", 0, G_MAXINT, 0);
  record->skipped_lines = (guint) zary_fields_get_int (fields, "skipped-lines", 0, G_MAXINT, 0);

  ZarySpan text = zary_span_of (zary_fields_get (fields, "skipped-examples", ""));
  while (!zary_span_is_empty (text) && record->example_count < ZARY_FAIR_MAX_SKIPPED_EXAMPLES) {
    ZarySpan line = zary_span_take_line (&text);
    guint number = 0;
    if (take_number (&line, &number) && zary_span_take_prefix (&line, ":"))
      record->examples[record->example_count++] =
          (ZaryFairSkipped){ number, zary_span_excerpt (line) };
  }
}

static ZaryFairRecord *refuse_field (const char *key, GError **error)
{
  zary_refuse (
      error, _ ("The saved counts in “%s” are damaged: no record of rolls could give them."), key);
  zary_error_blame (error, key);
  return NULL;
}

ZaryFairRecord *zary_fair_tallies_read (const ZaryFields *fields, GError **error)
{
  g_autoptr (ZaryFairRecord) record = zary_fair_record_new ();
  ZarySpan tally = zary_span_of (zary_fields_get (fields, "tally", ""));

  if (!take_tally (&tally, &record->tally) || !zary_span_is_empty (tally))
    return refuse_field ("tally", error);
  if (!read_players (record, zary_span_of (zary_fields_get (fields, "players", ""))))
    return refuse_field ("players", error);
  read_report (record, fields);
  return g_steal_pointer (&record);
}
