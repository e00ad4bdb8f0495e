#include "app/pages/page.h"

#include "app/pages/job.h"
#include "core/base/error.h"
#include "widgets/headline.h"
#include "widgets/helpers.h"
#include "widgets/input.h"

#define NOT_COMPUTING (-1.0)

typedef struct {
  ZaryJob *job;
  ZaryAnswer *answer; /* the last good one, kept so that the next can share its parts */
  GError *refusal;    /* of what the page shows now */
  char *focus;
  gboolean loading;
  gboolean concealed;
} ZaryPagePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (ZaryPage, zary_page, ADW_TYPE_BIN)

typedef struct {
  const ZaryTopic *topic;
  ZaryFields *question;
  ZaryAnswer *previous;
} Request;

static void request_free (gpointer data)
{
  Request *request = data;
  zary_fields_free (request->question);
  g_clear_object (&request->previous);
  g_free (request);
}

static gpointer answer_request (gpointer input, ZaryWork *work, GError **error)
{
  const Request *request = input;
  return request->topic->answer (request->question, request->previous, work, error);
}

/* Clears every field but the one that @refusal blames, and returns whether that one can be seen. */
static gboolean place_refusal (GtkWidget *parent, const GError *refusal)
{
  const char *blamed = zary_error_get_field (refusal);
  gboolean placed = FALSE;
  for (GtkWidget *child = gtk_widget_get_first_child (parent); child != NULL;
       child = gtk_widget_get_next_sibling (child)) {
    const char *key = ZARY_IS_INPUT (child) ? zary_input_get_key (ZARY_INPUT (child)) : NULL;
    const gboolean is_blamed = key != NULL && g_strcmp0 (key, blamed) == 0;
    if (key != NULL)
      zary_input_show_error (ZARY_INPUT (child), is_blamed ? refusal : NULL);
    if (is_blamed || place_refusal (child, refusal))
      placed |= gtk_widget_get_visible (child) && gtk_widget_get_child_visible (child);
  }
  return placed;
}

static void conceal_spoilers (GtkWidget *widget, gboolean concealed)
{
  const gboolean is_spoiler = gtk_widget_has_css_class (widget, "spoiler");
  if (is_spoiler && ZARY_IS_HEADLINE (widget)) {
    zary_headline_set_concealed (ZARY_HEADLINE (widget), concealed);
  } else if (gtk_widget_has_css_class (widget, "stand-in")) {
    gtk_widget_set_visible (widget, concealed);
  } else if (is_spoiler || gtk_widget_has_css_class (widget, "concealed")) {
    const gboolean hidden = is_spoiler && concealed;
    zary_widget_set_css_class (widget, "concealed", hidden);
    gtk_widget_set_can_focus (widget, !hidden);
    gtk_widget_set_can_target (widget, !hidden);
    gtk_accessible_update_state (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_STATE_HIDDEN, hidden, -1);
  }
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    conceal_spoilers (child, concealed);
}

static void show (ZaryPage *self)
{
  const ZaryPagePrivate *priv = zary_page_get_instance_private (self);
  const gboolean placed = place_refusal (GTK_WIDGET (self), priv->refusal);
  zary_widget_set_css_class (GTK_WIDGET (self), "stale", priv->refusal != NULL);
  ZARY_PAGE_GET_CLASS (self)->show_answer (self, zary_page_get_answer (self),
                                           placed ? NULL : priv->refusal);
  if (priv->concealed)
    conceal_spoilers (GTK_WIDGET (self), TRUE);
}

static void take_answer (gpointer page, gpointer answer, const GError *error)
{
  ZaryPagePrivate *priv = zary_page_get_instance_private (page);
  g_clear_error (&priv->refusal);
  if (answer != NULL) {
    g_clear_object (&priv->answer);
    priv->answer = answer;
  } else {
    priv->refusal = g_error_copy (error);
  }
  g_signal_emit_by_name (page, "progress", NOT_COMPUTING);
  show (page);
}

static void show_progress (gpointer page, double done)
{
  gtk_widget_add_css_class (page, "stale");
  g_signal_emit_by_name (page, "progress", done);
}

static void zary_page_dispose (GObject *object)
{
  ZaryPagePrivate *priv = zary_page_get_instance_private (ZARY_PAGE (object));
  g_clear_pointer (&priv->job, zary_job_free);
  g_clear_object (&priv->answer);
  g_clear_error (&priv->refusal);
  g_clear_pointer (&priv->focus, g_free);
  G_OBJECT_CLASS (zary_page_parent_class)->dispose (object);
}

static void zary_page_class_init (ZaryPageClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = zary_page_dispose;
  zary_class_add_signal (klass, "changed", 0);
  zary_class_add_signal (klass, "progress", 1, G_TYPE_DOUBLE);
  zary_class_add_signal (klass, "offer-undo", 1, G_TYPE_STRING);
}

static void zary_page_init (ZaryPage *self)
{
  static const ZaryJobFuncs funcs = { answer_request, take_answer, show_progress, request_free,
                                      g_object_unref };
  ZaryPagePrivate *priv = zary_page_get_instance_private (self);
  priv->job = zary_job_new (&funcs, self);
  /* Widgets signal changes while a subclass builds them, before there is a question. */
  priv->loading = TRUE;
}

