#include "app/model/page-model.h"

#include <glib/gi18n-lib.h>

#include "app/model/history.h"
#include "app/model/requests.h"
#include "core/base/str.h"

#define NOT_COMPUTING (-1.0)

typedef struct {
  ZarySession *session;
  char *id;
  char *replaced_id;    /* the owner, in the session, of the last own work that was replaced */
  ZaryHistory *history; /* NULL until the start, and after the end */

  char *focus;
  ZaryLesson *lesson;
  ZarySnapshot *context; /* the parts of a snapshot that are not the subclass's */

  ZaryJob *asking;
  ZaryFields *asked;
  guint asking_whole; /* an idle source; until then the question is lightened */
  ZaryAnswer *answer; /* the last good one, kept so that the next can share its parts */
  GError *refusal;
  gboolean is_answered; /* whether those two are about what was asked last */
  gboolean hide_answers;
  gboolean concealed;

  ZaryJob *importing;
  char *import_uri;
} ZaryPageModelPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (ZaryPageModel, zary_page_model, G_TYPE_OBJECT)

#define PRIVATE(self) ((ZaryPageModelPrivate *) zary_page_model_get_instance_private (self))

static void take_answer (gpointer self, gpointer answer, const GError *error)
{
  ZaryPageModelPrivate *priv = PRIVATE (self);
  g_clear_error (&priv->refusal);
  if (answer != NULL) {
    g_clear_object (&priv->answer);
    priv->answer = answer;
  } else {
    priv->refusal = g_error_copy (error);
  }
  priv->is_answered = TRUE;
  g_signal_emit_by_name (self, "progress", NOT_COMPUTING);
  g_signal_emit_by_name (self, "answered");
}

/* More is to come, so the progress stays on show. */
static void take_early_answer (gpointer self, gpointer answer)
{
  ZaryPageModelPrivate *priv = PRIVATE (self);
  g_clear_error (&priv->refusal);
  g_clear_object (&priv->answer);
  priv->answer = answer;
  priv->is_answered = TRUE;
  g_signal_emit_by_name (self, "answered");
}

static void show_progress (gpointer self, double done)
{
  g_signal_emit_by_name (self, "progress", done);
}

static ZarySnapshot *take_snapshot (ZaryPageModel *self)
{
  const ZaryPageModelClass *klass = ZARY_PAGE_MODEL_GET_CLASS (self);
  ZarySnapshot *now = zary_snapshot_copy (PRIVATE (self)->context);
  klass->save (self, now->question, now->view);
  zary_fields_set (now->view, "focus", PRIVATE (self)->focus);
  if (klass->save_memory != NULL)
    klass->save_memory (self, now->memory);
  return now;
}

/* Normalized where it can be, so that retyping a value in another way is no edit. */
static ZaryFields *normalize (ZaryPageModel *self, const ZaryFields *typed)
{
  ZaryFields *normal = zary_page_model_get_topic (self)->normalize (typed, NULL);
  return normal != NULL ? normal : zary_fields_copy (typed);
}

static void set_baseline (ZaryPageModel *self)
{
  g_autoptr (ZarySnapshot) now = take_snapshot (self);
  zary_fields_replace (&PRIVATE (self)->context->baseline, normalize (self, now->question));
}

/* Takes @lesson, which may be NULL. */
static void set_lesson (ZaryPageModel *self, ZaryLesson *lesson)
{
  ZaryPageModelPrivate *priv = PRIVATE (self);
  zary_lesson_free (priv->lesson);
  priv->lesson = lesson;
  zary_fields_replace (&priv->context->lesson, zary_fields_new ());
  if (lesson == NULL)
    return;
  zary_lesson_remember (lesson, priv->context->lesson);
  g_signal_emit_by_name (self, "lesson-opened", lesson);
}

static void load (ZaryPageModel *self, const ZaryFields *question, const ZaryFields *view)
{
  zary_str_set (&PRIVATE (self)->focus, zary_fields_get (view, "focus", NULL));
  ZARY_PAGE_MODEL_GET_CLASS (self)->load (self, question, view);
}

