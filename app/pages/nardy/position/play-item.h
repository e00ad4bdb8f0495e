/* A play in a GListStore. */
#pragma once

#include <gio/gio.h>

#include "core/nardy/answer.h"

#define ZARY_TYPE_PLAY_ITEM (zary_play_item_get_type ())
G_DECLARE_FINAL_TYPE (ZaryPlayItem, zary_play_item, ZARY, PLAY_ITEM, GObject)

struct _ZaryPlayItem {
  GObject parent_instance;

  ZaryNardyAnswer *answer;
  int index; /* into its plays */
};

/* Makes @store the plays of @answer in @order. If it lists them already, the items stay the same
 * objects, so that a view keeps its place. */
void zary_play_items_fill (GListStore *store, ZaryNardyAnswer *answer, ZaryPlayOrder order);
/* The position in @store of the play with @index, or G_MAXUINT. */
guint zary_play_items_find (GListModel *store, int index);
