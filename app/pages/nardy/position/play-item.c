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

/* Gives @answer to the items of @list, and tells whether they are still in @order. */
static gboolean refresh (GListModel *list, ZaryNardyAnswer *answer, ZaryPlayOrder order)
{
  g_autoptr (ZaryPlayItem) first = g_list_model_get_item (list, 0);

  if (first == NULL ||
      zary_nardy_answer_get_plays (first->answer) != zary_nardy_answer_get_plays (answer))
    return FALSE;
  for (int row = 0, above = -1; row < (int) g_list_model_get_n_items (list); row++) {
    g_autoptr (ZaryPlayItem) item = g_list_model_get_item (list, row);

    if (row > 0 && zary_nardy_answer_compare_plays (answer, order, above, item->index) > 0)
      return FALSE;
    g_set_object (&item->answer, answer);
    above = item->index;
  }
  return TRUE;
}

/* Another order gets new items, or the view's selection and scrolling would follow the old ones. */
void zary_play_items_fill (GListStore *store, ZaryNardyAnswer *answer, ZaryPlayOrder order)
{
  GListModel *list = G_LIST_MODEL (store);
  const GArray *plays = zary_nardy_answer_get_plays (answer);
  g_autoptr (GPtrArray) items = g_ptr_array_new_with_free_func (g_object_unref);

  if (refresh (list, answer, order))
    return;
  for (guint i = 0; plays != NULL && i < plays->len; i++) {
    ZaryPlayItem *item = g_object_new (ZARY_TYPE_PLAY_ITEM, NULL);

    item->index = (int) i;
    item->answer = g_object_ref (answer);
    g_ptr_array_add (items, item);
  }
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
