#include "app/pages/fair/model.h"

#include <glib/gi18n-lib.h>

#include "core/base/error.h"
#include "core/fair/answer.h"
#include "core/fair/question.h"
#include "core/fair/topic.h"

static const char example_record[] = "3-2 4-6 1-1 5-1 3-5 1-5 2-1 1-4 4-1 2-1 5-4 1-5 "
                                     "1-2 6-6 5-1 5-5 4-1 2-1 5-2 3-4 2-5 1-5 3-5 6-2 "
                                     "1-5 5-6 2-3 1-5 6-1 5-1 5-2 4-6 5-4 3-4 5-4 3-3 "
                                     "2-2 6-2 1-5 3-5 4-3 6-4 3-5 1-1 5-4 2-3 2-4 4-1 "
                                     "6-1 5-5 3-3 6-3 5-4 5-4 1-1 3-4 6-6 1-1 6-6 3-6 "
                                     "5-6 4-3 6-4 6-3 1-4 3-2 5-1 4-1 2-3 2-6 2-4 4-4";

struct _ZaryFairModel {
  ZaryPageModel parent_instance;

  ZaryFields *question;
  /* The last record that was read, as it was given and as it was kept. */
  ZaryFields *given, *kept;

  const ZaryView *view;
  ZaryFairLook look;

  ZaryFairCollector *collector;
  gboolean is_plain_list; /* going by the last answer */
};

G_DEFINE_FINAL_TYPE (ZaryFairModel, zary_fair_model, ZARY_TYPE_PAGE_MODEL)

static void set_record (ZaryFairModel *self, ZaryFields *question)
{
  zary_fields_replace (&self->question, question);
  self->look.player = 0;
  self->is_plain_list = TRUE;
  zary_page_model_drop_focus (ZARY_PAGE_MODEL (self));
}

static void set_read_record (ZaryFairModel *self, const ZaryFields *given, const ZaryFields *kept)
{
  set_record (self, zary_fields_copy (kept));
  zary_fields_replace (&self->given, zary_fields_copy (given));
  zary_fields_replace (&self->kept, zary_fields_copy (kept));
}

static const ZaryView *find_view (const char *name)
{
  return g_strcmp0 (name, zary_fair_rolls_view.name) == 0 ? &zary_fair_rolls_view
                                                          : &zary_fair_faces_view;
}

static void zary_fair_model_write_example (ZaryFields *question, ZaryFields *view)
{
  zary_fields_set (question, "record", example_record);
}

static void zary_fair_model_load (ZaryPageModel *model, const ZaryFields *question,
                                  const ZaryFields *view)
{
  ZaryFairModel *self = ZARY_FAIR_MODEL (model);

  zary_fields_replace (&self->question, zary_fields_copy (question));
  self->view = find_view (zary_fields_get (view, "view", NULL));
  zary_fair_look_load (&self->look, view);
  if (self->collector != NULL)
    zary_fair_collector_drop_unfinished (self->collector);
}

static void zary_fair_model_save (ZaryPageModel *model, ZaryFields *question, ZaryFields *view)
{
  const ZaryFairModel *self = ZARY_FAIR_MODEL (model);

  for (guint i = 0; i < zary_fields_get_count (self->question); i++) {
    const char *key = zary_fields_get_key (self->question, i);
    zary_fields_set (question, key, zary_fields_get (self->question, key, NULL));
  }
  zary_fields_set (view, "view", self->view->name);
  zary_fair_look_save (&self->look, view);
}

static void set_collector (ZaryFairModel *self, const ZaryFairDice *dice)
{
  ZaryFairCollector *collector = dice != NULL ? zary_fair_collector_new (dice) : NULL;
  g_clear_pointer (&self->collector, zary_fair_collector_free);
  self->collector = collector;
}

static const ZaryFairRecord *get_record (ZaryFairModel *self)
{
  ZaryAnswer *answer = zary_page_model_get_answer (ZARY_PAGE_MODEL (self));
  return answer != NULL ? zary_fair_answer_get_findings (answer)->record : NULL;
}

static void zary_fair_model_answered (ZaryPageModel *model)
{
  ZaryFairModel *self = ZARY_FAIR_MODEL (model);
  const ZaryFairRecord *record = get_record (self);

  self->is_plain_list = record == NULL || (record->layout == ZARY_FAIR_LAYOUT_LIST &&
                                           !record->is_tallied && record->player_count == 0);
  if (record == NULL)
    return;
  if (self->collector != NULL &&
      !zary_fair_dice_equal (&record->dice, zary_fair_collector_get_dice (self->collector)))
    set_collector (self, &record->dice);
  if (!zary_fair_dice_is_nardy (&record->dice))
    zary_fair_model_set_view (self, NULL);
}

