#include "widgets/dice/row-list.h"

struct _ZaryRowList {
  GObject parent_instance;

  guint count;
};

static GType get_item_type (GListModel *model)
{
  return G_TYPE_OBJECT;
}

static guint get_n_items (GListModel *model)
{
  return ZARY_ROW_LIST (model)->count;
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

G_DEFINE_FINAL_TYPE_WITH_CODE (ZaryRowList, zary_row_list, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

static void zary_row_list_class_init (ZaryRowListClass *klass)
{
}

static void zary_row_list_init (ZaryRowList *self)
{
}

GListModel *zary_row_list_new (guint count)
{
  ZaryRowList *self = g_object_new (ZARY_TYPE_ROW_LIST, NULL);

  self->count = count;
  return G_LIST_MODEL (self);
}
