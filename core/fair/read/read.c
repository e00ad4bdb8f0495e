#include "core/fair/read/read.h"

#include <glib/gi18n-lib.h>

#include "core/base/error.h"
#include "core/fair/read/list.h"
#include "core/fair/read/match.h"
#include "core/fair/read/table.h"

static void add_match_player (gpointer data, const char *player)
{
  ZaryReader *reader = data;
  zary_roster_find (&reader->roster, reader->record, zary_span_of (player));
}

static void add_match_roll (gpointer reader, const char *player, guint first, guint second)
{
  zary_reader_add_roll (reader, (ZaryFairRoll){ (guint8) first, (guint8) second },
                        zary_span_of (player != NULL ? player : ""));
}

static gboolean read_in_its_layout (ZaryReader *reader, GError **error)
{
  ZaryTableShape shape;

  if (zary_fair_match_recognize (reader->text.start)) {
    reader->record->layout = ZARY_FAIR_LAYOUT_MATCH;
    return zary_fair_match_read (reader->text.start, add_match_player, add_match_roll, reader,
                                 &reader->record->opening_rolls, reader->work, error);
  }
  if (zary_table_recognize (reader->text, &shape)) {
    reader->record->layout = ZARY_FAIR_LAYOUT_TABLE;
    return zary_table_read (reader, &shape, error);
  }
  reader->record->layout = ZARY_FAIR_LAYOUT_LIST;
  return zary_list_read (reader, error);
}

ZaryFairRecord *zary_fair_read_text (const char *text, ZaryWork *work, GError **error)
{
  g_autoptr (ZaryFairRecord) record = zary_fair_record_new ();
  g_auto (ZaryReader) reader;
  zary_reader_init (&reader, text, record, work);

  if (!read_in_its_layout (&reader, error))
    return NULL;

  guint rolls = zary_fair_tally_count_rolls (&record->tally);
  if (rolls == 0) {
    zary_refuse (error, _ ("The record holds no rolls. Write them like 3-5, 3 5 or 35."));
    return NULL;
  }
  /* Testing the same rolls twice would tell nothing new. */
  if (record->player_count == 1 && zary_fair_tally_count_rolls (&record->players[0].tally) == rolls)
    zary_fair_record_drop_players (record);
  return g_steal_pointer (&record);
}