/* Returns the question, if the record reads by itself, and in any case its whole "text". */
static ZaryFields *zary_fair_model_read_import (GBytes *content, const char *name, ZaryWork *work,
                                                GError **error)
{
  g_autofree char *text = zary_fair_decode (content, error);
  g_autoptr (ZaryFields) imported = zary_fields_new ();
  g_autoptr (GError) refusal = NULL;

  if (text == NULL)
    return NULL;
  if (!zary_fair_question_import (imported, text, name, &(ZaryFairChoices){ 0 }, work, &refusal) &&
      !zary_fair_error_is_about_choices (refusal) && zary_error_get_character (refusal) < 0) {
    g_propagate_error (error, g_steal_pointer (&refusal));
    return NULL;
  }
  zary_fields_set_flag (imported, "unread", refusal != NULL);
  zary_fields_set (imported, "source", name);
  zary_fields_take (imported, "text", g_steal_pointer (&text));
  return g_steal_pointer (&imported);
}

static const char *zary_fair_model_take_import (ZaryPageModel *model, const ZaryFields *imported)
{
  g_autoptr (ZaryFields) given =
      zary_fields_new_with ("record", zary_fields_get (imported, "text", ""), NULL);
  zary_fields_set (given, "source", zary_fields_get (imported, "source", NULL));

  if (zary_fields_get_flag (imported, "unread")) {
    g_autoptr (ZaryFairDraft) draft = zary_fair_draft_new (given, TRUE);
    g_signal_emit_by_name (model, "needs-reading", draft);
    return NULL;
  }

  g_autoptr (ZaryFields) question = zary_fields_copy (imported);
  zary_fields_set (question, "text", NULL);
  set_read_record (ZARY_FAIR_MODEL (model), given, question);
  return _ ("Record replaced");
}

static void zary_fair_model_finalize (GObject *object)
{
  ZaryFairModel *self = ZARY_FAIR_MODEL (object);

  zary_fields_replace (&self->question, NULL);
  zary_fields_replace (&self->given, NULL);
  zary_fields_replace (&self->kept, NULL);
  set_collector (self, NULL);
  G_OBJECT_CLASS (zary_fair_model_parent_class)->finalize (object);
}

static void zary_fair_model_class_init (ZaryFairModelClass *klass)
{
  ZaryPageModelClass *model_class = ZARY_PAGE_MODEL_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = zary_fair_model_finalize;
  model_class->topic = &zary_fair_topic;
  model_class->write_example = zary_fair_model_write_example;
  model_class->load = zary_fair_model_load;
  model_class->save = zary_fair_model_save;
  model_class->answered = zary_fair_model_answered;
  model_class->read_import = zary_fair_model_read_import;
  model_class->take_import = zary_fair_model_take_import;
  g_signal_new ("needs-reading", ZARY_TYPE_FAIR_MODEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, ZARY_TYPE_FAIR_DRAFT);
}

static void zary_fair_model_init (ZaryFairModel *self)
{
  self->question = zary_fields_new ();
  self->view = &zary_fair_faces_view;
}

const char *zary_fair_model_get_text (ZaryFairModel *self)
{
  return zary_fair_question_is_editable (self->question)
             ? zary_fields_get (self->question, "record", "")
             : NULL;
}

const char *zary_fair_model_get_source (ZaryFairModel *self)
{
  return zary_fields_get (self->question, "source", NULL);
}

void zary_fair_model_clear (ZaryFairModel *self)
{
  set_record (self, zary_fields_new_with ("record", "", NULL));
  zary_page_model_note_replacement (ZARY_PAGE_MODEL (self), _ ("Record cleared"));
}

/* Once edited, the record is no longer its file's. */
static void edit (ZaryFairModel *self, const char *text, const char *run)
{
  zary_fields_set (self->question, "record", text);
  zary_fields_set (self->question, "source", NULL);
  zary_page_model_note_edit (ZARY_PAGE_MODEL (self), run);
}

void zary_fair_model_set_text (ZaryFairModel *self, const char *text)
{
  const char *old = zary_fair_model_get_text (self);
  g_return_if_fail (old != NULL);

  if (*text == '\0' && strlen (old) > 1) {
    zary_fair_model_clear (self);
  } else if (!g_str_equal (text, old)) {
    /* What was said of one record would mislead about the next. */
    if (*text == '\0')
      zary_fair_choices_write (&(ZaryFairChoices){ 0 }, self->question);
    edit (self, text, "record");
  }
}

/* NULL if only the counts are left. */
static const ZaryFields *get_given (ZaryFairModel *self)
{
  if (zary_fair_question_is_editable (self->question))
    return self->question;
  return self->kept != NULL && zary_fields_equal (self->kept, self->question) ? self->given : NULL;
}

gboolean zary_fair_model_can_draft (ZaryFairModel *self)
{
  return get_given (self) != NULL;
}

ZaryFairDraft *zary_fair_model_start_draft (ZaryFairModel *self)
{
  g_return_val_if_fail (zary_fair_model_can_draft (self), NULL);
  return zary_fair_draft_new (get_given (self), FALSE);
}

