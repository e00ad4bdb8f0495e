/* The title and note of the lesson on a page, with the buttons that lead through the course.
 * Without a lesson, it shows only while the answer is concealed. */
#pragma once

#include <gtk/gtk.h>

#include "app/model/page-model.h"

#define ZARY_TYPE_LESSON_BAR (zary_lesson_bar_get_type ())
G_DECLARE_FINAL_TYPE (ZaryLessonBar, zary_lesson_bar, ZARY, LESSON_BAR, GtkBox)

GtkWidget *zary_lesson_bar_new (ZaryPageModel *model);
