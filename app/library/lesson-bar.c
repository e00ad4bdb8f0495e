#include "app/library/lesson-bar.h"

#include <glib/gi18n-lib.h>

#include "widgets/helpers.h"

struct _ZaryLessonBar {
  GtkBox parent_instance;

  GtkLabel *lesson_title;
  GtkLabel *lesson_note;
  GtkWidget *lesson_restore;
  GtkWidget *lesson_reveal;
  GtkWidget *lesson_controls;

  ZaryPageModel *model; /* lives as long as the sheet */
};

G_DEFINE_FINAL_TYPE (ZaryLessonBar, zary_lesson_bar, GTK_TYPE_BOX)

static void restore_clicked_cb (ZaryLessonBar *self)
{
  zary_page_model_restore_lesson (self->model);
}

static void close_clicked_cb (ZaryLessonBar *self)
{
  zary_page_model_close_lesson (self->model);
}

static gboolean note_query_tooltip_cb (ZaryLessonBar *self, int x, int y, gboolean by_key,
                                       GtkTooltip *tooltip)
{
  gtk_tooltip_set_text (tooltip, gtk_label_get_text (self->lesson_note));
  return pango_layout_is_ellipsized (gtk_label_get_layout (self->lesson_note));
}

static void zary_lesson_bar_class_init (ZaryLessonBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  gtk_widget_class_set_template_from_resource (widget_class, ZARY_TEMPLATE ("lesson-bar"));
  gtk_widget_class_bind_template_child (widget_class, ZaryLessonBar, lesson_title);
  gtk_widget_class_bind_template_child (widget_class, ZaryLessonBar, lesson_note);
  gtk_widget_class_bind_template_child (widget_class, ZaryLessonBar, lesson_restore);
  gtk_widget_class_bind_template_child (widget_class, ZaryLessonBar, lesson_reveal);
  gtk_widget_class_bind_template_child (widget_class, ZaryLessonBar, lesson_controls);
  gtk_widget_class_bind_template_callback (widget_class, restore_clicked_cb);
  gtk_widget_class_bind_template_callback (widget_class, close_clicked_cb);
  gtk_widget_class_bind_template_callback (widget_class, note_query_tooltip_cb);
}

static void zary_lesson_bar_init (ZaryLessonBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void refresh (ZaryLessonBar *self)
{
  const ZaryLesson *lesson = zary_page_model_get_lesson (self->model);
  const gboolean concealed = zary_page_model_is_concealed (self->model);
  gtk_widget_set_visible (GTK_WIDGET (self), lesson != NULL || concealed);
  gtk_widget_set_visible (self->lesson_controls, lesson != NULL);
  gtk_widget_set_visible (self->lesson_reveal, concealed);
  gtk_widget_set_visible (self->lesson_restore,
                          lesson != NULL && zary_page_model_is_edited (self->model));

  g_autofree char *name = lesson != NULL ? zary_lesson_dup_name (lesson) : NULL;
  gtk_label_set_text (self->lesson_title, name != NULL ? name : _ ("The answer is hidden"));
  /* A note explains the answer, so it waits for it. The limit on lines holds for each paragraph. */
  g_autofree char *note = lesson != NULL && !concealed
                              ? g_strjoin (" ", lesson->document->note, lesson->document->tip, NULL)
                              : g_strdup ("");
  zary_label_set_or_hide (self->lesson_note, g_strdelimit (note, "\r\n", ' '));
}

GtkWidget *zary_lesson_bar_new (ZaryPageModel *model)
{
  ZaryLessonBar *self = g_object_new (ZARY_TYPE_LESSON_BAR, "visible", FALSE, NULL);
  self->model = model;
  g_signal_connect_object (model, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (model, "answered", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