static gboolean is_ready (ZaryPage *self)
{
  const ZaryPagePrivate *priv = zary_page_get_instance_private (self);
  return !priv->loading && priv->job != NULL;
}

void zary_page_ask (ZaryPage *self)
{
  g_return_if_fail (ZARY_IS_PAGE (self));
  if (!is_ready (self))
    return;

  const ZaryPagePrivate *priv = zary_page_get_instance_private (self);
  Request *request = g_new0 (Request, 1);
  request->topic = zary_page_get_topic (self);
  request->question = zary_fields_new ();
  g_set_object (&request->previous, priv->answer);
  g_autoptr (ZaryFields) view = zary_fields_new ();
  zary_page_save_extended (self, request->question, view);
  zary_job_start (priv->job, request);
  zary_page_touch (self);
}

void zary_page_touch (ZaryPage *self)
{
  g_return_if_fail (ZARY_IS_PAGE (self));
  if (is_ready (self))
    g_signal_emit_by_name (self, "changed");
}

ZaryAnswer *zary_page_get_answer (ZaryPage *self)
{
  g_return_val_if_fail (ZARY_IS_PAGE (self), NULL);
  const ZaryPagePrivate *priv = zary_page_get_instance_private (self);
  return is_ready (self) && !zary_page_is_busy (self) && priv->refusal == NULL ? priv->answer
                                                                               : NULL;
}

gboolean zary_page_is_concealed (ZaryPage *self)
{
  g_return_val_if_fail (ZARY_IS_PAGE (self), FALSE);
  const ZaryPagePrivate *priv = zary_page_get_instance_private (self);
  return priv->concealed;
}

const char *zary_page_get_focus (ZaryPage *self)
{
  g_return_val_if_fail (ZARY_IS_PAGE (self), NULL);
  const ZaryPagePrivate *priv = zary_page_get_instance_private (self);
  return priv->focus;
}

void zary_page_drop_focus (ZaryPage *self)
{
  g_return_if_fail (ZARY_IS_PAGE (self));
  ZaryPagePrivate *priv = zary_page_get_instance_private (self);
  g_clear_pointer (&priv->focus, g_free);
}

void zary_page_offer_undo (ZaryPage *self, const char *message)
{
  g_return_if_fail (ZARY_IS_PAGE (self));
  g_signal_emit_by_name (self, "offer-undo", message);
}

const ZaryTopic *zary_page_get_topic (ZaryPage *self)
{
  g_return_val_if_fail (ZARY_IS_PAGE (self), NULL);
  return ZARY_PAGE_GET_CLASS (self)->topic;
}

static void load_example (ZaryPage *self)
{
  g_autoptr (ZaryFields) question = zary_fields_new ();
  g_autoptr (ZaryFields) view = zary_fields_new ();
  ZARY_PAGE_GET_CLASS (self)->write_example (question, view);
  ZARY_PAGE_GET_CLASS (self)->load (self, question, view);
}

void zary_page_load (ZaryPage *self, const ZaryFields *question, const ZaryFields *view,
                     const ZaryFields *memory)
{
  g_return_if_fail (ZARY_IS_PAGE (self));
  ZaryPagePrivate *priv = zary_page_get_instance_private (self);
  const ZaryPageClass *klass = ZARY_PAGE_GET_CLASS (self);
  priv->loading = TRUE;
  g_free (priv->focus);
  priv->focus = g_strdup (zary_fields_get (view, "focus", NULL));
  if (zary_fields_get_count (question) + zary_fields_get_count (view) == 0)
    load_example (self);
  else
    klass->load (self, question, view);
  if (memory != NULL && klass->load_memory != NULL)
    klass->load_memory (self, memory);
  priv->loading = FALSE;
  zary_page_ask (self);
}

void zary_page_save (ZaryPage *self, ZaryFields *question, ZaryFields *view, ZaryFields *memory)
{
  g_return_if_fail (ZARY_IS_PAGE (self));
  const ZaryPageClass *klass = ZARY_PAGE_GET_CLASS (self);
  klass->save (self, question, view);
  zary_fields_set (view, "focus", zary_page_get_focus (self));
  if (memory != NULL && klass->save_memory != NULL)
    klass->save_memory (self, memory);
}

void zary_page_save_extended (ZaryPage *self, ZaryFields *question, ZaryFields *view)
{
  zary_page_save (self, question, view, NULL);
  if (ZARY_PAGE_GET_CLASS (self)->extend != NULL)
    ZARY_PAGE_GET_CLASS (self)->extend (self, question);
}

void zary_page_set_concealed (ZaryPage *self, gboolean concealed)
{
  g_return_if_fail (ZARY_IS_PAGE (self));
  ZaryPagePrivate *priv = zary_page_get_instance_private (self);
  if (priv->concealed == concealed)
    return;
  priv->concealed = concealed;
  conceal_spoilers (GTK_WIDGET (self), concealed);
  if (is_ready (self) && !zary_page_is_busy (self))
    show (self);
}

gboolean zary_page_is_busy (ZaryPage *self)
{
  g_return_val_if_fail (ZARY_IS_PAGE (self), FALSE);
  const ZaryPagePrivate *priv = zary_page_get_instance_private (self);
  return priv->job != NULL && zary_job_is_running (priv->job);
}
