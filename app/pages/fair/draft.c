#include "app/pages/fair/draft.h"

#include "app/model/job.h"
#include "core/fair/question.h"
#include "core/fair/read/read.h"
#include "core/fair/words/reading.h"

typedef struct {
  ZaryFairPreview *preview;
  ZaryFields *question;
  char *summary;
  GError *refusal;
} Reading;

struct _ZaryFairDraft {
  GObject parent_instance;

  ZaryFields *given;
  gboolean is_incoming;
  ZaryJob *job;
  Reading *reading;
};

G_DEFINE_FINAL_TYPE (ZaryFairDraft, zary_fair_draft, G_TYPE_OBJECT)

static void reading_free (gpointer data)
{
  Reading *reading = data;

  g_clear_pointer (&reading->preview, zary_fair_preview_free);
  g_clear_pointer (&reading->question, zary_fields_free);
  g_clear_error (&reading->refusal);
  g_free (reading->summary);
  g_free (reading);
}

static gpointer read_given (gpointer given, ZaryWork *work, GError **error)
{
  const char *text = zary_fields_get (given, "record", "");
  Reading *reading = g_new0 (Reading, 1);
  g_autoptr (ZaryFields) question = zary_fields_new ();
  g_autoptr (ZaryFairRecord) record = NULL;
  ZaryFairChoices choices;

  if (zary_fair_choices_read (&choices, given, &reading->refusal) &&
      zary_fair_question_import (question, text, zary_fields_get (given, "source", NULL), &choices,
                                 work, &reading->refusal))
    record = zary_fair_question_read (question, work, &reading->refusal);
  if (record != NULL) {
    reading->summary = zary_fair_describe_reading (record);
    reading->question = g_steal_pointer (&question);
  }

  reading->preview = zary_fair_read_preview (text, &choices, work, error);
  if (reading->preview == NULL)
    g_clear_pointer (&reading, reading_free);
  return reading;
}

static void take_reading (gpointer owner, gpointer reading, const GError *error)
{
  ZaryFairDraft *self = owner;

  reading_free (self->reading);
  self->reading = reading;
  g_signal_emit_by_name (self, "changed");
}

static void tell_of_delay (gpointer self, double done)
{
  g_signal_emit_by_name (self, "changed");
}

static void choose (ZaryFairDraft *self, const ZaryFairChoices *choices)
{
  /* The choices borrow from the old fields. */
  g_autoptr (ZaryFields) old = g_steal_pointer (&self->given);

  self->given = zary_fields_copy (old);
  zary_fair_choices_write (choices, self->given);
  zary_job_start (self->job, zary_fields_copy (self->given));
}

static ZaryFairChoices get_choices (const ZaryFairDraft *self)
{
  ZaryFairChoices choices;
  zary_fair_choices_read (&choices, self->given, NULL);
  return choices;
}

static void zary_fair_draft_dispose (GObject *object)
{
  g_clear_pointer (&ZARY_FAIR_DRAFT (object)->job, zary_job_free);
  G_OBJECT_CLASS (zary_fair_draft_parent_class)->dispose (object);
}

static void zary_fair_draft_finalize (GObject *object)
{
  ZaryFairDraft *self = ZARY_FAIR_DRAFT (object);

  zary_fields_free (self->given);
  reading_free (self->reading);
  G_OBJECT_CLASS (zary_fair_draft_parent_class)->finalize (object);
}