static void apply_snapshot (ZaryPageModel *self, const ZarySnapshot *snapshot)
{
  ZaryPageModelPrivate *priv = PRIVATE (self);
  if (!zary_fields_equal (snapshot->lesson, priv->context->lesson)) {
    g_autoptr (ZaryLesson) lesson = zary_lesson_recall (snapshot->lesson);
    const gboolean fits =
        lesson != NULL && lesson->document->topic == zary_page_model_get_topic (self);
    set_lesson (self, fits ? g_steal_pointer (&lesson) : NULL);
    priv->concealed = priv->hide_answers;
  }
  load (self, snapshot->question, snapshot->view);
  if (ZARY_PAGE_MODEL_GET_CLASS (self)->load_memory != NULL)
    ZARY_PAGE_MODEL_GET_CLASS (self)->load_memory (self, snapshot->memory);
  zary_fields_replace (&priv->context->origin, zary_fields_copy (snapshot->origin));
  zary_fields_replace (&priv->context->baseline, zary_fields_copy (snapshot->baseline));
  if (zary_fields_get_count (snapshot->baseline) == 0)
    set_baseline (self);
}

/* Tells the session and the widgets what the history holds now, and asks if that is news. Returns
 * whether it did ask. */
static gboolean publish (ZaryPageModel *self)
{
  ZaryPageModelPrivate *priv = PRIVATE (self);
  if (priv->session != NULL)
    zary_snapshot_remember (zary_history_get_now (priv->history), priv->session, priv->id);

  const ZaryTopic *topic = zary_page_model_get_topic (self);
  g_autoptr (ZaryFields) question = zary_fields_new ();
  g_autoptr (ZaryFields) view = zary_fields_new ();
  zary_page_model_save (self, question, view);
  if (ZARY_PAGE_MODEL_GET_CLASS (self)->defer != NULL)
    ZARY_PAGE_MODEL_GET_CLASS (self)->defer (question);
  if (priv->asking_whole != 0)
    ZARY_PAGE_MODEL_GET_CLASS (self)->lighten (question);
  const gboolean asks = priv->asked == NULL || !zary_fields_equal (question, priv->asked);
  if (asks) {
    zary_fields_replace (&priv->asked, g_steal_pointer (&question));
    priv->is_answered = FALSE;
  }
  g_signal_emit_by_name (self, "changed");
  if (asks)
    zary_job_start (priv->asking, zary_ask_request_new (topic, priv->asked, priv->answer));
  return asks;
}

static gboolean ask_whole_cb (gpointer self)
{
  PRIVATE (self)->asking_whole = 0;
  publish (self);
  return G_SOURCE_REMOVE;
}

static void stop_importing (ZaryPageModel *self)
{
  if (!zary_job_is_running (PRIVATE (self)->importing))
    return;
  zary_job_cancel (PRIVATE (self)->importing);
  show_progress (self, NOT_COMPUTING);
}

/* After a change of everything: the same answer may need another headline, or hiding. */
static void publish_whole (ZaryPageModel *self, const char *message)
{
  stop_importing (self);
  g_signal_emit_by_name (self, "stepped", message);
  if (!publish (self))
    g_signal_emit_by_name (self, "answered");
}

/* Whether the subclass has changed anything that the history does not have. */
static gboolean has_news (ZaryPageModel *self)
{
  if (PRIVATE (self)->history == NULL)
    return FALSE;
  g_autoptr (ZarySnapshot) now = take_snapshot (self);
  return !zary_snapshot_equal (now, zary_history_get_now (PRIVATE (self)->history));
}

void zary_page_model_note_view (ZaryPageModel *self)
{
  g_return_if_fail (ZARY_IS_PAGE_MODEL (self));
  if (!has_news (self))
    return;
  zary_history_amend (PRIVATE (self)->history, take_snapshot (self));
  publish (self);
}

void zary_page_model_note_edit (ZaryPageModel *self, const char *run)
{
  g_return_if_fail (ZARY_IS_PAGE_MODEL (self));
  if (!has_news (self))
    return;
  zary_fields_set_flag (PRIVATE (self)->context->origin, "received", FALSE);
  zary_history_record (PRIVATE (self)->history, take_snapshot (self), run);
  stop_importing (self);
  g_signal_emit_by_name (self, "stepped", NULL);
  publish (self);
}

/* Records the state as a step that replaces what the history holds now. @message is said only of
 * an edited question unless @always. */
