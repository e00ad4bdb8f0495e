/* A list for ticking questions: the one on the page, the user's files and the course by chapters.
 * Signal: "changed". */
#pragma once

#include <adwaita.h>

#include "app/model/page-model.h"

#define ZARY_TYPE_QUESTION_PICKER (zary_question_picker_get_type ())
G_DECLARE_FINAL_TYPE (ZaryQuestionPicker, zary_question_picker, ZARY, QUESTION_PICKER, AdwBin)

/* Ticks the chapter of the scenario that @model shows, or else its question. @model must outlive
 * the picker. */
void zary_question_picker_fill (ZaryQuestionPicker *self, ZaryPageModel *model,
                                ZarySession *session);
/* Lists @file among the user's own, ticked. */
void zary_question_picker_add_file (ZaryQuestionPicker *self, GFile *file);

/* Adds to @documents a new ZaryDocument for each tick, in the order of the list. */
gboolean zary_question_picker_open (ZaryQuestionPicker *self, GPtrArray *documents, GError **error);
/* The title of the chapter that all the ticks are in, or NULL. Borrowed. */
const char *zary_question_picker_get_chapter (ZaryQuestionPicker *self);
/* Refuses an @output that is one of the listed files. */
gboolean zary_question_picker_check_output (ZaryQuestionPicker *self, GFile *output,
                                            GError **error);
