#include "app/pages/page.h"

#include "core/base/error.h"
#include "widgets/headline.h"
#include "widgets/helpers.h"
#include "widgets/input.h"
#include "widgets/messages.h"
#include "widgets/picture-view.h"

typedef struct {
  ZaryPageModel *model;
  gboolean has_concealed;
} ZaryPagePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (ZaryPage, zary_page, ADW_TYPE_BIN)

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

/* After every change, since the page may have made new spoilers. */
static void follow_concealment (ZaryPage *self)
{
  ZaryPagePrivate *priv = zary_page_get_instance_private (self);
  const gboolean concealed = zary_page_model_is_concealed (priv->model);
  if (concealed || priv->has_concealed)
    conceal_spoilers (GTK_WIDGET (self), concealed);
  priv->has_concealed = concealed;
}

static void changed_cb (ZaryPage *self)
{
  if (ZARY_PAGE_GET_CLASS (self)->show_question != NULL)
    ZARY_PAGE_GET_CLASS (self)->show_question (self);
}

static void answered_cb (ZaryPage *self, ZaryPageModel *model)
{
  const GError *refusal = zary_page_model_get_refusal (model);
  const gboolean placed = place_refusal (GTK_WIDGET (self), refusal);
  if (ZARY_PAGE_GET_CLASS (self)->show_answer != NULL)
    ZARY_PAGE_GET_CLASS (self)->show_answer (self, zary_page_model_get_answer (model),
                                             placed ? NULL : refusal);
}

static void progress_cb (ZaryPage *self, double done, ZaryPageModel *model)
{
  zary_widget_set_css_class (GTK_WIDGET (self), "stale",
                             done >= 0 || zary_page_model_get_refusal (model) != NULL);
}

static void import_refused_cb (ZaryPage *self, const GError *error)
{
  ZARY_PAGE_GET_CLASS (self)->show_import_refusal (self, error);
}

static void zary_page_show_import_refusal (ZaryPage *self, const GError *error)
{
  zary_show_toast (GTK_WIDGET (self), error->message, NULL, NULL);
}

static GtkWidget *zary_page_create_stage (ZaryPage *self)
{
  return g_object_new (ZARY_TYPE_PICTURE_VIEW, NULL);
}

static void zary_page_dispose (GObject *object)
{
  ZaryPageModel *model = zary_page_get_model (ZARY_PAGE (object));
  /* Stops its workers and its signals, whoever else holds it. */
  if (model != NULL)
    g_object_run_dispose (G_OBJECT (model));
  G_OBJECT_CLASS (zary_page_parent_class)->dispose (object);
}

static void zary_page_finalize (GObject *object)
{
  ZaryPagePrivate *priv = zary_page_get_instance_private (ZARY_PAGE (object));
  g_clear_object (&priv->model);
  G_OBJECT_CLASS (zary_page_parent_class)->finalize (object);
}

static void zary_page_class_init (ZaryPageClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = zary_page_dispose;
  G_OBJECT_CLASS (klass)->finalize = zary_page_finalize;
  klass->show_import_refusal = zary_page_show_import_refusal;
  klass->create_stage = zary_page_create_stage;
  zary_class_add_signal (klass, "question-sent", 3, G_TYPE_STRING, G_TYPE_POINTER, G_TYPE_POINTER);
}

static void zary_page_init (ZaryPage *self)
{
}

gpointer zary_page_take_model (ZaryPage *self, gpointer model)
{
  g_return_val_if_fail (ZARY_IS_PAGE (self) && ZARY_IS_PAGE_MODEL (model), NULL);
  ZaryPagePrivate *priv = zary_page_get_instance_private (self);
  priv->model = model;
  g_object_connect (model, "swapped-signal::changed", changed_cb, self, "swapped-signal::answered",
                    answered_cb, self, "swapped-signal::progress", progress_cb, self,
                    "swapped-signal::import-refused", import_refused_cb, self, NULL);
  g_object_connect (model, "swapped-signal-after::changed", follow_concealment, self,
                    "swapped-signal-after::answered", follow_concealment, self, NULL);
  return model;
}

ZaryPageModel *zary_page_get_model (ZaryPage *self)
{
  g_return_val_if_fail (ZARY_IS_PAGE (self), NULL);
  const ZaryPagePrivate *priv = zary_page_get_instance_private (self);
  return priv->model;
}

void zary_page_send_question (ZaryPage *self, const char *id, const ZaryFields *question,
                              const ZaryFields *view)
{
  g_return_if_fail (ZARY_IS_PAGE (self));
  g_signal_emit_by_name (self, "question-sent", id, question, view);
}
