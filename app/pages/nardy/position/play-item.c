#include "app/pages/nardy/position/play-item.h"

G_DEFINE_FINAL_TYPE (ZaryPlayItem, zary_play_item, G_TYPE_OBJECT)

static void zary_play_item_finalize (GObject *object)
{
  g_clear_object (&ZARY_PLAY_ITEM (object)->answer);
  G_OBJECT_CLASS (zary_play_item_parent_class)->finalize (object);
}

static void zary_play_item_class_init (ZaryPlayItemClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = zary_play_item_finalize;
}

static void zary_play_item_init (ZaryPlayItem *self)
{
}

static int compare (gconstpointer first, gconstpointer second, gpointer order)
{
  const ZaryPlayItem *one = *(ZaryPlayItem *const *) first;
  const ZaryPlayItem *other = *(ZaryPlayItem *const *) second;

  return zary_nardy_answer_compare_plays (one->answer, *(const ZaryPlayOrder *) order, one->index,
                                          other->index);
}

void zary_play_items_fill (GListStore *store, ZaryNardyAnswer *answer, ZaryPlayOrder order)
{
  GListModel *list = G_LIST_MODEL (store);
  const GArray *plays = zary_nardy_answer_get_plays (answer);
  g_autoptr (GPtrArray) items = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (ZaryPlayItem) first = g_list_model_get_item (list, 0);
  gboolean is_listed = first != NULL && zary_nardy_answer_get_plays (first->answer) == plays;
  gboolean is_current = is_listed;

  for (guint i = 0; plays != NULL && i < plays->len; i++) {
    ZaryPlayItem *item =
        is_listed ? g_list_model_get_item (list, i) : g_object_new (ZARY_TYPE_PLAY_ITEM, NULL);

    if (!is_listed)
      item->index = (int) i;
    g_set_object (&item->answer, answer);
    g_ptr_array_add (items, item);
    is_current &= i == 0 || compare (&items->pdata[i - 1], &items->pdata[i], &order) < 0;
  }
  if (is_current)
    return;
  g_ptr_array_sort_with_data (items, compare, &order);
  g_list_store_splice (store, 0, g_list_model_get_n_items (list), items->pdata, items->len);
}

guint zary_play_items_find (GListModel *store, int index)
{
  for (guint i = 0; i < g_list_model_get_n_items (store); i++) {
    g_autoptr (ZaryPlayItem) item = g_list_model_get_item (store, i);

    if (item->index == index)
      return i;
  }
  return G_MAXUINT;
}
