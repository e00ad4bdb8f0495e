/* One numbered question of a worksheet, as the pupil and the answer key have it. */
#pragma once

#include "core/document/worksheet.h"
#include "widgets/paint/picture.h"

typedef struct {
  guint number;
  ZaryCaption caption; /* its title is NULL where the question says it all */
  char *note;
  ZaryPicture *picture; /* concealed; NULL if the words are enough */
} ZaryExercise;

/* NULL if the answer has no picture at all. */
ZaryExercise *zary_exercise_new (const ZaryTask *task, guint number, GError **error);
void zary_exercise_free (ZaryExercise *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (ZaryExercise, zary_exercise_free)

/* The least height at @width. What it is given beyond that is more room to work. */
double zary_exercise_measure_question (const ZaryExercise *self, const ZaryCanvas *canvas,
                                       double width);
void zary_exercise_paint_question (const ZaryExercise *self, const ZaryCanvas *canvas,
                                   ZaryRect area);

double zary_exercise_measure_answer (const ZaryExercise *self, const ZaryCanvas *canvas,
                                     double width);
void zary_exercise_paint_answer (const ZaryExercise *self, const ZaryCanvas *canvas, ZaryRect area);
