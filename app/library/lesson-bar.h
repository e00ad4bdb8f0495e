/* The title and note of the scenario on a page, with the buttons that lead through the course.
 *
 * Signals: "restore", to bring back the scenario's own inputs, and "close". */
#pragma once

#include <gtk/gtk.h>

#include "app/library/lesson.h"

#define ZARY_TYPE_LESSON_BAR (zary_lesson_bar_get_type ())
G_DECLARE_FINAL_TYPE (ZaryLessonBar, zary_lesson_bar, ZARY, LESSON_BAR, GtkBox)

void zary_lesson_bar_set_lesson (ZaryLessonBar *self, const ZaryLesson *lesson);
/* Each shows the button that undoes that state. */
void zary_lesson_bar_set_edited (ZaryLessonBar *self, gboolean edited);
void zary_lesson_bar_set_concealed (ZaryLessonBar *self, gboolean concealed);