static void zary_fair_draft_class_init (ZaryFairDraftClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = zary_fair_draft_dispose;
  G_OBJECT_CLASS (klass)->finalize = zary_fair_draft_finalize;
  g_signal_new ("changed", ZARY_TYPE_FAIR_DRAFT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
}

static void zary_fair_draft_init (ZaryFairDraft *self)
{
  static const ZaryJobFuncs funcs = { read_given, take_reading, tell_of_delay,
                                      (GDestroyNotify) zary_fields_free, reading_free };

  self->job = zary_job_new (&funcs, self);
  self->reading = g_new0 (Reading, 1);
}

ZaryFairDraft *zary_fair_draft_new (const ZaryFields *given, gboolean incoming)
{
  ZaryFairDraft *self = g_object_new (ZARY_TYPE_FAIR_DRAFT, NULL);

  self->given = zary_fields_copy (given);
  self->is_incoming = incoming;
  zary_job_start (self->job, zary_fields_copy (given));
  return self;
}

gboolean zary_fair_draft_is_incoming (ZaryFairDraft *self)
{
  return self->is_incoming;
}

const ZaryFields *zary_fair_draft_get_given (ZaryFairDraft *self)
{
  return self->given;
}

void zary_fair_draft_set_dice (ZaryFairDraft *self, const char *dice)
{
  ZaryFairChoices choices = get_choices (self);

  if (g_str_equal (dice, zary_fields_get (self->given, "dice", "")))
    return;
  choices.dice = *dice != '\0' ? dice : NULL;
  choose (self, &choices);
}

void zary_fair_draft_set_form (ZaryFairDraft *self, ZaryFairForm form)
{
  ZaryFairChoices choices = get_choices (self);

  if (form == zary_fair_draft_get_form (self) && !zary_fair_draft_is_busy (self))
    return;
  /* Roles that suit rolls do not suit counts. */
  if (form == ZARY_FAIR_AS_UNSAID || form == ZARY_FAIR_AS_COUNTS ||
      zary_fair_draft_get_form (self) == ZARY_FAIR_AS_COUNTS)
    choices.columns = NULL;
  choices.form = form;
  choose (self, &choices);
}

void zary_fair_draft_set_role (ZaryFairDraft *self, guint column, ZaryFairRole role)
{
  ZaryFairPreview *preview = self->reading->preview;
  g_return_if_fail (preview != NULL && preview->roles != NULL && column < preview->column_count);

  if (preview->roles[column] == role)
    return;
  /* Only one column can say whose the rolls are, or of what size. */
  for (guint i = 0; i < preview->column_count && role >= ZARY_FAIR_ROLE_PLAYER; i++)
    preview->roles[i] = preview->roles[i] == role ? ZARY_FAIR_ROLE_NONE : preview->roles[i];
  preview->roles[column] = role;

  g_autofree char *columns = zary_fair_spell_roles (preview->roles, preview->column_count);
  ZaryFairChoices choices = get_choices (self);
  choices.columns = columns;
  choose (self, &choices);
}

gboolean zary_fair_draft_is_busy (ZaryFairDraft *self)
{
  return zary_job_is_running (self->job);
}

const ZaryFairPreview *zary_fair_draft_get_preview (ZaryFairDraft *self)
{
  return self->reading->preview;
}

ZaryFairForm zary_fair_draft_get_form (ZaryFairDraft *self)
{
  const ZaryFairPreview *preview = self->reading->preview;
  ZaryFairForm chosen = get_choices (self).form;

  /* One die's total is its roll. */
  if (preview == NULL || preview->form == ZARY_FAIR_AS_UNSAID || zary_fair_draft_is_busy (self) ||
      (chosen == ZARY_FAIR_AS_TOTALS && preview->form == ZARY_FAIR_AS_ROLLS))
    return chosen;
  return preview->form;
}

const GError *zary_fair_draft_get_refusal (ZaryFairDraft *self)
{
  return self->reading->refusal;
}

const char *zary_fair_draft_get_summary (ZaryFairDraft *self)
{
  return self->reading->summary;
}

const ZaryFields *zary_fair_draft_get_question (ZaryFairDraft *self)
{
  const GError *refusal = self->reading->refusal;

  if (zary_fair_draft_is_busy (self))
    return NULL;
  if (refusal != NULL && !zary_fair_error_is_about_choices (refusal) &&
      zary_fair_question_is_editable (self->given))
    return self->given;
  return self->reading->question;
}
