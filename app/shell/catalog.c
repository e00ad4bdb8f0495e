#include "app/shell/catalog.h"

#include <glib/gi18n-lib.h>

#include "app/pages/dice/page.h"
#include "app/pages/fair/page.h"
#include "app/pages/nardy/drill/page.h"
#include "app/pages/nardy/game/page.h"
#include "app/pages/nardy/position/page.h"
#include "app/pages/rps/page.h"
#include "core/base/encoding.h"
#include "core/nardy/formats/ids.h"
#include "core/nardy/record/record.h"

#define START_BYTES 65536

static gboolean holds_position (GBytes *content, const char *start)
{
  ZaryPosition position = { 0 };
  /* A record may quote positions. */
  return !zary_record_recognize (start) && zary_position_find (&position, NULL, start, NULL);
}

static gboolean holds_match (GBytes *content, const char *start)
{
  return *start != '\0' ? zary_record_recognize (start) : zary_record_recognize_bytes (content);
}

static const ZaryPageInfo pages[] = {
  { .id = "dice",
    .title = NC_ ("page", "Dice"),
    .key = "<Alt>1",
    .manual = "dice-page.md",
    .get_type = zary_dice_page_get_type },
  { .id = "nardy",
    .title = NC_ ("page", "Nardy"),
    .title_among_children = NC_ ("page", "Position"),
    .key = "<Alt>2",
    .manual = "nardy-page.md",
    .get_type = zary_nardy_page_get_type,
    .recognizes = holds_position },
  { .id = "game",
    .parent = "nardy",
    .title = NC_ ("page", "Game"),
    .key = "<Alt>6",
    .manual = "game.md",
    .get_type = zary_game_page_get_type,
    .is_played = TRUE,
    .recognizes = holds_match },
  { .id = "drill",
    .parent = "nardy",
    .title = NC_ ("page", "Practice"),
    .key = "<Alt>5",
    .manual = "practice.md",
    .get_type = zary_drill_page_get_type,
    .is_played = TRUE },
  { .id = "rps",
    .title = NC_ ("page", "Rock-paper-scissors"),
    .key = "<Alt>3",
    .manual = "rps.md",
    .get_type = zary_rps_page_get_type },
  { .id = "fair",
    .title = NC_ ("page", "Fair dice?"),
    .key = "<Alt>4",
    .manual = "fair.md",
    .get_type = zary_fair_page_get_type,
    .recognizes = holds_match,
    .takes_other_files = TRUE },
};

const ZaryPageInfo *zary_catalog_get (guint index)
{
  return index < G_N_ELEMENTS (pages) ? &pages[index] : NULL;
}

const ZaryPageInfo *zary_catalog_find (const char *id)
{
  for (gsize i = 0; i < G_N_ELEMENTS (pages); i++)
    if (g_strcmp0 (pages[i].id, id) == 0)
      return &pages[i];
  return &pages[0];
}

/* NULL if no page does. */
static const ZaryPageInfo *find_recognizer (const ZaryPageInfo *shown, GBytes *content)
{
  g_autofree char *text = zary_file_decode_text (content, NULL);
  g_autofree char *start = g_utf8_make_valid (
      text != NULL ? text : "", text != NULL ? (gssize) strnlen (text, START_BYTES) : 0);
  if (shown->recognizes != NULL && shown->recognizes (content, start))
    return shown;
  for (gsize i = 0; i < G_N_ELEMENTS (pages); i++)
    if (pages[i].recognizes != NULL && pages[i].recognizes (content, start))
      return &pages[i];
  return NULL;
}

const ZaryPageInfo *zary_catalog_choose_for_file (const ZaryPageInfo *shown, GBytes *content)
{
  const ZaryPageInfo *page = find_recognizer (shown, content);
  for (gsize i = 0; page == NULL && i < G_N_ELEMENTS (pages); i++)
    if (pages[i].takes_other_files)
      page = &pages[i];
  return page;
}

const ZaryPageInfo *zary_catalog_choose_for_text (const ZaryPageInfo *shown, const char *text)
{
  g_autoptr (GBytes) content = g_bytes_new_static (text, strlen (text));
  const ZaryPageInfo *page = find_recognizer (shown, content);
  return page != NULL ? page : shown;
}
