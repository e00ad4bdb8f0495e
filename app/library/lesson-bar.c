#include "app/library/lesson-bar.h"

#include "widgets/helpers.h"

struct _ZaryLessonBar {
  GtkBox parent_instance;

  GtkLabel *lesson_title;
  GtkLabel *lesson_note;
  GtkWidget *lesson_restore;
  GtkWidget *lesson_reveal;
};

G_DEFINE_FINAL_TYPE (ZaryLessonBar, zary_lesson_bar, GTK_TYPE_BOX)

static void restore_clicked_cb (ZaryLessonBar *self)
{
  g_signal_emit_by_name (self, "restore");
}

static void close_clicked_cb (ZaryLessonBar *self)
{
  g_signal_emit_by_name (self, "close");
}

static gboolean note_query_tooltip_cb (ZaryLessonBar *self, int x, int y, gboolean by_key,
                                       GtkTooltip *tooltip)
{
  gtk_tooltip_set_text (tooltip, gtk_label_get_text (self->lesson_note));
  return pango_layout_is_ellipsized (gtk_label_get_layout (self->lesson_note));
}

static void zary_lesson_bar_class_init (ZaryLessonBarClass *klass)
{
  zary_class_add_signal (klass, "restore", 0);
  zary_class_add_signal (klass, "close", 0);

  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  gtk_widget_class_set_template_from_resource (widget_class, ZARY_TEMPLATE ("lesson-bar"));
  gtk_widget_class_bind_template_child (widget_class, ZaryLessonBar, lesson_title);
  gtk_widget_class_bind_template_child (widget_class, ZaryLessonBar, lesson_note);
  gtk_widget_class_bind_template_child (widget_class, ZaryLessonBar, lesson_restore);
  gtk_widget_class_bind_template_child (widget_class, ZaryLessonBar, lesson_reveal);
  gtk_widget_class_bind_template_callback (widget_class, restore_clicked_cb);
  gtk_widget_class_bind_template_callback (widget_class, close_clicked_cb);
  gtk_widget_class_bind_template_callback (widget_class, note_query_tooltip_cb);
}

static void zary_lesson_bar_init (ZaryLessonBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void zary_lesson_bar_set_lesson (ZaryLessonBar *self, const ZaryLesson *lesson)
{
  g_autofree char *name = zary_lesson_dup_name (lesson);
  gtk_label_set_text (self->lesson_title, name);
  /* The label's limit on lines holds for each paragraph. */
  zary_label_take_or_hide (self->lesson_note,
                           g_strdelimit (g_strdup (lesson->document->note), "\r\n", ' '));
}

void zary_lesson_bar_set_edited (ZaryLessonBar *self, gboolean edited)
{
  gtk_widget_set_visible (self->lesson_restore, edited);
}

void zary_lesson_bar_set_concealed (ZaryLessonBar *self, gboolean concealed)
{
  gtk_widget_set_visible (self->lesson_reveal, concealed);
}
