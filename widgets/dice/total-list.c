#include "widgets/dice/total-list.h"

#include "core/dice/range.h"

struct _ZaryTotalList {
  GObject parent_instance;

  GArray *totals;
};

static GType get_item_type (GListModel *model)
{
  return G_TYPE_OBJECT;
}

static guint get_n_items (GListModel *model)
{
  return ZARY_TOTAL_LIST (model)->totals->len;
}

/* The list never changes, so a row's position says all that there is to say. */
static gpointer get_item (GListModel *model, guint position)
{
  return position < get_n_items (model) ? g_object_new (G_TYPE_OBJECT, NULL) : NULL;
}

static void list_model_init (GListModelInterface *interface)
{
  interface->get_item_type = get_item_type;
  interface->get_n_items = get_n_items;
  interface->get_item = get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (ZaryTotalList, zary_total_list, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

static void zary_total_list_finalize (GObject *object)
{
  g_array_unref (ZARY_TOTAL_LIST (object)->totals);
  G_OBJECT_CLASS (zary_total_list_parent_class)->finalize (object);
}

static void zary_total_list_class_init (ZaryTotalListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = zary_total_list_finalize;
}

static void zary_total_list_init (ZaryTotalList *self)
{
}

ZaryTotalList *zary_total_list_new (ZaryDiceAnswer *answer)
{
  ZaryTotalList *self = g_object_new (ZARY_TYPE_TOTAL_LIST, NULL);

  self->totals = zary_dice_totals_list (answer);
  return self;
}

gint64 zary_total_list_get (ZaryTotalList *self, guint position)
{
  g_return_val_if_fail (position < self->totals->len, 0);

  return g_array_index (self->totals, gint64, position);
}

guint zary_total_list_find (ZaryTotalList *self, gint64 total)
{
  guint low = 0;
  guint high = self->totals->len - 1;

  while (low < high) {
    guint middle = low + (high - low) / 2;

    if (zary_total_list_get (self, middle) < total)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}
