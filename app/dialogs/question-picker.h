/* A list for ticking questions: the one on the page, the user's files, subjects of practice and the
 * course by chapters. Signal: "changed". */
#pragma once

#include <adwaita.h>

#include "app/model/page-model.h"
#include "core/document/worksheet.h"

#define ZARY_TYPE_QUESTION_PICKER (zary_question_picker_get_type ())
G_DECLARE_FINAL_TYPE (ZaryQuestionPicker, zary_question_picker, ZARY, QUESTION_PICKER, AdwBin)

/* Ticks the subject that is being @practised, if that is not NULL; or the chapter of the scenario
 * that @model shows; or else its question. @model must outlive the picker. */
void zary_question_picker_fill (ZaryQuestionPicker *self, ZaryPageModel *model,
                                const ZaryDrillCard *practised, ZarySession *session);
/* Lists @file among the user's own, ticked. */
void zary_question_picker_add_file (ZaryQuestionPicker *self, GFile *file);

/* Adds to @order each ticked question, in the order of the list, and @count positions of @level for
 * each ticked subject. */
gboolean zary_question_picker_order (ZaryQuestionPicker *self, ZaryDrillLevel level, guint count,
                                     ZaryWorksheetOrder *order, GError **error);
gboolean zary_question_picker_has_practice (ZaryQuestionPicker *self);
/* The title of the chapter that all the ticked questions are in, or NULL. Borrowed. */
const char *zary_question_picker_get_chapter (ZaryQuestionPicker *self);
/* Refuses an @output that is one of the listed files. */
gboolean zary_question_picker_check_output (ZaryQuestionPicker *self, GFile *output,
                                            GError **error);