void zary_fair_model_take_draft (ZaryFairModel *self, ZaryFairDraft *draft)
{
  const ZaryFields *given = zary_fair_draft_get_given (draft);
  const ZaryFields *question = zary_fair_draft_get_question (draft);
  if (question == NULL)
    return;

  if (zary_fair_draft_is_incoming (draft)) {
    set_read_record (self, given, question);
    zary_page_model_note_import (ZARY_PAGE_MODEL (self), _ ("Record replaced"));
  } else if (!zary_fields_equal (given, get_given (self))) {
    /* Text that is being edited stays text, however far it has grown. */
    set_read_record (self, given, zary_fair_model_get_text (self) != NULL ? given : question);
    zary_page_model_note_edit (ZARY_PAGE_MODEL (self), NULL);
  }
}

const ZaryView *zary_fair_model_get_view (ZaryFairModel *self)
{
  return self->view;
}

void zary_fair_model_set_view (ZaryFairModel *self, const char *name)
{
  self->view = find_view (name);
  zary_page_model_note_view (ZARY_PAGE_MODEL (self));
}

const ZaryFairLook *zary_fair_model_get_look (ZaryFairModel *self)
{
  return &self->look;
}

void zary_fair_model_set_player (ZaryFairModel *self, guint player)
{
  self->look.player = player;
  zary_page_model_note_view (ZARY_PAGE_MODEL (self));
}

const ZaryFairCollector *zary_fair_model_get_collector (ZaryFairModel *self)
{
  return self->collector;
}

void zary_fair_model_collect (ZaryFairModel *self, const ZaryFairDice *dice)
{
  set_collector (self, dice);
  zary_fair_model_clear (self);
  g_signal_emit_by_name (self, "changed");
}

void zary_fair_model_set_collecting (ZaryFairModel *self, gboolean collecting)
{
  const ZaryFairDice *one_die = &(ZaryFairDice){ .count = 1, .sides = ZARY_FAIR_CUBE_SIDES };
  const ZaryFairRecord *record = get_record (self);

  if (collecting == (self->collector != NULL))
    return;
  /* A class's throws must not be mixed with the example's. */
  if (collecting && g_strcmp0 (zary_fair_model_get_text (self), example_record) == 0) {
    zary_fair_model_collect (self, one_die);
    return;
  }
  set_collector (self, !collecting ? NULL : record != NULL ? &record->dice : one_die);
  g_signal_emit_by_name (self, "changed");
}

/* What the next throw is to join: nothing, if the record cannot take it. */
static GString *copy_collection (ZaryFairModel *self)
{
  const char *text = zary_fair_model_get_text (self);
  return g_string_new (self->is_plain_list ? text : NULL);
}

static void take_collection (ZaryFairModel *self, const GString *collection, gsize old_length)
{
  const ZaryFairDice *dice = zary_fair_collector_get_dice (self->collector);
  g_autofree char *name = zary_fair_dice_spell (dice);
  ZaryFairChoices choices = {
    .dice = name,
    .form = zary_fair_dice_is_total (dice) ? ZARY_FAIR_AS_TOTALS : ZARY_FAIR_AS_UNSAID,
  };

  if (collection->len == old_length) {
    g_signal_emit_by_name (self, "changed");
  } else if (collection->len > ZARY_FAIR_MAX_EDITED_BYTES) {
    g_autoptr (GError) error = NULL;
    zary_fair_refuse_longer_text (&error);
    g_signal_emit_by_name (self, "import-refused", error);
  } else if (old_length == 0 && g_strcmp0 (zary_fair_model_get_text (self), "") != 0) {
    set_record (self, zary_fields_new_with ("record", collection->str, NULL));
    zary_fair_choices_write (&choices, self->question);
    zary_page_model_note_replacement (ZARY_PAGE_MODEL (self), _ ("Record replaced"));
  } else {
    zary_fair_choices_write (&choices, self->question);
    edit (self, collection->str, NULL);
  }
}

void zary_fair_model_tap (ZaryFairModel *self, guint outcome)
{
  g_return_if_fail (self->collector != NULL);
  g_autoptr (GString) collection = copy_collection (self);
  gsize length = collection->len;

  zary_fair_collector_tap (self->collector, outcome, collection);
  take_collection (self, collection, length);
}

gboolean zary_fair_model_press (ZaryFairModel *self, char key)
{
  g_return_val_if_fail (self->collector != NULL, FALSE);
  g_autoptr (GString) collection = copy_collection (self);
  gsize length = collection->len;

  gboolean fits = zary_fair_collector_press (self->collector, key, collection);
  take_collection (self, collection, length);
  return fits;
}

void zary_fair_model_take_back (ZaryFairModel *self)
{
  g_return_if_fail (self->collector != NULL);

  if (*zary_fair_collector_get_unfinished (self->collector) == '\0') {
    zary_page_model_undo (ZARY_PAGE_MODEL (self));
  } else {
    zary_fair_collector_drop_unfinished (self->collector);
    g_signal_emit_by_name (self, "changed");
  }
}
