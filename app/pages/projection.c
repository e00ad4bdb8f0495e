#include "app/pages/projection.h"

#include "widgets/helpers.h"
#include "widgets/paint/topics.h"
#include "widgets/picture-view.h"

/* In characters: past these, the answer needs a smaller size to leave the picture its room. */
#define LONG_ANSWER 50
#define LONGER_ANSWER 75

struct _ZaryProjection {
  GtkBox parent_instance;

  GtkLabel *projection_title;
  GtkLabel *projection_question;
  GtkLabel *projection_given;
  GtkLabel *projection_answer;
  GtkWidget *projection_reveal;
  AdwBin *projection_stage;

  ZaryPageModel *model; /* lives as long as the sheet */
};

G_DEFINE_FINAL_TYPE (ZaryProjection, zary_projection, GTK_TYPE_BOX)

/* NULL while there is no answer. */
static ZaryPicture *make_picture (ZaryPageModel *model)
{
  ZaryAnswer *answer = zary_page_model_get_answer (model);
  if (answer == NULL)
    return NULL;
  g_autoptr (ZaryFields) question = zary_fields_new ();
  g_autoptr (ZaryFields) view = zary_fields_new ();
  zary_page_model_save (model, question, view);
  ZaryPicture *picture =
      zary_picture_choose (zary_page_model_get_topic (model), NULL, answer, view, NULL);
  if (picture != NULL)
    picture->concealed = zary_page_model_is_concealed (model);
  return picture;
}

static void show_answer (ZaryProjection *self, const char *answer)
{
  GtkWidget *label = GTK_WIDGET (self->projection_answer);
  const glong length = g_utf8_strlen (answer, -1);
  zary_label_set (self->projection_answer, answer);
  zary_widget_set_css_class (label, "long", length > LONG_ANSWER);
  zary_widget_set_css_class (label, "longer", length > LONGER_ANSWER);
}

/* An edited lesson may no longer be what its title says. */
static void show_title (ZaryProjection *self, const char *plain_title)
{
  const ZaryLesson *lesson =
      zary_page_model_is_edited (self->model) ? NULL : zary_page_model_get_lesson (self->model);
  g_autofree char *name = lesson != NULL ? zary_lesson_dup_name (lesson) : NULL;
  gtk_label_set_text (self->projection_title, name != NULL ? name : plain_title);
}

static void refresh (ZaryProjection *self)
{
  g_autoptr (ZaryPicture) picture = make_picture (self->model);
  const GError *refusal = zary_page_model_get_refusal (self->model);
  const gboolean is_hidden = picture != NULL && picture->concealed;
  g_auto (ZaryCaption) caption = { 0 };
  if (picture != NULL)
    zary_picture_get_caption (picture, &caption);

  show_title (self, caption.title);
  zary_label_set_or_hide (self->projection_question,
                          refusal != NULL ? refusal->message : caption.question);
  zary_label_set_or_hide (self->projection_given, caption.given);
  show_answer (self, is_hidden ? "?" : caption.answer != NULL ? caption.answer : "");
  gtk_widget_set_visible (self->projection_reveal, is_hidden);
  gtk_widget_set_opacity (GTK_WIDGET (self->projection_stage), picture != NULL);

  GtkWidget *stage = adw_bin_get_child (self->projection_stage);
  if (ZARY_IS_PICTURE_VIEW (stage))
    zary_picture_view_take (ZARY_PICTURE_VIEW (stage), g_steal_pointer (&picture));
}

static void toggle_answer (GtkWidget *widget, const char *action, GVariant *unused)
{
  ZaryPageModel *model = ZARY_PROJECTION (widget)->model;
  zary_page_model_set_concealed (model, !zary_page_model_is_concealed (model));
}

/* For a presenter's remote, whose one forward button sends Page Down. */
static void advance (GtkWidget *widget, const char *action, GVariant *unused)
{
  const gboolean concealed = zary_page_model_is_concealed (ZARY_PROJECTION (widget)->model);
  gtk_widget_activate_action (widget, concealed ? "win.reveal" : "win.next", NULL);
}

static void zary_projection_class_init (ZaryProjectionClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  gtk_widget_class_install_action (widget_class, "projection.toggle-answer", NULL, toggle_answer);
  gtk_widget_class_install_action (widget_class, "projection.advance", NULL, advance);
  gtk_widget_class_set_template_from_resource (widget_class, ZARY_TEMPLATE ("projection"));
  gtk_widget_class_bind_template_child (widget_class, ZaryProjection, projection_title);
  gtk_widget_class_bind_template_child (widget_class, ZaryProjection, projection_question);
  gtk_widget_class_bind_template_child (widget_class, ZaryProjection, projection_given);
  gtk_widget_class_bind_template_child (widget_class, ZaryProjection, projection_answer);
  gtk_widget_class_bind_template_child (widget_class, ZaryProjection, projection_reveal);
  gtk_widget_class_bind_template_child (widget_class, ZaryProjection, projection_stage);
}

static void zary_projection_init (ZaryProjection *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *zary_projection_new (ZaryPage *page)
{
  ZaryProjection *self = g_object_new (ZARY_TYPE_PROJECTION, NULL);
  self->model = zary_page_get_model (page);
  adw_bin_set_child (self->projection_stage, ZARY_PAGE_GET_CLASS (page)->create_stage (page));
  g_signal_connect_object (self->model, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->model, "answered", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
