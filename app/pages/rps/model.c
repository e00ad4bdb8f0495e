#include "app/pages/rps/model.h"

#include "core/base/str.h"
#include "core/rps/answer.h"

static const struct {
  const char *key;
  const char *fallback;
} inputs[ZARY_RPS_INPUT_COUNT] = {
  [ZARY_RPS_INPUT_PLAYERS] = { "players", ZARY_RPS_DEFAULT_PLAYERS },
  [ZARY_RPS_INPUT_ROUNDS] = { "rounds", ZARY_RPS_DEFAULT_ROUNDS },
  [ZARY_RPS_INPUT_CONFIDENCE] = { "confidence", ZARY_RPS_DEFAULT_CONFIDENCE },
  [ZARY_RPS_INPUT_SIGNS] = { "signs", "50:30:20" }, /* shows how to write them */
};

struct _ZaryRpsModel {
  ZaryPageModel parent_instance;

  char *texts[ZARY_RPS_INPUT_COUNT];
  gboolean has_signs;
  const ZaryView *view;
};

G_DEFINE_FINAL_TYPE (ZaryRpsModel, zary_rps_model, ZARY_TYPE_PAGE_MODEL)

static const ZaryView *find_view (const char *name)
{
  for (const ZaryView *const *view = zary_rps_views; *view != NULL; view++)
    if (g_strcmp0 ((*view)->name, name) == 0)
      return *view;
  return zary_rps_views[0];
}

static void zary_rps_model_write_example (ZaryFields *question, ZaryFields *view)
{
  /* Enough of both for the chart to say something. */
  zary_fields_set (question, "players", "5");
  zary_fields_set (question, "rounds", "3");
}

static void zary_rps_model_load (ZaryPageModel *model, const ZaryFields *question,
                                 const ZaryFields *view)
{
  ZaryRpsModel *self = ZARY_RPS_MODEL (model);
  for (ZaryRpsInput input = 0; input < ZARY_RPS_INPUT_COUNT; input++)
    zary_str_set (&self->texts[input],
                  zary_fields_get (question, inputs[input].key, inputs[input].fallback));
  self->has_signs = zary_fields_get (question, "signs", NULL) != NULL;
  self->view = find_view (zary_fields_get (view, "view", NULL));
}

static void zary_rps_model_save (ZaryPageModel *model, ZaryFields *question, ZaryFields *view)
{
  const ZaryRpsModel *self = ZARY_RPS_MODEL (model);
  for (ZaryRpsInput input = 0; input < ZARY_RPS_INPUT_COUNT; input++)
    if (input != ZARY_RPS_INPUT_SIGNS || self->has_signs)
      zary_fields_set (question, inputs[input].key, self->texts[input]);
  zary_fields_set (view, "view", self->view->name);
}

static void zary_rps_model_finalize (GObject *object)
{
  for (ZaryRpsInput input = 0; input < ZARY_RPS_INPUT_COUNT; input++)
    g_free (ZARY_RPS_MODEL (object)->texts[input]);
  G_OBJECT_CLASS (zary_rps_model_parent_class)->finalize (object);
}

static void zary_rps_model_class_init (ZaryRpsModelClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = zary_rps_model_finalize;

  ZaryPageModelClass *model_class = ZARY_PAGE_MODEL_CLASS (klass);
  model_class->topic = &zary_rps_topic;
  model_class->write_example = zary_rps_model_write_example;
  model_class->load = zary_rps_model_load;
  model_class->save = zary_rps_model_save;
}

static void zary_rps_model_init (ZaryRpsModel *self)
{
}

const char *zary_rps_model_get_text (ZaryRpsModel *self, ZaryRpsInput input)
{
  return self->texts[input];
}

void zary_rps_model_set_text (ZaryRpsModel *self, ZaryRpsInput input, const char *text)
{
  zary_str_set (&self->texts[input], text);
  zary_page_model_note_edit (ZARY_PAGE_MODEL (self), inputs[input].key);
}

gboolean zary_rps_model_has_signs (ZaryRpsModel *self)
{
  return self->has_signs;
}

void zary_rps_model_set_has_signs (ZaryRpsModel *self, gboolean has_signs)
{
  self->has_signs = has_signs;
  zary_page_model_note_edit (ZARY_PAGE_MODEL (self), NULL);
}

const ZaryView *zary_rps_model_get_view (ZaryRpsModel *self)
{
  return self->view;
}

void zary_rps_model_set_view (ZaryRpsModel *self, const char *name)
{
  self->view = find_view (name);
  zary_page_model_note_view (ZARY_PAGE_MODEL (self));
}