static void replace (ZaryPageModel *self, const char *message, gboolean always)
{
  ZaryPageModelPrivate *priv = PRIVATE (self);
  const ZarySnapshot *before = zary_history_get_now (priv->history);
  const ZaryPageModelClass *klass = ZARY_PAGE_MODEL_GET_CLASS (self);
  const gboolean was_hidden =
      klass->has_replaced_memory != NULL && klass->has_replaced_memory (self, before->memory);
  const gboolean was_edited = was_hidden || zary_page_model_is_edited (self);
  if (was_edited && (was_hidden || !zary_fields_get_flag (before->origin, "received")) &&
      priv->session != NULL)
    zary_snapshot_remember (before, priv->session, priv->replaced_id);

  const gboolean is_step = has_news (self);
  zary_fields_set_flag (priv->context->origin, "received", TRUE);
  if (is_step)
    zary_history_record (priv->history, take_snapshot (self), NULL);
  else
    zary_history_amend (priv->history, take_snapshot (self));
  priv->concealed = priv->hide_answers;
  publish_whole (self, is_step && (always || was_edited) ? message : NULL);
}

void zary_page_model_note_replacement (ZaryPageModel *self, const char *message)
{
  g_return_if_fail (ZARY_IS_PAGE_MODEL (self));
  if (has_news (self))
    replace (self, message, TRUE);
}

void zary_page_model_note_import (ZaryPageModel *self, const char *message)
{
  g_return_if_fail (ZARY_IS_PAGE_MODEL (self));
  set_lesson (self, NULL);
  zary_page_model_drop_focus (self);
  zary_page_model_note_replacement (self, message);
}

static void take_import (gpointer self, gpointer result, const GError *error)
{
  g_autoptr (ZaryFields) imported = result;
  show_progress (self, NOT_COMPUTING);
  if (imported == NULL) {
    g_signal_emit_by_name (self, "import-refused", error);
    return;
  }
  zary_fields_set (PRIVATE (self)->context->origin, "file", PRIVATE (self)->import_uri);
  const char *message = ZARY_PAGE_MODEL_GET_CLASS (self)->take_import (self, imported);
  if (message != NULL)
    zary_page_model_note_import (self, message);
}

static void zary_page_model_dispose (GObject *object)
{
  ZaryPageModelPrivate *priv = PRIVATE (ZARY_PAGE_MODEL (object));
  g_clear_handle_id (&priv->asking_whole, g_source_remove);
  g_clear_pointer (&priv->asking, zary_job_free);
  g_clear_pointer (&priv->importing, zary_job_free);
  g_clear_pointer (&priv->history, zary_history_free);
  G_OBJECT_CLASS (zary_page_model_parent_class)->dispose (object);
}

static void zary_page_model_finalize (GObject *object)
{
  ZaryPageModelPrivate *priv = PRIVATE (ZARY_PAGE_MODEL (object));
  g_free (priv->id);
  g_free (priv->replaced_id);
  g_free (priv->focus);
  g_free (priv->import_uri);
  zary_lesson_free (priv->lesson);
  zary_snapshot_free (priv->context);
  zary_fields_free (priv->asked);
  g_clear_object (&priv->answer);
  g_clear_error (&priv->refusal);
  G_OBJECT_CLASS (zary_page_model_parent_class)->finalize (object);
}

/* @argument is G_TYPE_NONE for none. */
static void add_signal (const char *name, guint class_offset, GType argument)
{
  g_signal_new (name, ZARY_TYPE_PAGE_MODEL, G_SIGNAL_RUN_FIRST, class_offset, NULL, NULL, NULL,
                G_TYPE_NONE, argument != G_TYPE_NONE, argument);
}

static void zary_page_model_class_init (ZaryPageModelClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = zary_page_model_dispose;
  G_OBJECT_CLASS (klass)->finalize = zary_page_model_finalize;
  add_signal ("changed", G_STRUCT_OFFSET (ZaryPageModelClass, changed), G_TYPE_NONE);
  add_signal ("answered", G_STRUCT_OFFSET (ZaryPageModelClass, answered), G_TYPE_NONE);
  add_signal ("progress", 0, G_TYPE_DOUBLE);
  add_signal ("stepped", 0, G_TYPE_STRING);
  add_signal ("lesson-opened", 0, G_TYPE_POINTER);
  add_signal ("import-refused", 0, G_TYPE_ERROR);
}

static void zary_page_model_init (ZaryPageModel *self)
{
  static const ZaryJobFuncs ask = { zary_ask_request_run,  take_answer,    show_progress,
                                    zary_ask_request_free, g_object_unref, take_early_answer };
  static const ZaryJobFuncs import = { zary_import_request_run, take_import, show_progress,
                                       zary_import_request_free,
                                       (GDestroyNotify) zary_fields_free };
  PRIVATE (self)->asking = zary_job_new (&ask, self);
  PRIVATE (self)->importing = zary_job_new (&import, self);
  PRIVATE (self)->context = zary_snapshot_new ();
}

