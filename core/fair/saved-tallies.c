#include "core/fair/saved-tallies.h"

#include <glib/gi18n-lib.h>

#include "core/base/error.h"
#include "core/fair/text/span.h"

static const char *const layout_names[] = {
  [ZARY_FAIR_LAYOUT_LIST] = "list",
  [ZARY_FAIR_LAYOUT_TABLE] = "table",
  [ZARY_FAIR_LAYOUT_MATCH] = "match",
};

/* Of nardy dice, six rows of six counts: "3 1 4 1 5 9 / 2 6 ... / run 3". Of any others, a count
 * for each outcome: "totals 0 4 8 ..." or "faces 19 27 ... doubles 12 run 2". */
static void append_tally (GString *text, const ZaryFairRecord *record, const ZaryFairTally *tally)
{
  if (zary_fair_dice_is_nardy (&record->dice)) {
    for (guint first = 0; first < ZARY_FAIR_CUBE_SIDES; first++) {
      for (guint second = 0; second < ZARY_FAIR_CUBE_SIDES; second++)
        g_string_append_printf (text, "%u ", tally->rolls[first][second]);
      g_string_append (text, "/ ");
    }
  } else {
    g_string_append (text, zary_fair_dice_is_total (&record->dice) ? "totals " : "faces ");
    for (guint i = 0; i < zary_fair_dice_count_outcomes (&record->dice); i++)
      g_string_append_printf (text, "%u ", tally->seen[i]);
    if (zary_fair_dice_is_pair (&record->dice))
      g_string_append_printf (text, "doubles %u ", tally->doubles);
  }
  if (zary_fair_dice_is_pair (&record->dice) && !record->is_tallied)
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

  zary_fields_take (fields, "dice",
                    zary_fair_dice_is_nardy (&record->dice) ? NULL
                                                            : zary_fair_dice_spell (&record->dice));
  zary_fields_set (fields, "as", record->is_tallied ? "counts" : NULL);
  append_tally (text, record, &record->tally);
  set_lines (fields, "tally", text);

  for (guint i = 0; i < record->player_count; i++) {
    append_tally (text, record, &record->players[i]->tally);
    g_string_append_printf (text, ": %s\n", record->players[i]->name);
  }
  set_lines (fields, "players", text);
  zary_fields_set_flag (fields, "too-many-players", record->too_many_players);

  zary_fields_set (fields, "layout", layout_names[record->layout]);
  zary_fields_set (fields, "columns", record->columns);
  zary_fields_set (fields, "unread-columns", record->unread_columns);
  zary_fields_set_flag (fields, "asides", record->has_asides);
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

static gboolean take_count (ZarySpan *text, guint *count)
{
  return take_number (text, count) && *count <= ZARY_FAIR_MAX_NUMBERS;
}

static gboolean take_rolls (ZarySpan *text, ZaryFairTally *tally)
{
  for (ZaryFairOutcome first = 0; first < ZARY_FAIR_CUBE_SIDES; first++) {
    for (ZaryFairOutcome second = 0; second < ZARY_FAIR_CUBE_SIDES; second++) {
      guint count = 0;
      if (!take_count (text, &count) || tally->throws + count > ZARY_FAIR_MAX_NUMBERS / 2)
        return FALSE;
      zary_fair_tally_add (tally, (ZaryFairOutcome[]){ first, second }, count);
    }
    if (!zary_span_take_prefix (text, "/"))
      return FALSE;
  }
  zary_span_skip_spaces (text);
  return TRUE;
}

static gboolean take_outcomes (ZarySpan *text, ZaryFairTally *tally)
{
  guint size = zary_fair_dice_count_numbers (tally->dice);
  guint numbers = 0;

  if (!zary_span_take_prefix (text, zary_fair_dice_is_total (tally->dice) ? "totals" : "faces"))
    return FALSE;
  for (guint i = 0; i < zary_fair_dice_count_outcomes (tally->dice); i++) {
    if (!take_count (text, &tally->seen[i]) || numbers + tally->seen[i] > ZARY_FAIR_MAX_NUMBERS)
      return FALSE;
    numbers += tally->seen[i];
  }
  tally->throws = numbers / size;
  return numbers % size == 0 &&
         (size != 2 || (zary_span_take_prefix (text, "doubles") &&
                        take_count (text, &tally->doubles) && tally->doubles <= tally->throws));
}

/* The other rolls part the doubles into runs, which must have room for them all. */
static gboolean take_run (ZarySpan *text, ZaryFairTally *tally)
{
  guint64 gaps = (guint64) tally->throws - tally->doubles + 1;

  return zary_span_take_prefix (text, "run") && take_count (text, &tally->longest_doubles) &&
         tally->longest_doubles <= tally->doubles &&
         tally->doubles <= gaps * tally->longest_doubles;
}

static gboolean take_tally (ZarySpan *text, const ZaryFairRecord *record, ZaryFairTally *tally)
{
  gboolean has_run = zary_fair_dice_is_pair (&record->dice) && !record->is_tallied;

  return (zary_fair_dice_is_nardy (&record->dice) ? take_rolls : take_outcomes) (text, tally) &&
         (!has_run || take_run (text, tally));
}

/* Takes a player's @count counts out of those that are @unclaimed; FALSE if those are too few. */
static gboolean claim (guint *unclaimed, const guint *claimed, guint count)
{
  for (guint i = 0; i < count; i++) {
    if (claimed[i] > unclaimed[i])
      return FALSE;
    unclaimed[i] -= claimed[i];
  }
  return TRUE;
}

static gboolean read_players (ZaryFairRecord *record, ZarySpan text)
{
  ZaryFairTally unclaimed = record->tally;

  while (!zary_span_is_empty (text)) {
    ZarySpan line = zary_span_take_line (&text);
    ZaryFairPlayer *player = zary_fair_record_add_player (record, NULL);
    if (player == NULL || !take_tally (&line, record, &player->tally) ||
        !zary_span_take_prefix (&line, ":") ||
        !claim (unclaimed.seen, player->tally.seen, ZARY_FAIR_MAX_OUTCOMES))
      return FALSE;
    for (guint first = 0; first < ZARY_FAIR_CUBE_SIDES; first++)
      if (!claim (unclaimed.rolls[first], player->tally.rolls[first], ZARY_FAIR_CUBE_SIDES))
        return FALSE;
    player->name = zary_span_excerpt (line);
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
  record->unread_columns = g_strdup (zary_fields_get (fields, "unread-columns", NULL));
  record->has_asides = zary_fields_get_flag (fields, "asides");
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

ZaryFairRecord *zary_fair_tallies_read (const ZaryFields *fields, ZaryWork *work, GError **error)
{
  g_autoptr (ZaryFairRecord) record = zary_fair_record_new ();
  ZarySpan tally = zary_span_of (zary_fields_get (fields, "tally", ""));

  if (!zary_fair_dice_parse (&record->dice, zary_fields_get (fields, "dice", "2d6"), work, error)) {
    zary_error_blame (error, "dice");
    return NULL;
  }
  if (record->dice.count > 0 && zary_span_peek (tally, 0) != 't')
    g_clear_pointer (&record->dice.sums, zary_sums_unref);
  record->is_tallied = g_str_equal (zary_fields_get (fields, "as", ""), "counts");

  if (!take_tally (&tally, record, &record->tally) || !zary_span_is_empty (tally) ||
      record->tally.throws == 0)
    return refuse_field ("tally", error);
  if (!read_players (record, zary_span_of (zary_fields_get (fields, "players", ""))))
    return refuse_field ("players", error);
  read_report (record, fields);
  return g_steal_pointer (&record);
}
