#include "app/pages/page.h"

G_DECLARE_FINAL_TYPE (ZaryOldModel, zary_old_model, ZARY, OLD_MODEL, ZaryPageModel)

struct _ZaryOldModel {
  ZaryPageModel parent_instance;

  ZaryPage *page;
  gboolean loading;
  const char *message;
};

G_DEFINE_FINAL_TYPE (ZaryOldModel, zary_old_model, ZARY_TYPE_PAGE_MODEL)

static void load (ZaryPageModel *model, const ZaryFields *question, const ZaryFields *view)
{
  ZaryOldModel *self = ZARY_OLD_MODEL (model);
  const ZaryPageClass *klass = ZARY_PAGE_GET_CLASS (self->page);
  g_autoptr (ZaryFields) own_question = zary_fields_copy (question);
  g_autoptr (ZaryFields) own_view = zary_fields_copy (view);
  if (zary_fields_get_count (question) + zary_fields_get_count (view) == 0)
    klass->write_example (own_question, own_view);
  self->loading = TRUE;
  klass->load (self->page, own_question, own_view);
  self->loading = FALSE;
}

#define FORWARD(model, function, ...)                                                              \
  ZaryPage *page = ZARY_OLD_MODEL (model)->page;                                                   \
  if (ZARY_PAGE_GET_CLASS (page)->function != NULL)                                                \
  ZARY_PAGE_GET_CLASS (page)->function (page, __VA_ARGS__)

static void save (ZaryPageModel *model, ZaryFields *question, ZaryFields *view)
{
  FORWARD (model, save, question, view);
}

static void extend (ZaryPageModel *model, ZaryFields *question)
{
  FORWARD (model, extend, question);
}

static void save_memory (ZaryPageModel *model, ZaryFields *memory)
{
  FORWARD (model, save_memory, memory);
}

static void load_memory (ZaryPageModel *model, const ZaryFields *memory)
{
  FORWARD (model, load_memory, memory);
}

static void zary_old_model_class_init (ZaryOldModelClass *klass)
{
  ZaryPageModelClass *model_class = ZARY_PAGE_MODEL_CLASS (klass);
  model_class->load = load;
  model_class->save = save;
  model_class->extend = extend;
  model_class->save_memory = save_memory;
  model_class->load_memory = load_memory;
}

static void zary_old_model_init (ZaryOldModel *self)
{
}

void zary_page_ensure_model (ZaryPage *self)
{
  if (zary_page_get_model (self) != NULL)
    return;
  ZaryOldModel *model = g_object_new (zary_old_model_get_type (), NULL);
  model->page = self;
  zary_page_model_set_topic (ZARY_PAGE_MODEL (model), ZARY_PAGE_GET_CLASS (self)->topic);
  zary_page_take_model (self, model);
}

static gboolean is_ready (ZaryPage *self)
{
  return zary_page_get_model (self) != NULL &&
         !ZARY_OLD_MODEL (zary_page_get_model (self))->loading;
}

void zary_page_ask (ZaryPage *self)
{
  if (!is_ready (self))
    return;
  ZaryPageModel *model = zary_page_get_model (self);
  const char *message = g_steal_pointer (&ZARY_OLD_MODEL (model)->message);
  if (message != NULL)
    zary_page_model_note_replacement (model, message);
  else
    zary_page_model_note_edit (model, "edit");
}

void zary_page_touch (ZaryPage *self)
{
  if (is_ready (self))
    zary_page_model_note_view (zary_page_get_model (self));
}

ZaryAnswer *zary_page_get_answer (ZaryPage *self)
{
  ZaryPageModel *model = zary_page_get_model (self);
  if (model == NULL || (ZARY_IS_OLD_MODEL (model) && !is_ready (self)))
    return NULL;
  return zary_page_model_get_answer (model);
}

gboolean zary_page_is_concealed (ZaryPage *self)
{
  return zary_page_get_model (self) != NULL &&
         zary_page_model_is_concealed (zary_page_get_model (self));
}

const char *zary_page_get_focus (ZaryPage *self)
{
  return zary_page_model_get_focus (zary_page_get_model (self));
}

void zary_page_drop_focus (ZaryPage *self)
{
  zary_page_model_drop_focus (zary_page_get_model (self));
}

void zary_page_offer_undo (ZaryPage *self, const char *message)
{
  ZARY_OLD_MODEL (zary_page_get_model (self))->message = message;
}

const ZaryTopic *zary_page_get_topic (ZaryPage *self)
{
  return zary_page_model_get_topic (zary_page_get_model (self));
}

void zary_page_load (ZaryPage *self, const ZaryFields *question, const ZaryFields *view,
                     const ZaryFields *memory)
{
  zary_page_model_load (zary_page_get_model (self), question, view);
}

void zary_page_save (ZaryPage *self, ZaryFields *question, ZaryFields *view, ZaryFields *memory)
{
  ZaryPageModel *model = zary_page_get_model (self);
  ZARY_PAGE_MODEL_GET_CLASS (model)->save (model, question, view);
  zary_fields_set (view, "focus", zary_page_get_focus (self));
}

void zary_page_save_extended (ZaryPage *self, ZaryFields *question, ZaryFields *view)
{
  zary_page_model_save (zary_page_get_model (self), question, view);
}

void zary_page_set_concealed (ZaryPage *self, gboolean concealed)
{
  zary_page_model_set_concealed (zary_page_get_model (self), concealed);
}

gboolean zary_page_is_busy (ZaryPage *self)
{
  return zary_page_model_is_busy (zary_page_get_model (self));
}