void zary_page_model_start (ZaryPageModel *self, ZarySession *session, const char *id)
{
  g_return_if_fail (ZARY_IS_PAGE_MODEL (self) && PRIVATE (self)->id == NULL);
  ZaryPageModelPrivate *priv = PRIVATE (self);
  const ZaryPageModelClass *klass = ZARY_PAGE_MODEL_GET_CLASS (self);
  priv->session = session;
  priv->id = g_strdup (id);
  priv->replaced_id = g_strconcat (id, " replaced", NULL);

  g_autoptr (ZarySnapshot) last = zary_snapshot_recall (session, id);
  if (zary_fields_get_count (last->question) + zary_fields_get_count (last->view) == 0 &&
      klass->write_example != NULL)
    klass->write_example (last->question, last->view);
  apply_snapshot (self, last);

  g_autoptr (ZarySnapshot) replaced = zary_snapshot_recall (session, priv->replaced_id);
  if (zary_fields_get_count (replaced->question) > 0 &&
      !zary_fields_equal (replaced->question, last->question)) {
    priv->history = zary_history_new (g_steal_pointer (&replaced));
    zary_history_record (priv->history, take_snapshot (self), NULL);
  } else {
    priv->history = zary_history_new (take_snapshot (self));
  }
  if (klass->lighten != NULL)
    priv->asking_whole = g_idle_add_full (G_PRIORITY_LOW, ask_whole_cb, self, NULL);
  publish (self);
}

/* Takes @lesson, which may be NULL. */
static void load_afresh (ZaryPageModel *self, ZaryLesson *lesson, const ZaryFields *question,
                         const ZaryFields *view)
{
  set_lesson (self, lesson);
  zary_fields_set (PRIVATE (self)->context->origin, "file", NULL);
  load (self, question, view);
  set_baseline (self);
}

void zary_page_model_load (ZaryPageModel *self, const ZaryFields *question, const ZaryFields *view)
{
  g_return_if_fail (ZARY_IS_PAGE_MODEL (self));
  load_afresh (self, NULL, question, view);
  replace (self, _ ("This has replaced what you had on this page."), FALSE);
}

void zary_page_model_save (ZaryPageModel *self, ZaryFields *question, ZaryFields *view)
{
  g_return_if_fail (ZARY_IS_PAGE_MODEL (self));
  const ZaryPageModelClass *klass = ZARY_PAGE_MODEL_GET_CLASS (self);
  klass->save (self, question, view);
  zary_fields_set (view, "focus", PRIVATE (self)->focus);
  if (klass->extend != NULL)
    klass->extend (self, question);
}

const ZaryTopic *zary_page_model_get_topic (ZaryPageModel *self)
{
  return ZARY_PAGE_MODEL_GET_CLASS (self)->topic;
}

const char *zary_page_model_get_focus (ZaryPageModel *self)
{
  return PRIVATE (self)->focus;
}

void zary_page_model_drop_focus (ZaryPageModel *self)
{
  g_clear_pointer (&PRIVATE (self)->focus, g_free);
}

gboolean zary_page_model_can_import (ZaryPageModel *self)
{
  return ZARY_PAGE_MODEL_GET_CLASS (self)->read_import != NULL;
}

void zary_page_model_import (ZaryPageModel *self, GBytes *content, GFile *file)
{
  g_return_if_fail (ZARY_IS_PAGE_MODEL (self) && zary_page_model_can_import (self));
  zary_str_take (&PRIVATE (self)->import_uri, file != NULL ? g_file_get_uri (file) : NULL);
  zary_job_start (
      PRIVATE (self)->importing,
      zary_import_request_new (ZARY_PAGE_MODEL_GET_CLASS (self)->read_import, content, file));
}

void zary_page_model_paste (ZaryPageModel *self, const char *text)
{
  g_autoptr (GBytes) content = g_bytes_new (text, strlen (text));
  zary_page_model_import (self, content, NULL);
}

GFile *zary_page_model_dup_source (ZaryPageModel *self)
{
  const ZaryPageModelPrivate *priv = PRIVATE (self);
  const char *uri = zary_fields_get (priv->context->origin, "file", NULL);
  if (uri != NULL)
    return g_file_new_for_uri (uri);
  return priv->lesson != NULL ? zary_lesson_dup_file (priv->lesson) : NULL;
}

gboolean zary_page_model_can_undo (ZaryPageModel *self)
{
  return PRIVATE (self)->history != NULL && zary_history_can_undo (PRIVATE (self)->history);
}

gboolean zary_page_model_can_redo (ZaryPageModel *self)
{
  return PRIVATE (self)->history != NULL && zary_history_can_redo (PRIVATE (self)->history);
}

static void travel (ZaryPageModel *self, void (*step) (ZaryHistory *history))
{
  ZaryHistory *history = PRIVATE (self)->history;
  step (history);
  apply_snapshot (self, zary_history_get_now (history));
  zary_history_amend (history, take_snapshot (self));
  publish_whole (self, NULL);
}

void zary_page_model_undo (ZaryPageModel *self)
{
  if (zary_page_model_can_undo (self))
    travel (self, zary_history_undo);
}

void zary_page_model_redo (ZaryPageModel *self)
{
  if (zary_page_model_can_redo (self))
    travel (self, zary_history_redo);
}

ZaryAnswer *zary_page_model_get_answer (ZaryPageModel *self)
{
  const ZaryPageModelPrivate *priv = PRIVATE (self);
  return priv->is_answered && priv->refusal == NULL ? priv->answer : NULL;
}

void zary_page_model_refine_answer (ZaryPageModel *self, ZaryAnswer *answer)
{
  g_return_if_fail (ZARY_IS_PAGE_MODEL (self) && zary_page_model_get_answer (self) != NULL);
  g_object_unref (PRIVATE (self)->answer);
  PRIVATE (self)->answer = answer;
  g_signal_emit_by_name (self, "answered");
}

const GError *zary_page_model_get_refusal (ZaryPageModel *self)
{
  return PRIVATE (self)->is_answered ? PRIVATE (self)->refusal : NULL;
}

gboolean zary_page_model_is_busy (ZaryPageModel *self)
{
  const ZaryPageModelPrivate *priv = PRIVATE (self);
  return priv->asking != NULL && (priv->asking_whole != 0 || zary_job_is_running (priv->asking) ||
                                  zary_job_is_running (priv->importing));
}

void zary_page_model_set_hide_answers (ZaryPageModel *self, gboolean hide)
{
  PRIVATE (self)->hide_answers = hide;
  zary_page_model_set_concealed (self, hide);
}

void zary_page_model_set_concealed (ZaryPageModel *self, gboolean concealed)
{
  PRIVATE (self)->concealed = concealed;
  if (PRIVATE (self)->history != NULL)
    g_signal_emit_by_name (self, "answered");
}

gboolean zary_page_model_is_concealed (ZaryPageModel *self)
{
  return PRIVATE (self)->concealed;
}

const ZaryLesson *zary_page_model_get_lesson (ZaryPageModel *self)
{
  return PRIVATE (self)->lesson;
}

void zary_page_model_open_lesson (ZaryPageModel *self, ZaryLesson *lesson)
{
  g_return_if_fail (ZARY_IS_PAGE_MODEL (self) && lesson != NULL);
  load_afresh (self, lesson, lesson->document->question, lesson->document->view);
  replace (self, _ ("The scenario has replaced what you had on this page."), FALSE);
}

void zary_page_model_adopt_lesson (ZaryPageModel *self, ZaryLesson *lesson)
{
  g_return_if_fail (ZARY_IS_PAGE_MODEL (self) && lesson != NULL);
  set_lesson (self, lesson);
  set_baseline (self);
  zary_history_amend (PRIVATE (self)->history, take_snapshot (self));
  publish (self);
}

void zary_page_model_restore_lesson (ZaryPageModel *self)
{
  g_return_if_fail (ZARY_IS_PAGE_MODEL (self) && PRIVATE (self)->lesson != NULL);
  const ZaryDocument *document = PRIVATE (self)->lesson->document;
  load (self, document->question, document->view);
  zary_page_model_note_replacement (self, _ ("The scenario is as it was before your changes."));
}

void zary_page_model_close_lesson (ZaryPageModel *self)
{
  g_return_if_fail (ZARY_IS_PAGE_MODEL (self));
  set_lesson (self, NULL);
  zary_page_model_drop_focus (self);
  zary_history_record (PRIVATE (self)->history, take_snapshot (self), NULL);
  publish_whole (self, NULL);
}

gboolean zary_page_model_is_edited (ZaryPageModel *self)
{
  const ZarySnapshot *now = zary_history_get_now (PRIVATE (self)->history);
  g_autoptr (ZaryFields) question = normalize (self, now->question);
  return !zary_fields_equal (question, now->baseline);
}
